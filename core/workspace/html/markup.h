#pragma once

#include "core/workspace/html/report_sections.h"

namespace gb::workspace::html {

/// HTML that is safe as it stands. Plain text becomes it only by being escaped, so none can be forgotten.
class Html {
public:
    Html() = default;
    Html(std::string_view text); // NOLINT(*-explicit-*): any text is welcome as content.
    Html(const std::string& text) : Html(std::string_view(text)) {} // NOLINT(*-explicit-*)
    Html(const char* text) : Html(std::string_view(text)) {}        // NOLINT(*-explicit-*)
    /// For markup that holds nothing of the user's.
    static Html trusted(std::string markup);

    Html& operator+=(const Html& more);
    friend Html operator+(Html first, const Html& second) { return std::move(first += second); }

    [[nodiscard]] bool empty() const { return markup_.empty(); }
    [[nodiscard]] const std::string& markup() const { return markup_; }

private:
    std::string markup_;
};

/// `opening` is the tag with its attributes, such as `p class=dim`, and holds nothing of the user's.
Html element(std::string_view opening, const Html& content);
/// A titled panel. `style` is a class: `wide` spans the page.
Html card(const std::string& title, const Html& content, std::string_view style = {});
std::string_view classOf(ReportTone tone);
Html tableRow(const std::vector<ReportCell>& cells);
Html tableHead(const std::vector<std::string>& titles);
Html bullets(const std::vector<std::string>& sentences);

/// `2024-01-02 07:05`
std::string timeText(UtcSeconds time);

} // namespace gb::workspace::html
