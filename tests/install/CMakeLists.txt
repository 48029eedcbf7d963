# A user's project. It takes reckon from RECKON_URL by FetchContent if that is set, and else by find_package.
cmake_minimum_required(VERSION 3.25)
project(user CXX)

if(RECKON_URL)
  include(FetchContent)
  FetchContent_Declare(reckon GIT_REPOSITORY ${RECKON_URL} GIT_TAG main)
  FetchContent_MakeAvailable(reckon)
  if(TARGET reckon_cli OR TARGET reckon_tests OR CMAKE_BUILD_TYPE OR CMAKE_UNITY_BUILD OR CPACK_GENERATOR)
    message(FATAL_ERROR "as a subproject, reckon added targets or changed its parent's settings")
  endif()
else()
  find_package(reckon 1.0 REQUIRED)
endif()

foreach(property IN ITEMS INTERFACE_COMPILE_OPTIONS INTERFACE_COMPILE_DEFINITIONS INTERFACE_LINK_OPTIONS)
  get_target_property(imposed reckon::reckon ${property})
  if(imposed)
    message(FATAL_ERROR "reckon::reckon imposes ${imposed}")
  endif()
endforeach()

add_executable(user main.cpp)
target_link_libraries(user PRIVATE reckon::reckon)
