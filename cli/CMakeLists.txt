find_package(CLI11 REQUIRED)
add_executable(reckon_cli)
reckon_sources(reckon_cli .)
set_target_properties(reckon_cli PROPERTIES OUTPUT_NAME reckon)
# Nothing here is hot, and CLI11 and JSON are slow to optimise.
target_compile_options(reckon_cli PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(reckon_cli PRIVATE reckon_io CLI11::CLI11)
