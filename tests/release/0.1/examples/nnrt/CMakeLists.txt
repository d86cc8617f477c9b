cmake_minimum_required(VERSION 3.16)
project(nnrt_example LANGUAGES CXX)
enable_testing()

set(NNRT_TRANSFORM_BUILD_TESTS ON CACHE BOOL "")
add_subdirectory(generated)

add_executable(caller src/main.cpp src/shared_buffer.cpp)
target_link_libraries(caller PRIVATE nnrt_transform::nnrt_transform)

add_executable(transform_test src/transform_test.cpp src/shared_buffer.cpp)
target_link_libraries(transform_test PRIVATE nnrt_transform::nnrt_transform)
add_test(NAME same_answers_as_upstream COMMAND transform_test)
