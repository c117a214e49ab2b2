glassbox_test(document SOURCES edit_test.cpp json_test.cpp USES glassbox::document)
