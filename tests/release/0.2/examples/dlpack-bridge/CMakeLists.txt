cmake_minimum_required(VERSION 3.18)
project(dlpack_bridge_example LANGUAGES CXX)
enable_testing()

find_path(DLPACK_INCLUDE_DIR dlpack/dlpack.h REQUIRED)
include_directories(SYSTEM "${DLPACK_INCLUDE_DIR}")

include_directories(generated/cpp)
set(CMAKE_CXX_STANDARD 17)

add_executable(caller caller.cpp)

add_executable(bridge_test bridge_test.cpp)
add_test(NAME real_dlpack_types COMMAND bridge_test)
