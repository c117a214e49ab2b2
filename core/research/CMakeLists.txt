glassbox_layer(research
    SOURCES census.cpp divergence.cpp measured_lint.cpp moment.cpp narration.cpp no_trade.cpp rule_words.cpp
            rulebook_view.cpp standing.cpp virtual_clock.cpp why.cpp
            conversation/analysis.cpp conversation/dealing.cpp conversation/details.cpp conversation/excerpt.cpp
            conversation/message.cpp conversation/recomputed.cpp conversation/setups.cpp conversation/stored.cpp
    USES glassbox::sim)

add_subdirectory(trials)
