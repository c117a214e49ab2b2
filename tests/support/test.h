#pragma once

#include <QTest>

#include <functional>
#include <memory>
#include <optional>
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

std::optional<std::string> problemIn(const auto& result) {
    return result.has_value() ? std::nullopt : std::optional(result.error().describe());
}

/// The text, if it lacks that part.
std::optional<std::string> lacking(const std::string& text, const auto& part) {
    return text.find(part) != std::string::npos ? std::nullopt : std::optional(text);
}

} // namespace gb::test

#define GLASSBOX_TEST(Class)                                                                                           \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        gb::test::registerTest([] { return std::make_unique<Class>(); });

#define SKIP_WITHOUT_SHARED()                                                                                          \
    if (gb::test::sharedPath().empty())                                                                                \
    QSKIP("GLASSBOX_SHARED is not set, so the shared data is not there")

/// Verifies that a `Result` holds a value, and prints its problem if not.
#define VERIFY_OK(result) VERIFY_NO_FAULT(gb::test::problemIn(result), #result)

#define VERIFY_CONTAINS(text, part) VERIFY_NO_FAULT(gb::test::lacking(std::string(text), part), #text " has " #part)

/// Unlike QVERIFY2, it works its argument out only once.
#define VERIFY_NO_FAULT(fault, statement)                                                                              \
    do {                                                                                                               \
        const std::optional<std::string> verifiedFault = (fault);                                                      \
        if (!QTest::qVerify(!verifiedFault, statement, verifiedFault.value_or("").c_str(), __FILE__, __LINE__)) {      \
            return;                                                                                                    \
        }                                                                                                              \
    } while (false)
