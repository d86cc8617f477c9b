cmake_minimum_required(VERSION 3.18)
project(dlpack_bridge_example LANGUAGES CXX)
enable_testing()

find_path(DLPACK_INCLUDE_DIR dlpack/dlpack.h REQUIRED)
include_directories(SYSTEM "${DLPACK_INCLUDE_DIR}")

set(DLPACK_BRIDGE_BUILD_TESTS ON CACHE BOOL "")
add_subdirectory(generated/cpp)

add_executable(caller caller.cpp)
target_link_libraries(caller PRIVATE dlpack_bridge::dlpack_bridge)

add_executable(bridge_test bridge_test.cpp)
target_link_libraries(bridge_test PRIVATE dlpack_bridge::dlpack_bridge)
add_test(NAME real_dlpack_types COMMAND bridge_test)
