add_library(reckon STATIC)
add_library(reckon::reckon ALIAS reckon)
reckon_sources(reckon support system submarine lander racetrack oeis draw)
reckon_link_first(reckon)
if(RECKON_ONE_UNIT)
  reckon_one_unit(reckon)
else()
  reckon_precompile(reckon)
endif()
set_target_properties(reckon PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(reckon PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                           PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(reckon PRIVATE RECKON_VERSION="${PROJECT_VERSION}")
if(CMAKE_SIZEOF_VOID_P EQUAL 4)
  target_compile_definitions(reckon PRIVATE _FILE_OFFSET_BITS=64)  # For files past 2 GiB.
endif()
target_compile_options(reckon PUBLIC ${reckon_library_flags})
target_link_options(reckon PUBLIC ${reckon_library_flags})
# Position-independent code would otherwise keep GCC from inlining calls within a file.
target_compile_options(reckon PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_link_libraries(reckon PUBLIC PkgConfig::reckon_gmp Threads::Threads
                      PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
                      fmt::fmt PNG::PNG ZLIB::ZLIB PkgConfig::reckon_hwy PkgConfig::reckon_nettle)
target_include_directories(reckon SYSTEM PRIVATE ${RECKON_UTFCPP_DIR})

# The records and the plans go into the library, each as one string literal.
foreach(name records plans)
  set(data_file ${PROJECT_SOURCE_DIR}/data/submarine-${name}.txt)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${data_file})
  file(READ ${data_file} text)
  file(CONFIGURE OUTPUT generated/submarine_${name}.inc CONTENT "R\"records(@text@)records\"\n" @ONLY)
endforeach()
target_include_directories(reckon PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

# Shared by the front ends, and not installed.
if(RECKON_PROGRAMS OR RECKON_PYTHON OR RECKON_TESTS OR EMSCRIPTEN)
  add_library(reckon_io STATIC)
  reckon_sources(reckon_io io)
  set_target_properties(reckon_io PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(reckon_io PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(reckon_io PUBLIC reckon fmt::fmt nlohmann_json::nlohmann_json)

  add_library(reckon_api STATIC)
  reckon_sources(reckon_api api)
  set_target_properties(reckon_api PROPERTIES POSITION_INDEPENDENT_CODE ON)
  # Little here is hot, and tables of strings are slow to optimise.
  target_compile_options(reckon_api PRIVATE $<$<CONFIG:Release>:${RECKON_COLD_LEVEL}>
                         $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  target_link_libraries(reckon_api PUBLIC reckon_io)
endif()
