#include "core/api/exchange.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/json.h"

#include <charconv>

namespace gb::api {

Response refusal(Fault fault, const Problem& problem, std::string_view more) {
    const std::string error = fmt::format(R"({{"error": {{"code": "{}", "message": {}}}}})", fault.code,
                                          document::jsonString(trimmed(problem.describe())));
    return {mergedObjects(error, more), fault.status};
}

Response refusal(Fault fault, std::string cause, std::string remedy) {
    return refusal(fault, Problem{.cause = std::move(cause), .remedy = std::move(remedy)});
}

Response stoppingRefusal() {
    return refusal(faults::stopping, Text::tr("The server is stopping."), Text::tr("Ask again once it runs."));
}

std::string mergedObjects(std::string_view first, std::string_view second) {
    const auto membersOf = [](std::string_view object) {
        const std::size_t start = object.find('{') + 1;
        return trimmed(object.substr(start, object.rfind('}') - start));
    };
    const std::string_view these = membersOf(first);
    const std::string_view those = membersOf(second);
    return fmt::format("{{{}{}{}}}", these, these.empty() || those.empty() ? "" : ", ", those);
}

std::optional<std::int64_t> wholeNumber(std::string_view text) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool whole = error == std::errc() && end == text.data() + text.size() && !text.starts_with('-');
    return whole ? std::optional(number) : std::nullopt;
}

} // namespace gb::api
