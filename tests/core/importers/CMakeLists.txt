glassbox_test(importers
    SOURCES detection_test.cpp layouts_test.cpp rows_test.cpp text_file_test.cpp timeline_test.cpp zones_test.cpp
    USES glassbox::importers)
qt_add_resources(test_importers sample PREFIX /importers FILES CMakeLists.txt)
