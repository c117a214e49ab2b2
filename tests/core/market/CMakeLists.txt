glassbox_test(market SOURCES resampler_test.cpp symbol_test.cpp USES glassbox::market)
