target_sources(glassbox_ui PRIVATE
    banner.cpp confirmation.cpp content_slot.cpp controls.cpp figures.cpp file_dialogs.cpp record_table.cpp sheet.cpp
    suggestions.cpp)
