target_sources(glassbox_ui PRIVATE
    account_bar.cpp desk_dialog.cpp desk_table.cpp desk_words.cpp live_desk.cpp live_view.cpp market_picker.cpp
    watchlist.cpp
    chart/chart_grid.cpp chart/chart_indicators.cpp chart/level_lines.cpp chart/live_chart.cpp chart/trade_levels.cpp
    guard/alerts_panel.cpp guard/guard_dialog.cpp guard/guard_strip.cpp
    guide/connection_guide.cpp guide/guide_pages.cpp guide/guide_steps.cpp
    playbooks/approval_cards.cpp playbooks/armed_panel.cpp playbooks/arming.cpp playbooks/instance_panels.cpp
    playbooks/playbook_choice.cpp playbooks/recorded_days.cpp
    trading/holding_dialogs.cpp trading/positions_panel.cpp trading/ticket_panel.cpp trading/typed_order.cpp)
