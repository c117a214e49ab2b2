glassbox_test(ai SOURCES skills_test.cpp USES glassbox::ai glassbox::workspace)
