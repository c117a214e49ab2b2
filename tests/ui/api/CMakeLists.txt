target_sources(test_ui PRIVATE api_dialog_test.cpp)
target_link_libraries(test_ui PRIVATE Qt6::Network)
