glassbox_layer(mt5
    SOURCES bar_feed.cpp bridge.cpp channel.cpp commands.cpp exchange.cpp ledger.cpp messages.cpp order_desk.cpp
            session.cpp verdicts.cpp
    USES glassbox::live
    PRIVATE cppzmq nlohmann_json::nlohmann_json)
