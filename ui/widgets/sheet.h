#pragma once

#include "ui/theme/theme.h"

#include <QStringList>
#include <QTextBrowser>

namespace gb::ui {

/// A page of headings, figures and sentences, made of plain text only.
class Page {
public:
    struct Cell {
        QString text;
        Tone tone = Tone::Plain;
    };

    /// A line of a checklist. `detail` is set in a fixed-width font, and any of the three texts may be empty.
    struct CheckItem {
        bool passed = false;
        int depth = 0;
        QString text;
        QString detail;
        QString remark;
    };

    /// Each of `links` that a sentence holds as a word can be clicked.
    explicit Page(QStringList links = {}) : links_(std::move(links)) {}

    void title(const QString& text, Tone tone = Tone::Plain);
    void heading(const QString& text, Tone tone = Tone::Plain);
    void headingWithNote(const QString& text, const Cell& note);
    void checkItem(const CheckItem& item);
    void sentence(const QString& text, Tone tone = Tone::Plain);
    /// Rows that follow each other make a table, whose cells after the first are aligned right.
    void row(const std::vector<Cell>& cells);
    void figure(const QString& name, const QString& value, Tone tone = Tone::Plain);

    [[nodiscard]] QString html() const;

private:
    void paragraph(const QString& escaped, Tone tone, const QString& style);

    QStringList links_;
    QString html_;
    QString openRows_;
};

/// Shows a page as text that can be selected and copied.
class Sheet : public QTextBrowser {
    Q_OBJECT

public:
    Sheet(const char* name, const QString& accessibleName);

    /// Keeps the scroll position.
    void setPage(const Page& page);

signals:
    void linkClicked(const QString& word);
};

} // namespace gb::ui
