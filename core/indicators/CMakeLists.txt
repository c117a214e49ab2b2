glassbox_layer(indicators
    SOURCES catalog.cpp marks.cpp read_param.cpp series.cpp
            kernel/kernel_ao.cpp kernel/kernel_div.cpp kernel/kernel_mean.cpp kernel/nw_envelope.cpp
            kernel/rsi_kernel.cpp
            other/macd_4c.cpp other/tpo.cpp
            parts/applied_price.cpp parts/spec_builders.cpp
            sessions/session_levels.cpp sessions/sessions.cpp
            standard/adx.cpp standard/atr.cpp standard/bollinger.cpp standard/cci.cpp standard/ema.cpp
            standard/macd.cpp standard/rsi.cpp standard/sma.cpp standard/stochastic.cpp standard/williams_r.cpp
            structure/market_structure.cpp structure/ob_fvg.cpp structure/smc_structure.cpp
            structure/structure_zones.cpp
    USES glassbox::market)
# Each indicator names its own parameters and outputs, so their files cannot be joined.
set_target_properties(glassbox_indicators PROPERTIES UNITY_BUILD OFF)
