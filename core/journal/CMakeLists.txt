glassbox_layer(journal
    SOURCES analytics.cpp conditions.cpp entry.cpp excursions.cpp follower.cpp market_reader.cpp recorder.cpp
            tally.cpp wording.cpp
    USES glassbox::sim)
