glassbox_test(document SOURCES json_test.cpp USES glassbox::document)
