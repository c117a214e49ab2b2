#include "app/cli/layout.h"

#include "core/base/strings.h"

#include <fmt/format.h>

#include <sstream>
#include <utility>

namespace gb::cli {
namespace {

/// A Chinese character takes two of a terminal's cells. fmt knows which do, and tells it by its padding.
std::size_t cellsOf(std::string_view utf8) {
    return 2 * utf8.size() - fmt::formatted_size("{:{}}", utf8, utf8.size());
}

} // namespace

std::string table(const std::vector<Row>& rows, std::string_view alignment) {
    std::vector<std::size_t> widths(alignment.size());
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], cellsOf(row[column]));
        }
    }
    std::string text;
    for (const Row& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - cellsOf(row[column]), ' ');
            line +=
                "  " + (alignment[column] == '<' ? printable(row[column]) + padding : padding + printable(row[column]));
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    }
    return text;
}

std::string count(std::int64_t number) {
    return grouped(static_cast<double>(number));
}

std::string money(Cents cents) {
    return grouped(toMoney(cents), 2);
}

std::string signedMoney(Cents cents) {
    return (cents > 0 ? "+" : "") + money(cents);
}

std::string orDash(std::optional<double> number, int decimals, const char* unit, double scale) {
    return number ? grouped(*number * scale, decimals) + unit : "-";
}

std::string heading(const std::string& title) {
    return "\n" + title + "\n";
}

std::string sentences(const std::string& title, const std::vector<std::string>& all) {
    std::string text = all.empty() ? "" : heading(title);
    for (const std::string& sentence : all) {
        text += wrapped("  - ", sentence);
    }
    return text;
}

std::string wrapped(const std::string& lead, const std::string& sentence) {
    constexpr std::size_t width = 100;
    std::string text;
    std::string line = lead;
    std::istringstream words(printable(sentence));
    for (std::string word; words >> word; line += word + ' ') {
        if (line.size() > lead.size() && cellsOf(line) + cellsOf(word) > width) {
            line.back() = '\n';
            text += std::exchange(line, std::string(cellsOf(lead), ' '));
        }
    }
    return text + line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
}

} // namespace gb::cli
