glassbox_layer(indicators
    SOURCES catalog.cpp marks.cpp read_param.cpp series.cpp
            parts/applied_price.cpp parts/spec_builders.cpp
            standard/adx.cpp standard/atr.cpp standard/bollinger.cpp standard/cci.cpp standard/ema.cpp
            standard/macd.cpp standard/rsi.cpp standard/sma.cpp standard/stochastic.cpp standard/williams_r.cpp
    USES glassbox::market)
