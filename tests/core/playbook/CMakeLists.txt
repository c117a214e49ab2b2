glassbox_test(playbook SOURCES lint_test.cpp load_test.cpp machine_test.cpp USES glassbox::test_builders)

add_subdirectory(assist)
add_subdirectory(refactor)
