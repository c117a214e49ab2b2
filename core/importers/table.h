#pragma once

#include "core/base/problem.h"
#include "core/importers/fields.h"

#include <memory>
#include <string>

namespace gb::importers {

/// The start of a file, cut into its titles, its header and its first rows.
struct Table {
    struct Row {
        std::string_view text;
        std::int64_t line = 0;
        Fields fields;

        /// Empty past the row's end.
        [[nodiscard]] std::string_view operator[](std::size_t column) const {
            return column < fields.size() ? fields[column] : std::string_view{};
        }
    };

    char separator = ',';
    std::vector<std::string> preamble; ///< The lines above the first row, with the header.
    Row header;                        ///< Without fields, if there is none.
    std::vector<Row> rows;             ///< At least one.
    std::size_t width = 0;
    std::shared_ptr<const void> storage; ///< What the views point into.

    /// Whether more than half of the rows pass.
    template <typename Test>
    [[nodiscard]] bool mostly(Test test) const {
        std::size_t passed = 0;
        for (const Row& row : rows) {
            passed += test(row) ? 1 : 0;
        }
        return passed * 2 > rows.size();
    }
};

Result<Table> readTable(const std::string& path);

/// With either decimal mark.
bool isAnyNumber(std::string_view field);

} // namespace gb::importers
