target_sources(glassbox_ui PRIVATE
    ai_settings_dialog.cpp chat_panel.cpp chat_session.cpp prompt_dialog.cpp transcript.cpp)
