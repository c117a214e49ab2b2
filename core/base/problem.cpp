#include "core/base/problem.h"

#include "core/base/text.h"

namespace gb {

std::string Problem::place() const {
    std::string text = file;
    for (const std::int64_t number : {line, column}) {
        if (number == 0) {
            break;
        }
        text += (text.empty() ? "" : ":") + std::to_string(number);
    }
    return text;
}

std::string Problem::describe() const {
    std::string text = place();
    text += (text.empty() ? "" : ": ") + cause;
    if (!remedy.empty()) {
        text += " " + remedy;
    }
    for (const Problem& other : others) {
        text += "\n" + other.describe();
    }
    return text;
}

tl::unexpected<Problem> cancelled() {
    return fail({.cause = Text::tr("Cancelled."), .cancelled = true});
}

} // namespace gb
