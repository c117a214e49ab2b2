glassbox_layer(document
    SOURCES document.cpp edit.cpp fields.cpp finding.cpp json.cpp json_errors.cpp layout.cpp pointer.cpp splice.cpp
    USES glassbox::base
    PRIVATE nlohmann_json::nlohmann_json)
