target_sources(glassbox_ui PRIVATE alerts_panel.cpp connection_guide.cpp guard_dialog.cpp guard_strip.cpp
                                   guide_steps.cpp)
