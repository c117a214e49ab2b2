glassbox_layer(market
    SOURCES bars.cpp demo_market.cpp resampler.cpp session.cpp symbol.cpp time.cpp timeframe.cpp zone_clock.cpp
    USES glassbox::base)
