cmake_minimum_required(VERSION 3.16)
project(npu_core LANGUAGES CXX)

execute_process(
  COMMAND enumbridge cmake-dir
  OUTPUT_VARIABLE enumbridge_DIR OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(enumbridge CONFIG REQUIRED)
enumbridge_add_library(npu_enums SPEC ../enumbridge.yaml)

add_library(npu_core SHARED core.cpp)
target_link_libraries(npu_core PRIVATE npu_enums)
