#pragma once

#include "core/document/document.h"

#include <algorithm>

namespace gb::playbook {

/// Changes to one text, each placed by the bytes of the original. None may overlap another.
class Replacements {
public:
    void add(document::Span span, std::string text) { all_.emplace_back(span, std::move(text)); }

    /// The `part` of `source`, with the changes that lie inside it.
    [[nodiscard]] std::string appliedTo(std::string_view source, document::Span part) {
        std::ranges::stable_sort(all_, {}, [](const auto& change) { return change.first.begin; });
        std::string result;
        std::size_t done = part.begin;
        for (const auto& [span, text] : all_) {
            if (span.begin >= done && span.end <= part.end) {
                result.append(source.substr(done, span.begin - done)).append(text);
                done = span.end;
            }
        }
        return result.append(source.substr(done, part.end - done));
    }
    [[nodiscard]] std::string appliedTo(std::string_view source) { return appliedTo(source, {0, source.size()}); }

private:
    std::vector<std::pair<document::Span, std::string>> all_;
};

} // namespace gb::playbook
