target_sources(glassbox_ui PRIVATE help_menu.cpp manual_page.cpp manual_window.cpp)
