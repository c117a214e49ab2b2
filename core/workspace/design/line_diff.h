#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gb::workspace {

struct DiffLine {
    enum class Kind : std::uint8_t { Same, Removed, Added };

    Kind kind = Kind::Same;
    std::size_t number = 0; ///< From 1: in the earlier text if it was removed, else in the later.
    std::string text;       ///< Without its line end, in which texts may differ unnoticed.
};

/// Every line of both texts, in order, with as few removed and added as can be found quickly.
std::vector<DiffLine> diffLines(std::string_view before, std::string_view after);

} // namespace gb::workspace
