# Adds every .cpp file in and below each folder to `target`, and gives it the project's own flags.
# In a unity build each folder is one file. Files named *_simd.cpp include themselves once for each
# instruction set, so they stay apart.
function(reckon_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
    reckon_files(${target} ${files})
  endforeach()
endfunction()

function(reckon_files target)
  foreach(file IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH file NORMALIZE)
    target_sources(${target} PRIVATE ${file})
    if(NOT file MATCHES "_simd\\.cpp$")
      cmake_path(GET file PARENT_PATH folder)
      cmake_path(GET folder FILENAME group)
      set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP CXX_EXTENSIONS OFF)
  target_compile_features(${target} PUBLIC cxx_std_20)
  if(PROJECT_IS_TOP_LEVEL)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow $<$<BOOL:${RECKON_WERROR}>:-Werror>
                           $<$<CXX_COMPILER_ID:GNU>:-Wno-missing-field-initializers -Wno-restrict -Wno-subobject-linkage>
                           $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-missing-field-initializers>)
  endif()
endfunction()

# In a unity build, makes one file of all the folders of `target`, so that the templates which they share are compiled
# once. Names in anonymous namespaces must then differ between the folders too.
function(reckon_one_unit target)
  get_target_property(files ${target} SOURCES)
  list(FILTER files EXCLUDE REGEX "_simd\\.cpp$")
  set_source_files_properties(${files} PROPERTIES UNITY_GROUP all)
endfunction()

# Of the copies of a template, the linker keeps the first. Where the tests and the front ends are not optimised,
# their copies would slow the library down, so this puts the library `target` before them.
function(reckon_link_first target)
  if(RECKON_COLD_LEVEL STREQUAL "-O0")
    target_link_options(${target} INTERFACE
                        "$<BUILD_INTERFACE:LINKER:--whole-archive,$<TARGET_FILE:${target}>,--no-whole-archive>")
  endif()
endfunction()

# Parses the headers that nearly every file needs once for all of `target`, and not once for each of its folders.
# scripts/test-on builds without this, and so notices a file that relies on it.
function(reckon_precompile target)
  if(CMAKE_UNITY_BUILD AND PROJECT_IS_TOP_LEVEL)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <chrono> <functional> <map> <mutex> <optional>
                              <set> <span> <sstream> <stop_token> <string> <vector> <fmt/format.h> <gmpxx.h>)
  endif()
endfunction()
