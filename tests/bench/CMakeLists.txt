find_package(benchmark REQUIRED)

add_executable(glassbox_bench backtest_bench.cpp chart_bench.cpp indicator_bench.cpp reader_bench.cpp)
set_target_properties(glassbox_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
target_link_libraries(glassbox_bench PRIVATE glassbox::ui glassbox::workspace glassbox::importers benchmark::benchmark)
