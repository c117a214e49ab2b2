glassbox_layer(rulebook
    SOURCES
        rulebook.cpp
    USES glassbox::engine glassbox::document)
