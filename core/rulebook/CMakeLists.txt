glassbox_layer(rulebook
    SOURCES
        keys.cpp lint.cpp load.cpp rulebook.cpp
        changes.cpp check_words.cpp
        bias.cpp environment.cpp flank.cpp models.cpp reading.cpp referee.cpp scanner.cpp scenery.cpp tape.cpp words.cpp
    USES glassbox::engine glassbox::document)
