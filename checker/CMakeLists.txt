# The checker needs nothing but a C++20 compiler: `c++ -std=c++20 -O2 *.cpp -o reckon-check` builds it too.
add_library(reckon_checker STATIC)
reckon_files(reckon_checker check.cpp tree.cpp)
target_include_directories(reckon_checker INTERFACE ${PROJECT_SOURCE_DIR})

add_executable(reckon-check)
reckon_files(reckon-check main.cpp)
target_link_libraries(reckon-check PRIVATE reckon_checker)
