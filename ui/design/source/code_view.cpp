#include "ui/design/source/code_view.h"

#include "ui/theme/theme.h"

#include <QEvent>

namespace gb::ui {
namespace {

using charts::blended;
using document::Span;

constexpr int markMargin = 0;
constexpr int numberMargin = 1;
constexpr int foldMargin = 2;

} // namespace

CodeView::CodeView(const SourceLanguage& language) : language_(language) {
    setUtf8(true);
    setFrameShape(QFrame::NoFrame);
    setAcceptDrops(false); // A dropped file is for the window.
    viewport()->setAcceptDrops(false);
    setAutoIndent(true);
    setIndentationsUseTabs(false);
    setTabWidth(2);
    setBackspaceUnindents(true);
    setBraceMatching(SloppyBraceMatch);
    setCaretLineVisible(true);
    setCaretWidth(2);
    setExtraAscent(1);
    setExtraDescent(2);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    send(SCI_SETCARETLINEVISIBLEALWAYS, 1);

    setMarginType(markMargin, SymbolMargin);
    setMarginWidth(markMargin, 12);
    setMarginMarkerMask(markMargin, 1 << ErrorMark | 1 << WarningMark);
    setMarginSensitivity(markMargin, true);
    setMarginType(numberMargin, NumberMargin);
    setMarginMarkerMask(numberMargin, 0);
    setFolding(PlainFoldStyle, foldMargin);
    setMarginWidth(foldMargin, 11);
    send(SCI_SETMARGINLEFT, 0, 5);
    send(SCI_MARKERDEFINE, SC_MARKNUM_FOLDER, SC_MARK_ARROW);
    send(SCI_MARKERDEFINE, SC_MARKNUM_FOLDEROPEN, SC_MARK_ARROWDOWN);
    send(SCI_SETAUTOMATICFOLD, SC_AUTOMATICFOLD_SHOW);
    markerDefine(Circle, ErrorMark);
    markerDefine(RightTriangle, WarningMark);
    indicatorDefine(SquigglePixmapIndicator, ErrorMark);
    indicatorDefine(SquigglePixmapIndicator, WarningMark);
    indicatorDefine(RoundBoxIndicator, MatchMark);
    applyColours();

    connect(this, &QsciScintillaBase::SCN_STYLENEEDED, this, &CodeView::inkAndFold);
    connect(this, &QsciScintillaBase::SCN_ZOOM, this, &CodeView::fitLineNumbers);
    connect(this, &QsciScintilla::linesChanged, this, &CodeView::fitLineNumbers);
}

void CodeView::setLanguage(const SourceLanguage& language) {
    language_ = language;
    inkAndFold();
}

long CodeView::send(unsigned message, std::size_t first, std::size_t second) const {
    return SendScintilla(message, static_cast<unsigned long>(first), static_cast<long>(second));
}

void CodeView::applyColours() {
    coloured_ = true;
    const charts::Palette& theme = colors();
    const QFont code = codeFont();
    const auto paint = [this](unsigned message, int which, const QColor& colour) {
        SendScintilla(message, static_cast<unsigned long>(which), colour);
    };
    SendScintilla(SCI_STYLESETFONT, static_cast<uintptr_t>(STYLE_DEFAULT),
                  QFontInfo(code).family().toUtf8().constData());
    send(SCI_STYLESETSIZEFRACTIONAL, STYLE_DEFAULT,
         qRound(QFontInfo(code).pointSizeF() * int{SC_FONT_SIZE_MULTIPLIER}));
    paint(SCI_STYLESETFORE, STYLE_DEFAULT, theme.text);
    paint(SCI_STYLESETBACK, STYLE_DEFAULT, theme.panel);
    send(SCI_STYLECLEARALL);
    for (int ink = 0; ink <= static_cast<int>(assist::Ink::Operator); ++ink) {
        paint(SCI_STYLESETFORE, ink, colorOf(static_cast<assist::Ink>(ink)));
    }
    setMarginsBackgroundColor(theme.panel);
    setMarginsForegroundColor(theme.dim);
    setFoldMarginColors(theme.panel, theme.panel);
    setCaretForegroundColor(theme.text);
    setCaretLineBackgroundColor(blended(theme.panel, theme.raised, 0.8F));
    setSelectionBackgroundColor(blended(theme.panel, theme.accent, 0.3F));
    resetSelectionForegroundColor();
    setMatchedBraceForegroundColor(theme.text);
    setMatchedBraceBackgroundColor(blended(theme.panel, theme.dim, 0.4F));
    setUnmatchedBraceForegroundColor(theme.text);
    const QColor faint = blended(theme.panel, theme.dim, 0.55F);
    for (const auto& [marker, colour] : std::initializer_list<std::pair<int, QColor>>{{ErrorMark, theme.down},
                                                                                      {WarningMark, theme.warning},
                                                                                      {SC_MARKNUM_FOLDER, theme.accent},
                                                                                      {SC_MARKNUM_FOLDEROPEN, faint}}) {
        paint(SCI_MARKERSETFORE, marker, colour);
        paint(SCI_MARKERSETBACK, marker, colour);
    }
    setIndicatorForegroundColor(theme.down, ErrorMark);
    setIndicatorForegroundColor(theme.warning, WarningMark);
    setIndicatorForegroundColor(charts::faded(theme.accent, 0.18F), MatchMark);
    fitLineNumbers();
}

void CodeView::changeEvent(QEvent* event) {
    QsciScintilla::changeEvent(event);
    // The base class resets some styles on such changes.
    if (coloured_ && (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange ||
                      event->type() == QEvent::FontChange)) {
        applyColours();
    }
}

void CodeView::fitLineNumbers() {
    setMarginWidth(numberMargin, QString::number(std::max(lines(), 100)) + u'0');
}

void CodeView::inkAndFold() {
    const std::string_view source = bytes();
    std::string styles(source.size(), static_cast<char>(assist::Ink::Punctuation));
    for (const auto& [span, ink] : language_.ink(source)) {
        std::fill_n(styles.data() + span.begin, span.end - span.begin, static_cast<char>(ink));
    }
    send(SCI_STARTSTYLING, 0);
    SendScintilla(SCI_SETSTYLINGEX, static_cast<uintptr_t>(styles.size()), static_cast<const char*>(styles.data()));

    // By indentation, which serves any language and stays put while a bracket is missing.
    constexpr int deepest = 1'000;
    int next = 0;
    for (int line = lines(); line-- > 0;) {
        const bool blank = send(SCI_GETLINEINDENTPOSITION, line) == send(SCI_GETLINEENDPOSITION, line);
        const int depth = blank ? next : std::min(indentation(line), deepest);
        const int level = (SC_FOLDLEVELBASE + depth) | (depth < next ? SC_FOLDLEVELHEADERFLAG : 0);
        if (send(SCI_GETFOLDLEVEL, line) != level) {
            send(SCI_SETFOLDLEVEL, line, level);
        }
        next = depth;
    }
}

std::string_view CodeView::bytes() const {
    return {static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)),
            static_cast<std::size_t>(length())};
}

Span CodeView::selectedSpan() const {
    return {static_cast<std::size_t>(send(SCI_GETSELECTIONSTART)), static_cast<std::size_t>(send(SCI_GETSELECTIONEND))};
}

Span CodeView::lineAround(std::size_t at) const {
    const long line = send(SCI_LINEFROMPOSITION, at);
    return {static_cast<std::size_t>(send(SCI_GETLINEINDENTPOSITION, line)),
            static_cast<std::size_t>(send(SCI_GETLINEENDPOSITION, line))};
}

QRect CodeView::rectAt(std::size_t at) const {
    return {static_cast<int>(send(SCI_POINTXFROMPOSITION, 0, at)),
            static_cast<int>(send(SCI_POINTYFROMPOSITION, 0, at)), 1, textHeight(0)};
}

std::vector<Span> CodeView::occurrences(const std::string& wanted, bool matchCase) {
    std::vector<Span> found;
    send(SCI_SETSEARCHFLAGS, matchCase ? SCFIND_MATCHCASE : 0);
    while (!wanted.empty()) {
        send(SCI_SETTARGETRANGE, found.empty() ? 0 : found.back().end, length());
        const long at = SendScintilla(SCI_SEARCHINTARGET, static_cast<uintptr_t>(wanted.size()), wanted.c_str());
        if (at < 0) {
            break;
        }
        found.push_back({static_cast<std::size_t>(at), static_cast<std::size_t>(send(SCI_GETTARGETEND))});
    }
    return found;
}

void CodeView::replaceSpan(Span span, std::string_view with) {
    send(SCI_SETTARGETRANGE, span.begin, span.end);
    SendScintilla(SCI_REPLACETARGET, static_cast<uintptr_t>(with.size()), with.empty() ? "" : with.data());
}

void CodeView::showSpan(Span span) {
    const long line = send(SCI_LINEFROMPOSITION, span.begin);
    send(SCI_ENSUREVISIBLE, line);
    const long row = send(SCI_VISIBLEFROMDOCLINE, line);
    const long rows = send(SCI_LINESONSCREEN);
    if (row < firstVisibleLine() || row >= firstVisibleLine() + rows - 1) {
        setFirstVisibleLine(static_cast<int>(std::max(row - rows / 3, 0L)));
    }
    send(SCI_SETSEL, span.end, span.begin);
    send(SCI_CHOOSECARETX);
}

void CodeView::foldToOutline() {
    inkAndFold();
    for (int line = 0; line < lines(); ++line) {
        if (send(SCI_GETFOLDPARENT, line) > 0 && (send(SCI_GETFOLDLEVEL, line) & SC_FOLDLEVELHEADERFLAG) != 0) {
            send(SCI_FOLDLINE, line, SC_FOLDACTION_CONTRACT);
            line = static_cast<int>(SendScintilla(SCI_GETLASTCHILD, static_cast<unsigned long>(line), -1L));
        }
    }
}

void CodeView::clearMark(Mark mark) {
    send(SCI_SETINDICATORCURRENT, mark);
    send(SCI_INDICATORCLEARRANGE, 0, length());
    send(SCI_MARKERDELETEALL, mark);
}

void CodeView::fillMark(Mark mark, Span span) {
    send(SCI_SETINDICATORCURRENT, mark);
    send(SCI_INDICATORFILLRANGE, span.begin, span.end - span.begin);
}

void CodeView::markFindings(const std::vector<document::Finding>& findings) {
    clearMark(ErrorMark);
    clearMark(WarningMark);
    for (const document::Finding& finding : findings) {
        const Mark mark = finding.severity == document::Severity::Error ? ErrorMark : WarningMark;
        Span span = finding.span;
        if (span.begin == span.end) { // What is missing is marked on the character before it.
            span.begin = static_cast<std::size_t>(send(SCI_POSITIONBEFORE, span.begin));
        }
        fillMark(mark, span);
        send(SCI_MARKERADD, send(SCI_LINEFROMPOSITION, span.begin), mark);
    }
}

void CodeView::markMatches(const std::vector<Span>& matches) {
    clearMark(MatchMark);
    for (const Span& match : matches) {
        fillMark(MatchMark, match);
    }
}

} // namespace gb::ui
