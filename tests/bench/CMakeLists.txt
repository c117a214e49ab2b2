find_package(benchmark REQUIRED)

file(GLOB benchmarks CONFIGURE_DEPENDS *_bench.cpp)
add_executable(glassbox_bench ${benchmarks})
set_target_properties(glassbox_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
target_link_libraries(glassbox_bench PRIVATE glassbox::large_pages glassbox::ui glassbox::workspace glassbox::importers benchmark::benchmark)
add_dependencies(glassbox_bench glassbox)
set_source_files_properties(start_bench.cpp PROPERTIES COMPILE_DEFINITIONS GLASSBOX_PROGRAM="$<TARGET_FILE:glassbox>")
