#pragma once

#include "core/document/document.h"

/// What an editor shows while a playbook is typed. Every span counts bytes of the text that was asked about.
namespace gb::playbook::assist {

using document::Span;

struct Suggestion {
    std::string label;
    std::string meaning;
    std::string text;           ///< What is put in.
    std::size_t afterCaret = 0; ///< The bytes of `text` that follow the caret.
    bool leadsOn = false;       ///< More can be suggested at once.
};

struct Completion {
    Span replaces;
    std::vector<Suggestion> suggestions;
};

struct Help {
    Span span;
    std::string title;
    std::string text;
};

/// What a piece of text is, which decides its colour.
enum class Ink : std::uint8_t { Punctuation, Key, Text, Number, Name, Function, Operator };

struct Inked {
    Span span;
    Ink ink = Ink::Punctuation;
};

/// Those whose label starts with `typed`, then those that hold it, in any letter case.
std::vector<Suggestion> matching(std::vector<Suggestion> all, std::string_view typed);

} // namespace gb::playbook::assist
