glassbox_layer(store
    SOURCES connection.cpp database.cpp schema.cpp
    USES glassbox::base
    PRIVATE Qt6::Sql)
