add_executable(glassbox-cli
    advice_commands.cpp backtest_command.cpp command_line.cpp conversation_text.cpp data_commands.cpp diff_command.cpp
    flag_groups.cpp journal_command.cpp layout.cpp live_commands.cpp live_console.cpp main.cpp options.cpp outputs.cpp
    playbook_commands.cpp replay_command.cpp replay_session.cpp research_commands.cpp research_text.cpp
    serve_command.cpp summary.cpp table_commands.cpp terminal.cpp)
target_link_libraries(glassbox-cli PRIVATE glassbox::large_pages glassbox::api glassbox::workspace CLI11::CLI11)
glassbox_describe_to_windows(glassbox-cli)
# CLI11 is slow to optimise, and reads a few words once.
set_source_files_properties(command_line.cpp flag_groups.cpp PROPERTIES COMPILE_OPTIONS -O0)
