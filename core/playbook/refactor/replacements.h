#pragma once

#include "core/document/document.h"

#include <algorithm>

namespace gb::playbook {

/// Changes to one text, each placed by the bytes of the original. None may overlap another.
class Replacements {
public:
    void add(document::Span span, std::string text) { all_.emplace_back(span, std::move(text)); }

    [[nodiscard]] std::string appliedTo(std::string_view source) {
        std::ranges::stable_sort(all_, {}, [](const auto& change) { return change.first.begin; });
        std::string result;
        std::size_t done = 0;
        for (const auto& [span, text] : all_) {
            if (span.begin >= done) {
                result.append(source.substr(done, span.begin - done)).append(text);
                done = span.end;
            }
        }
        return result.append(source.substr(done));
    }

private:
    std::vector<std::pair<document::Span, std::string>> all_;
};

} // namespace gb::playbook
