#include "core/workspace/html/markup.h"

#include <QString>

#include <fmt/core.h>

namespace gb::workspace::html {

Html::Html(std::string_view text)
    : markup_(QString::fromUtf8(QByteArrayView(text)).remove(QChar::Null).toHtmlEscaped().toStdString()) {}

Html Html::trusted(std::string markup) {
    Html html;
    html.markup_ = std::move(markup);
    return html;
}

Html& Html::operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
}

Html element(std::string_view opening, const Html& content) {
    const std::string_view tag = opening.substr(0, opening.find(' '));
    // Mail programs break long lines, so each block ends one.
    const bool isInline = tag == "td" || tag == "th" || tag == "span" || tag == "code" || tag == "b";
    return Html::trusted(fmt::format("<{}>{}</{}>{}", opening, content.markup(), tag, isInline ? "" : "\n"));
}

Html card(const std::string& title, const Html& content, std::string_view style) {
    return element(fmt::format("section class='card {}'", style), element("h2", title) + content);
}

std::string_view classOf(ReportTone tone) {
    constexpr std::array<std::string_view, 5> names{"plain", "dim", "up", "down", "warning"};
    return names[static_cast<std::size_t>(tone)];
}

Html tableRow(const std::vector<ReportCell>& cells) {
    Html row;
    for (const ReportCell& cell : cells) {
        row +=
            element(cell.tone == ReportTone::Plain ? "td" : fmt::format("td class={}", classOf(cell.tone)), cell.text);
    }
    return element("tr", row);
}

Html tableHead(const std::vector<std::string>& titles) {
    Html row;
    for (const std::string& title : titles) {
        row += element("th", title);
    }
    return titles.empty() ? Html() : element("thead", element("tr", row));
}

Html bullets(const std::vector<std::string>& sentences) {
    Html items;
    for (const std::string& sentence : sentences) {
        items += element("li", sentence);
    }
    return element("ul", items);
}

std::string timeText(UtcSeconds time) {
    const CivilTime civil = toCivil(time);
    return fmt::format("{} {:02}:{:02}", isoDate(time), civil.hour, civil.minute);
}

} // namespace gb::workspace::html
