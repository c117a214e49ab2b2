target_sources(test_ui PRIVATE design_window.cpp design_view_test.cpp playbook_document_test.cpp unsaved_work_test.cpp
                              whole_view_test.cpp)
