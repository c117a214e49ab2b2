glassbox_layer(store
    SOURCES connection.cpp database.cpp journal_codec.cpp journal_table.cpp schema.cpp
    USES glassbox::journal
    PRIVATE Qt6::Sql)
