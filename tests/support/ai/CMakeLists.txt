glassbox_layer(test_ai SOURCES mock_provider.cpp protocols.cpp USES glassbox::workspace PRIVATE Qt6::Network)
