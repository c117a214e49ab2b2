set(sources access.cpp advice.cpp advice_json.cpp armed.cpp briefing.cpp changes.cpp chats.cpp entries.cpp
            evidence.cpp guards.cpp proposal.cpp reference.cpp subject.cpp trade_question.cpp trial.cpp update_tag.cpp
            wider_stops.cpp)
target_sources(glassbox_workspace PRIVATE ${sources})
target_link_libraries(glassbox_workspace PRIVATE glassbox::ai)
# This code waits for a model, so optimising it would only slow the build.
set_source_files_properties(${sources} TARGET_DIRECTORY glassbox_workspace
                            PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Og>)
