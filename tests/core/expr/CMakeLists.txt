glassbox_test(expr SOURCES compiler_test.cpp USES glassbox::expr)
