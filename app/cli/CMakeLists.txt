add_executable(glassbox-cli main.cpp advice_commands.cpp command_line.cpp backtest_command.cpp playbook_commands.cpp table_commands.cpp
               conversation_text.cpp data_commands.cpp diff_command.cpp journal_command.cpp layout.cpp options.cpp outputs.cpp
               replay_command.cpp replay_session.cpp research_commands.cpp research_text.cpp summary.cpp terminal.cpp
               live_commands.cpp live_console.cpp)
target_link_libraries(glassbox-cli PRIVATE glassbox::large_pages glassbox::workspace CLI11::CLI11)
# CLI11 is slow to optimise, and reads a few words once.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)

target_sources(glassbox-cli PRIVATE serve_command.cpp)
target_link_libraries(glassbox-cli PRIVATE glassbox::api)
glassbox_describe_to_windows(glassbox-cli)
