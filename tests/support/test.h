#pragma once

#include <QTest>

#include <functional>
#include <memory>
#include <string>

namespace gb::test {

bool registerTest(std::function<std::unique_ptr<QObject>()> create);

/// Runs every registered class, or only the one that the first argument names. Other arguments are Qt Test's.
/// Property tests get a fixed seed unless RC_PARAMS gives one.
int runRegisteredTests(int argc, char** argv);

/// A path in the folder that GLASSBOX_SHARED names; empty when that is not set.
std::string sharedPath(const std::string& relative = {});

/// A path in this repository.
std::string sourcePath(const std::string& relative);

} // namespace gb::test

#define GLASSBOX_TEST(Class)                                                                                           \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        gb::test::registerTest([] { return std::make_unique<Class>(); });

#define SKIP_WITHOUT_SHARED()                                                                                          \
    if (gb::test::sharedPath().empty())                                                                                \
    QSKIP("GLASSBOX_SHARED is not set, so the shared data is not there")

/// Verifies that a `Result` holds a value, and prints its problem if not.
#define VERIFY_OK(result)                                                                                              \
    QVERIFY2((result).has_value(), (result).has_value() ? "" : (result).error().describe().c_str())

#define VERIFY_CONTAINS(text, part)                                                                                    \
    QVERIFY2(std::string(text).find(part) != std::string::npos, std::string(text).c_str())
