glassbox_test(workspace
    SOURCES backtest_test.cpp chart_data_test.cpp job_test.cpp schema_test.cpp shipped_test.cpp
    USES glassbox::workspace glassbox::test_builders nlohmann_json::nlohmann_json)

add_subdirectory(design)
add_subdirectory(history)
add_subdirectory(html)
add_subdirectory(research)
add_subdirectory(runs)
add_subdirectory(stored)
