#include "core/workspace/design/line_diff.h"

#include <algorithm>
#include <span>

namespace gb::workspace {
namespace {

using Lines = std::span<const std::string_view>;

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));
    }
    return lines;
}

/// The longest common subsequence of each pair of tails. Texts too long for the table count as having none.
class CommonLengths {
public:
    CommonLengths(Lines a, Lines b) : width_(b.size() + 1) {
        constexpr std::size_t mostCells = 25'000'000;
        if ((a.size() + 1) * width_ > mostCells) {
            return;
        }
        table_.resize((a.size() + 1) * width_);
        for (std::size_t i = a.size(); i-- > 0;) {
            for (std::size_t j = b.size(); j-- > 0;) {
                table_[i * width_ + j] = a[i] == b[j] ? static_cast<std::uint16_t>(at(i + 1, j + 1) + 1)
                                                      : std::max(at(i + 1, j), at(i, j + 1));
            }
        }
    }

    [[nodiscard]] std::uint16_t at(std::size_t i, std::size_t j) const {
        return table_.empty() ? 0 : table_[i * width_ + j];
    }

private:
    std::size_t width_;
    std::vector<std::uint16_t> table_;
};

} // namespace

std::vector<DiffLine> diffLines(std::string_view before, std::string_view after) {
    const std::vector<std::string_view> old = linesOf(before);
    const std::vector<std::string_view> now = linesOf(after);
    const auto head = static_cast<std::size_t>(std::ranges::mismatch(old, now).in1 - old.begin());
    Lines a = Lines(old).subspan(head);
    Lines b = Lines(now).subspan(head);
    while (!a.empty() && !b.empty() && a.back() == b.back()) {
        a = a.first(a.size() - 1);
        b = b.first(b.size() - 1);
    }

    std::vector<DiffLine> lines;
    const auto add = [&lines](DiffLine::Kind kind, Lines from, std::size_t index) {
        lines.push_back({kind, index + 1, std::string(from[index])});
    };
    for (std::size_t index = 0; index < head; ++index) {
        add(DiffLine::Kind::Same, now, index);
    }
    const CommonLengths common(a, b);
    for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
        if (i < a.size() && j < b.size() && a[i] == b[j]) {
            add(DiffLine::Kind::Same, now, head + j++);
            ++i;
        } else if (j == b.size() || (i < a.size() && common.at(i + 1, j) >= common.at(i, j + 1))) {
            add(DiffLine::Kind::Removed, old, head + i++);
        } else {
            add(DiffLine::Kind::Added, now, head + j++);
        }
    }
    for (std::size_t index = head + b.size(); index < now.size(); ++index) {
        add(DiffLine::Kind::Same, now, index);
    }
    return lines;
}

} // namespace gb::workspace
