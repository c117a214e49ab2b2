glassbox_test(engine SOURCES execution_test.cpp gate_test.cpp USES glassbox::test_builders)
