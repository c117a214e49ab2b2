#include "core/playbook/assist/hints.h"

#include "core/base/strings.h"

#include <algorithm>

namespace gb::playbook::assist {

std::vector<Suggestion> matching(std::vector<Suggestion> all, std::string_view typed) {
    const std::string wanted = lowered(typed);
    std::erase_if(all, [&](const Suggestion& each) { return lowered(each.label).find(wanted) == std::string::npos; });
    std::ranges::stable_sort(all, {}, [&](const Suggestion& each) {
        const std::string label = lowered(each.label);
        return label == wanted ? 0 : label.starts_with(wanted) ? 1 : 2;
    });
    return all;
}

} // namespace gb::playbook::assist
