glassbox_test(market SOURCES demo_market_test.cpp resampler_test.cpp symbol_test.cpp USES glassbox::market)
