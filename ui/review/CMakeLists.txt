target_sources(glassbox_ui PRIVATE
    blockers_panel.cpp chart_tools.cpp export_menu.cpp headline.cpp report_page.cpp result_panels.cpp review_layout.cpp
    review_view.cpp trade_page.cpp trades_model.cpp trades_table.cpp why_panel.cpp
    notes/bookmarks_panel.cpp notes/run_keeper.cpp
    replay/conversation_panel.cpp replay/phase_panel.cpp replay/run_chart.cpp replay/run_cursor.cpp replay/scrubber.cpp
    replay/transport.cpp
    rules/review_rules.cpp rules/rules_watch.cpp)
