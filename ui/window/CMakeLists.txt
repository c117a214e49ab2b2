target_sources(glassbox_ui PRIVATE language_menu.cpp main_window.cpp views.cpp)
