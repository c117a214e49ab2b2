glassbox_layer(research
    SOURCES census.cpp measured_lint.cpp moment.cpp narration.cpp no_trade.cpp rule_words.cpp why.cpp
    USES glassbox::sim)
