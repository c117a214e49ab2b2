target_sources(glassbox_ui PRIVATE
    blockers_panel.cpp chart_tools.cpp export_menu.cpp finished_run.cpp headline.cpp report_page.cpp result_panels.cpp
    review_layout.cpp review_view.cpp run_choice.cpp run_scene.cpp settings_form.cpp source_pickers.cpp trade_page.cpp
    trade_words.cpp trades_model.cpp trades_table.cpp why_panel.cpp
    notes/bookmarks_panel.cpp notes/run_keeper.cpp
    replay/conversation_list.cpp replay/conversation_panel.cpp replay/phase_panel.cpp replay/run_chart.cpp
    replay/run_cursor.cpp replay/scrubber.cpp replay/transport.cpp
    rules/review_rules.cpp rules/rulebook_scene.cpp rules/rules_picker.cpp rules/rules_watch.cpp)
