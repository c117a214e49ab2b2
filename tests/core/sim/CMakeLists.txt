glassbox_test(sim SOURCES broker_test.cpp loss_limits_test.cpp property_test.cpp scenario_test.cpp
    USES glassbox::test_builders)
