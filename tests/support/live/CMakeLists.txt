glassbox_layer(test_station SOURCES station.cpp USES glassbox::workspace glassbox::test_terminal)
target_link_libraries(glassbox_bench PRIVATE glassbox::test_station)
