glassbox_layer(workspace
    SOURCES backtest.cpp chart_data.cpp data.cpp environment.cpp examples.cpp exports.cpp files.cpp job.cpp job_queue.cpp
            input_paths.cpp json_reports.cpp lint.cpp loss_limits.cpp playbooks.cpp regime.cpp rulebooks.cpp secrets.cpp
            tables.cpp why.cpp
    USES glassbox::research glassbox::rulebook Qt6::Core
    PRIVATE glassbox::importers glassbox_resources glassbox_translations nlohmann_json::nlohmann_json qt6keychain)
set_target_properties(glassbox_workspace PROPERTIES AUTOMOC ON)
set_source_files_properties(environment.cpp PROPERTIES COMPILE_DEFINITIONS GLASSBOX_VERSION="${PROJECT_VERSION}")

add_subdirectory(ai)
target_sources(glassbox_workspace PRIVATE language.cpp log_file.cpp)

add_subdirectory(design)
add_subdirectory(history)
add_subdirectory(html)
add_subdirectory(live)
add_subdirectory(research)
add_subdirectory(runs)
add_subdirectory(stored)
target_sources(glassbox_workspace PRIVATE scenery.cpp)

add_library(glassbox_large_pages OBJECT large_pages.cpp)
add_library(glassbox::large_pages ALIAS glassbox_large_pages)
