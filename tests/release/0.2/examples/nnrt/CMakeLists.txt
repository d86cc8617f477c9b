cmake_minimum_required(VERSION 3.16)
project(nnrt_example LANGUAGES CXX)
enable_testing()

add_library(transform STATIC generated/transform.cpp src/shared_buffer.cpp)
target_include_directories(transform PUBLIC stand_ins src)
target_compile_features(transform PUBLIC cxx_std_17)

add_executable(caller src/main.cpp)
target_link_libraries(caller PRIVATE transform)

add_executable(transform_test src/transform_test.cpp)
target_link_libraries(transform_test PRIVATE transform)
add_test(NAME same_answers_as_upstream COMMAND transform_test)
