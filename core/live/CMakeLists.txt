glassbox_layer(live
    SOURCES account.cpp account_guard.cpp alerts.cpp arming.cpp by_hand.cpp commentary.cpp controls.cpp
            history_link.cpp live_engine.cpp news.cpp paper_dealer.cpp prices.cpp reload.cpp rulebooks.cpp status.cpp
            scenery_keeper.cpp symbols.cpp terminal_dealer.cpp terminal_trades.cpp ticket.cpp
            trader.cpp trader_entries.cpp trader_records.cpp trader_words.cpp warm_up.cpp
    USES glassbox::journal glassbox::research)
