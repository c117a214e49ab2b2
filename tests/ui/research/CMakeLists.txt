target_sources(test_ui PRIVATE research_view_test.cpp)
