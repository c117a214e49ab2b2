#pragma once

#include "core/base/problem.h"
#include "core/document/document.h"

#include <optional>

namespace gb::document {

/// Errors stop a run; warnings do not.
enum class Severity : std::uint8_t { Error, Warning };

/// The codes that any kind of document can have. Scripts rely on them.
namespace codes {
inline constexpr std::string_view syntax = "syntax";
inline constexpr std::string_view badValue = "bad-value";
inline constexpr std::string_view unknownKey = "unknown-key";
} // namespace codes

struct Finding {
    Severity severity = Severity::Error;
    std::string_view code;
    Span span;
    std::string cause;
    std::string remedy;
    std::optional<std::string> replacement; ///< Source text for `span` that mends it, where that is evident.
    std::string pointer;
    LineColumn start;
    LineColumn end;

    [[nodiscard]] std::string message() const { return remedy.empty() ? cause : cause + " " + remedy; }
};

/// Collects what is wrong with one document.
class Findings {
public:
    /// More than this are no help to a reader, and placing them would take long.
    static constexpr std::size_t mostOfEachSeverity = 500;

    void error(std::string_view code, Span span, std::string cause, std::string remedy,
               std::optional<std::string> replacement = {});
    void warn(std::string_view code, Span span, std::string cause, std::string remedy,
              std::optional<std::string> replacement = {});

    [[nodiscard]] bool hasErrors() const { return errors_ > 0; }
    [[nodiscard]] bool full() const { return errors_ >= mostOfEachSeverity; }
    /// Whether some finding's fix is this text.
    [[nodiscard]] bool suggests(std::string_view replacement) const;
    /// In the order of the text, each with its pointer, line and column.
    [[nodiscard]] std::vector<Finding> placed(const Document& document) const;

private:
    std::vector<Finding> all_;
    std::size_t errors_ = 0;
};

/// The errors among `findings` as one problem; nothing if there are none.
std::optional<Problem> errorsAsProblem(const std::vector<Finding>& findings, const std::string& file);

} // namespace gb::document
