#include "ui/design/source/small_splices.h"

#include <optional>

namespace gb::ui {
namespace {

using document::Splice;

constexpr std::size_t npos = std::string_view::npos;

bool occursOnce(std::string_view line, std::string_view text) {
    const std::size_t first = text.find(line);
    return first != npos && text.find(line, first + 1) == npos;
}

/// A whole line, with the breaks around it, that is once in each. Starting in the middle keeps the recursion shallow.
std::optional<std::string_view> sharedLine(std::string_view before, std::string_view after) {
    constexpr int mostTries = 40;
    for (const std::size_t from : {before.size() / 2, std::size_t{0}}) {
        std::size_t begin = before.find('\n', from);
        for (int tries = 0; begin != npos && tries < mostTries; ++tries) {
            const std::size_t end = before.find('\n', begin + 1);
            if (const std::string_view line = before.substr(begin, end - begin + 1);
                end != npos && occursOnce(line, before) && occursOnce(line, after)) {
                return line;
            }
            begin = end;
        }
    }
    return std::nullopt;
}

void split(std::size_t at, std::string_view before, std::string_view after, std::vector<Splice>& parts) {
    Splice splice = document::difference(before, after);
    splice.at += at;
    const std::string_view removed = splice.removed;
    const std::string_view inserted = splice.inserted;
    if (const auto line = sharedLine(removed, inserted)) {
        const std::size_t oldCut = removed.find(*line) + 1;
        const std::size_t newCut = inserted.find(*line) + 1;
        split(splice.at + oldCut, removed.substr(oldCut), inserted.substr(newCut), parts);
        split(splice.at, removed.substr(0, oldCut), inserted.substr(0, newCut), parts);
    } else if (!splice.empty()) {
        parts.push_back(std::move(splice));
    }
}

} // namespace

std::vector<Splice> smallSplices(const Splice& whole) {
    std::vector<Splice> parts;
    split(whole.at, whole.removed, whole.inserted, parts);
    return parts;
}

} // namespace gb::ui
