#pragma once

#include <fmt/core.h>

#include <string>

namespace gb {

/// Translatable sentences for the layers that have no Qt. lupdate collects `Text::tr` calls in the context "Text".
struct Text {
    using Translator = std::string (*)(const char* source);

    /// The sentence in the user's language, with `{0}`, `{1:.2f}`… replaced as by fmt.
    /// Pass no string literal as the first value: lupdate would take it for a comment.
    template <typename... Values>
    static std::string tr(const char* source, const Values&... values) {
        return translate(source, fmt::make_format_args(values...));
    }

    /// Marks a sentence in a table for translation; pass it to `tr` when it is shown.
    static constexpr const char* trLater(const char* source) { return source; }

    /// Set once at start-up. The translator is called from any thread.
    static void setTranslator(Translator translator);

private:
    static std::string translate(const char* source, fmt::format_args values);
};

} // namespace gb
