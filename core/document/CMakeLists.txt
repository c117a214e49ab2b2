glassbox_layer(document
    SOURCES document.cpp fields.cpp finding.cpp json.cpp json_errors.cpp
    USES glassbox::base
    PRIVATE nlohmann_json::nlohmann_json)
