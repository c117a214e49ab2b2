glassbox_layer(charts
    SOURCES bar_plot.cpp candle_chart.cpp candle_chart_input.cpp canvas.cpp equity_chart.cpp extremes.cpp fan_chart.cpp
            frame.cpp heat_map.cpp indexed_scene.cpp ticks.cpp viewport.cpp visible_scene.cpp
            layers/axes.cpp layers/candles.cpp layers/crosshair.cpp layers/legend.cpp layers/orders.cpp
            layers/phase_ribbon.cpp layers/picked.cpp layers/refusals.cpp layers/rulebook.cpp layers/sessions.cpp
            layers/setups.cpp layers/structure.cpp layers/studies.cpp layers/trades.cpp
    USES glassbox::market Qt6::Widgets Qt6::Charts)
set_target_properties(glassbox_charts PROPERTIES AUTOMOC ON)
target_precompile_headers(glassbox_charts PRIVATE <QCoreApplication> <QPainter> <QWidget> <cmath> <map> <set>)

add_subdirectory(graph)
