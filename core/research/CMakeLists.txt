glassbox_layer(research SOURCES census.cpp measured_lint.cpp no_trade.cpp USES glassbox::sim)
