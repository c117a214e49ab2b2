target_sources(glassbox_ui PRIVATE playbook_document.cpp ../shell/confirmation.cpp)
