glassbox_test(indicators
    SOURCES catalog_test.cpp contract_test.cpp fixtures.cpp kernel_test.cpp standard_test.cpp structure_test.cpp
    USES glassbox::indicators)
