#pragma once

#include "core/document/finding.h"
#include "ui/design/source/source_language.h"

#include <Qsci/qsciscintilla.h>

namespace gb::ui {

/// Scintilla in the theme's look, with colours, folds and marks. All places are bytes of UTF-8.
class CodeView : public QsciScintilla {
    Q_OBJECT

public:
    /// Scintilla's numbers for the indicators and the margin's markers.
    enum Mark : std::uint8_t { WarningMark = 8, ErrorMark, MatchMark };

    explicit CodeView(const SourceLanguage& language);

    void setLanguage(const SourceLanguage& language);

    /// Valid until the next change.
    [[nodiscard]] std::string_view bytes() const;
    [[nodiscard]] std::size_t caret() const { return static_cast<std::size_t>(SendScintilla(SCI_GETCURRENTPOS)); }
    [[nodiscard]] document::Span selectedSpan() const;
    /// The line around a place, without its indentation and its break.
    [[nodiscard]] document::Span lineAround(std::size_t at) const;
    /// In this widget's coordinates.
    [[nodiscard]] QRect rectAt(std::size_t at) const;
    [[nodiscard]] std::vector<document::Span> occurrences(const std::string& wanted, bool matchCase);

    void replaceSpan(document::Span span, std::string_view with);
    /// Selects it, unfolds it and scrolls to it.
    void showSpan(document::Span span);
    /// Leaves the outermost two levels open.
    void foldToOutline();
    void unfoldAll() { send(SCI_FOLDALL, SC_FOLDACTION_EXPAND); }
    void markFindings(const std::vector<document::Finding>& findings);
    void markMatches(const std::vector<document::Span>& matches);

protected:
    [[nodiscard]] const SourceLanguage& language() const { return language_; }
    void changeEvent(QEvent* event) override;

private:
    long send(unsigned message, std::size_t first = 0, std::size_t second = 0) const;
    void applyColours();
    void fitLineNumbers();
    void inkAndFold();
    void clearMark(Mark mark);
    void fillMark(Mark mark, document::Span span);

    SourceLanguage language_;
    bool coloured_ = false;
};

} // namespace gb::ui
