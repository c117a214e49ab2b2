target_sources(test_ui PRIVATE drawing_test.cpp horizon_test.cpp report_plots_test.cpp)
