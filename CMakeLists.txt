cmake_minimum_required(VERSION 3.25)
project(reckon VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Provably optimal play in Submarine, Integer Lunar Lander and Racetrack")

option(RECKON_PROGRAMS "Build reckon and reckon-check" ${PROJECT_IS_TOP_LEVEL})
option(RECKON_TESTS "Build the tests and the benchmark baselines" OFF)
option(RECKON_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  option(CMAKE_UNITY_BUILD "Compile each folder as one file, which is several times faster from scratch" ON)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(src)
if(RECKON_PROGRAMS)
  add_subdirectory(cli)
endif()
if(RECKON_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
