target_sources(glassbox_workspace PRIVATE html_report.cpp markup.cpp playbook_card.cpp price_plots.cpp report_sections.cpp
               result_plots.cpp svg_plot.cpp)

# Compiled in as text, since a static library's Qt resources are dropped unless each program names them.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report.css)
file(READ report.css style)
file(CONFIGURE OUTPUT report_style.inc CONTENT "R\"css(\n@style@)css\"\n" @ONLY)
set_source_files_properties(html_report.cpp TARGET_DIRECTORY glassbox_workspace
                            PROPERTIES INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR}")
