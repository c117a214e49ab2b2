glassbox_test(mt5
    SOURCES linked.cpp bad_message_test.cpp feed_test.cpp order_test.cpp session_test.cpp soak_test.cpp
    USES glassbox::test_terminal)
add_dependencies(test_mt5 glassbox_terminal)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME mql_subset COMMAND "${Python3_EXECUTABLE}" -B to_cpp_test.py
         WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/tests/support/terminal/mql")
