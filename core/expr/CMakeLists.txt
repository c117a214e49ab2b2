glassbox_layer(expr SOURCES compiler.cpp expression.cpp lexer.cpp names.cpp USES glassbox::market)
