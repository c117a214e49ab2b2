glassbox_layer(ai
    SOURCES skills.cpp
    USES glassbox::playbook Qt6::Core
    PRIVATE glassbox_resources)
