glassbox_layer(live
    SOURCES arming.cpp history_link.cpp live_engine.cpp paper_dealer.cpp prices.cpp reload.cpp terminal_dealer.cpp
            trader.cpp trader_words.cpp warm_up.cpp
    USES glassbox::journal glassbox::research)
