glassbox_test(live
    SOURCES command_test.cpp control_test.cpp desk_test.cpp failure_test.cpp parity_test.cpp rulebook_test.cpp
            setup_test.cpp soak_test.cpp
    USES glassbox::test_station glassbox::test_builders)
add_dependencies(test_live glassbox-cli)
