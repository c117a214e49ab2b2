target_sources(test_ui PRIVATE source_editor_test.cpp)
