#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace gb::importers {

enum class Oddity : std::uint8_t {
    Gap,
    Duplicate,
    Conflict,
    OutOfOrder,
    Impossible,
    OutsideBar,
    Spike,
    Unreadable,
    NoPrices,
    Filler,
};

/// The quality report: how often each oddity was found, and where.
struct Quality {
    static constexpr std::size_t mostExamples = 5;

    struct Finding {
        std::int64_t count = 0;
        std::vector<std::string> examples; ///< Sentences, each with its place: the first, or for gaps the longest.
    };

    std::array<Finding, static_cast<std::size_t>(Oddity::Filler) + 1> findings;

    [[nodiscard]] const Finding& operator[](Oddity oddity) const { return findings[static_cast<std::size_t>(oddity)]; }
    [[nodiscard]] Finding& operator[](Oddity oddity) { return findings[static_cast<std::size_t>(oddity)]; }

    /// `describe` is called only while examples are wanted.
    template <typename Describe>
    void add(Oddity oddity, Describe describe) {
        Finding& finding = (*this)[oddity];
        if (++finding.count <= static_cast<std::int64_t>(mostExamples)) {
            finding.examples.push_back(describe());
        }
    }
};

} // namespace gb::importers
