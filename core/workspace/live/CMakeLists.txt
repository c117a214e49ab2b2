target_sources(glassbox_workspace PRIVATE connection.cpp database.cpp days.cpp expert_files.cpp kill_switch.cpp
                                          parts.cpp replays.cpp rules_reloader.cpp running.cpp scribe.cpp session.cpp
                                          trade_bars.cpp)
target_link_libraries(glassbox_workspace PUBLIC glassbox::live PRIVATE glassbox::mt5)
