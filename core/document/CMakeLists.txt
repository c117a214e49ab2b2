glassbox_layer(document
    SOURCES document.cpp edit.cpp fields.cpp finding.cpp json.cpp json_errors.cpp layout.cpp pointer.cpp splice.cpp
            yaml.cpp yaml_edit.cpp
    USES glassbox::base
    PRIVATE nlohmann_json::nlohmann_json $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
