#pragma once

#include "core/market/symbol.h"

#include <vector>

/// Figures, tables and paragraphs for a terminal. Users' text is made printable.
namespace gb::cli {

using Row = std::vector<std::string>;

/// `alignment` has `<` or `>` for each column.
std::string table(const std::vector<Row>& rows, std::string_view alignment);
std::string count(std::int64_t number);
std::string money(Cents cents);
std::string signedMoney(Cents cents);
std::string orDash(std::optional<double> number, int decimals, const char* unit = "", double scale = 1);
std::string heading(const std::string& title);
/// A list under its title; empty if the list is.
std::string sentences(const std::string& title, const std::vector<std::string>& all);
/// Lines of at most 100 characters where the words allow. The first starts with `lead`; the others are indented as far.
std::string wrapped(const std::string& lead, const std::string& sentence);

} // namespace gb::cli
