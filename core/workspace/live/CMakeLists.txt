target_sources(glassbox_workspace PRIVATE database.cpp days.cpp kill_switch.cpp parts.cpp running.cpp scribe.cpp
                                          session.cpp)
target_link_libraries(glassbox_workspace PUBLIC glassbox::live PRIVATE glassbox::mt5)
