#include "tests/support/test.h"

#include <vector>

namespace gb::test {
namespace {

std::vector<std::function<std::unique_ptr<QObject>()>>& factories() {
    static std::vector<std::function<std::unique_ptr<QObject>()>> registered;
    return registered;
}

} // namespace

bool registerTest(std::function<std::unique_ptr<QObject>()> create) {
    factories().push_back(std::move(create));
    return true;
}

int runRegisteredTests(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1");
    }
    // No test, and no program that one starts, may reach the developer's own keys or the services that they open.
    qputenv("GLASSBOX_KEYCHAIN", "memory");
    for (const char* name :
         {"ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GLASSBOX_AI_PROVIDER", "GLASSBOX_AI_URL", "GLASSBOX_AI_MODEL"}) {
        qunsetenv(name);
    }
    QStringList arguments(argv, argv + argc);
    const QString only = argc > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    int classesRun = 0;
    int failures = 0;
    for (const auto& create : factories()) {
        const std::unique_ptr<QObject> test = create();
        if (only.isEmpty() || QString(test->metaObject()->className()).endsWith(only)) {
            failures += QTest::qExec(test.get(), arguments);
            ++classesRun;
        }
    }
    if (classesRun == 0) {
        qCritical("No test class is named %s", qPrintable(only));
    }
    return classesRun > 0 && failures == 0 ? 0 : 1;
}

std::string sharedPath(const std::string& relative) {
    const std::string folder = qEnvironmentVariable("GLASSBOX_SHARED").toStdString();
    return folder.empty() ? folder : folder + "/" + relative;
}

std::string sourcePath(const std::string& relative) {
    return GLASSBOX_SOURCE_DIR "/" + relative;
}

} // namespace gb::test
