glassbox_layer(engine
    SOURCES desk.cpp engine.cpp execution_answers.cpp execution_requests.cpp feed.cpp gate.cpp loss_watch.cpp
            market.cpp state.cpp trade.cpp
    USES glassbox::indicators)
