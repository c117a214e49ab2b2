glassbox_layer(rulebook
    SOURCES
        keys.cpp lint.cpp load.cpp rulebook.cpp
    USES glassbox::engine glassbox::document)
