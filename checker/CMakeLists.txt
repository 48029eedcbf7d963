# The checker needs nothing but a C++20 compiler: `c++ -std=c++20 -O2 -pthread *.cpp -o reckon-check` builds it too.
find_package(Threads REQUIRED)

add_library(reckon_checker STATIC)
reckon_files(reckon_checker check.cpp covers.cpp equality.cpp format1.cpp halves.cpp patterns.cpp prime_covers.cpp
             rainbows.cpp refute.cpp ring.cpp theorems.cpp weights.cpp)
reckon_link_first(reckon_checker)
target_include_directories(reckon_checker INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(reckon_checker PUBLIC Threads::Threads)

add_executable(reckon-check)
reckon_files(reckon-check main.cpp)
target_compile_definitions(reckon-check PRIVATE RECKON_VERSION="${PROJECT_VERSION}")
target_link_libraries(reckon-check PRIVATE reckon_checker)

# The second search for N = 24 is evidence for the records, so it is built with the tests and not installed.
if(RECKON_TESTS)
  add_library(reckon_lifting STATIC)
  reckon_files(reckon_lifting second_search/lifting.cpp)
  target_link_libraries(reckon_lifting PUBLIC reckon_checker)
  target_compile_options(reckon_lifting PRIVATE $<$<STREQUAL:${CMAKE_SYSTEM_PROCESSOR},x86_64>:-mpopcnt>)

  add_executable(reckon-lift)
  reckon_files(reckon-lift second_search/main.cpp)
  target_link_libraries(reckon-lift PRIVATE reckon_lifting)
endif()
