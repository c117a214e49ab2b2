glassbox_test(rulebook_file SOURCES calendar_file_test.cpp rulebook_file_test.cpp USES glassbox::workspace)
