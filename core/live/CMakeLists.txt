glassbox_layer(live
    SOURCES arming.cpp controls.cpp history_link.cpp live_engine.cpp paper_dealer.cpp prices.cpp reload.cpp
            terminal_dealer.cpp trader.cpp trader_entries.cpp trader_words.cpp warm_up.cpp
    USES glassbox::journal glassbox::research)
