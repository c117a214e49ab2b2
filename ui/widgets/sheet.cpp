#include "ui/widgets/sheet.h"

#include "ui/widgets/controls.h"

#include <QRegularExpression>
#include <QScrollBar>

namespace gb::ui {

void Page::title(const QString& text, Tone tone) {
    paragraph(text.toHtmlEscaped(), tone,
              QStringLiteral("font-size:large; font-weight:600; margin-top:0; margin-bottom:3px"));
}

void Page::heading(const QString& text, Tone tone) {
    paragraph(text.toHtmlEscaped(), tone, QStringLiteral("font-weight:600; margin-top:14px; margin-bottom:3px"));
}

void Page::headingWithNote(const QString& text, const Cell& note) {
    html_ = html() + QStringLiteral("<table width='100%' cellspacing='0' style='margin-top:10px'><tr><td "
                                    "style='font-weight:600; color:%1'>%2</td>"
                                    "<td align='right' style='padding-left:8px; color:%3'>%4</td></tr></table>")
                         .arg(colorOf(Tone::Plain).name(), text.toHtmlEscaped(), colorOf(note.tone).name(),
                              note.text.toHtmlEscaped());
    openRows_.clear();
}

void Page::checkItem(const CheckItem& item) {
    const Tone verdict = item.passed ? Tone::Up : Tone::Down;
    const QString fixedWidth = QStringLiteral("; font-family:\"%1\"").arg(fixedWidthFont().family().toHtmlEscaped());
    QStringList lines;
    const auto addLine = [&lines](const QString& text, Tone tone, const QString& style = {}) {
        if (!text.isEmpty()) {
            lines.append(QStringLiteral("<span style='color:%1%2'>%3</span>")
                             .arg(colorOf(tone).name(), style, text.toHtmlEscaped()));
        }
    };
    addLine(item.text, Tone::Plain);
    addLine(item.detail, item.text.isEmpty() ? Tone::Plain : Tone::Dim, fixedWidth);
    addLine(item.remark, item.passed ? Tone::Dim : Tone::Down);
    const QColor ground =
        item.passed || item.detail.isEmpty() ? colors().panel : charts::blended(colors().panel, colors().down, 0.12F);
    html_ =
        html() + QStringLiteral("<table width='100%' cellspacing='0' cellpadding='3' bgcolor='%1' "
                                "style='margin-top:3px; margin-left:%2px'><tr>"
                                "<td width='18' style='color:%3'>%4</td><td>%5</td></tr></table>")
                     .arg(ground.name(), QString::number(14 * item.depth), colorOf(verdict).name(),
                          item.passed ? QStringLiteral("✓") : QStringLiteral("✕"), lines.join(QStringLiteral("<br>")));
    openRows_.clear();
}

void Page::sentence(const QString& text, Tone tone) {
    static const QRegularExpression word(QStringLiteral(R"([\w-]+)"));
    QString escaped;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        if (links_.contains(match.captured())) {
            escaped += text.mid(done, match.capturedStart() - done).toHtmlEscaped();
            escaped += QStringLiteral("<a href='%1' style='color:%2; white-space:pre'>%1</a>")
                           .arg(match.captured(), colors().accent.name());
            done = match.capturedEnd();
        }
    }
    paragraph(escaped + text.mid(done).toHtmlEscaped(), tone, QStringLiteral("margin-top:2px; margin-bottom:5px"));
}

void Page::row(const std::vector<Cell>& cells) {
    openRows_ += QStringLiteral("<tr>");
    for (const Cell& cell : cells) {
        const auto* layout =
            &cell == cells.data() ? u"style='" : u"align='right' style='white-space:pre; padding-left:8px;";
        openRows_ += QStringLiteral("<td %1 padding-top:3px; padding-bottom:2px; color:%2'>%3</td>")
                         .arg(QStringView(layout), colorOf(cell.tone).name(), cell.text.toHtmlEscaped());
    }
    openRows_ += QStringLiteral("</tr>");
}

void Page::figure(const QString& name, const QString& value, Tone tone) {
    row({{name, Tone::Dim}, {value, tone}});
}

QString Page::html() const {
    return openRows_.isEmpty() ? html_
                               : html_ + QStringLiteral("<table width='100%' cellspacing='0' style='margin-top:3px'>") +
                                     openRows_ + QStringLiteral("</table>");
}

void Page::paragraph(const QString& escaped, Tone tone, const QString& style) {
    html_ = html() + QStringLiteral("<p style='white-space:pre-wrap; color:%1; %2'>%3</p>")
                         .arg(colorOf(tone).name(), style, escaped);
    openRows_.clear();
}

Sheet::Sheet(const char* name, const QString& accessibleName) {
    setObjectName(QLatin1String(name));
    setAccessibleName(accessibleName);
    setRole(this, "sheet");
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTextInteractionFlags(Qt::TextBrowserInteraction);
    document()->setDocumentMargin(12);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) { emit linkClicked(url.path()); });
}

void Sheet::setPage(const Page& page) {
    const int position = verticalScrollBar()->value();
    setHtml(page.html());
    verticalScrollBar()->setValue(position);
}

} // namespace gb::ui
