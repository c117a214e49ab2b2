#include "core/base/text.h"

#include <fmt/format.h>

#include <atomic>

namespace gb {
namespace {
std::atomic<Text::Translator> installedTranslator{nullptr};
}

void Text::setTranslator(Translator translator) {
    installedTranslator = translator;
}

std::string Text::translate(const char* source, fmt::format_args values) {
    if (const Translator translator = installedTranslator) {
        try {
            return fmt::vformat(translator(source), values);
        } catch (const fmt::format_error&) {
            // A translation with broken placeholders must not hide the message.
            return fmt::vformat(source, values);
        }
    }
    return fmt::vformat(source, values);
}

} // namespace gb
