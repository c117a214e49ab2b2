target_sources(glassbox_ui PRIVATE
    conversation_list.cpp finished_run.cpp rulebook_scene.cpp rules_picker.cpp run_choice.cpp run_scene.cpp
    settings_form.cpp source_pickers.cpp trade_words.cpp why_page.cpp)
