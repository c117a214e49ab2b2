add_subdirectory(file)

glassbox_test(rulebook
    SOURCES models_test.cpp properties_test.cpp runs_test.cpp
    USES glassbox::workspace glassbox::test_builders)
add_dependencies(test_rulebook glassbox-cli)
