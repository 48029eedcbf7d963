# Each .cpp file here is a baseline program: bench/method_2007.cpp gives bench_method_2007.
file(GLOB files CONFIGURE_DEPENDS *.cpp)
foreach(file IN LISTS files)
  cmake_path(GET file STEM name)
  add_executable(bench_${name})
  reckon_files(bench_${name} ${file})
  target_include_directories(bench_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(bench_${name} PRIVATE reckon_io)
endforeach()
