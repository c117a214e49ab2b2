#pragma once

#include "ui/design/source/inks.h"

#include <optional>

namespace gb::ui {

/// All that the editor knows of what is written in it. Each is given the whole text, which need not be valid.
struct SourceLanguage {
    assist::Completion (*complete)(std::string_view text, std::size_t caret) = nullptr;
    std::optional<assist::Help> (*explain)(std::string_view text, std::size_t at) = nullptr;
    std::vector<assist::Inked> (*ink)(std::string_view text) = nullptr;
};

} // namespace gb::ui
