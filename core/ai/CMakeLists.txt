glassbox_layer(ai
    SOURCES chat.cpp client.cpp dialects.cpp event_stream.cpp http.cpp skills.cpp
    USES glassbox::playbook Qt6::Core
    PRIVATE glassbox_resources Qt6::Network)
# It waits for the network, so optimising it would only slow the build.
target_compile_options(glassbox_ai PRIVATE $<$<CONFIG:Release>:-Og>)
