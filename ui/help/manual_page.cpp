#include "ui/help/manual_page.h"

#include "ui/widgets/controls.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QFile>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace gb::ui {
namespace {

constexpr int pageMargin = 24;

/// As GitHub makes it, so that one link serves both.
QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped(QStringLiteral("[^\\w -]"), QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

/// Calls `change` with a cursor over each run of like characters, after all have been found.
void forEachRun(QTextDocument& document, const std::function<void(QTextCursor&, QTextCharFormat)>& change) {
    std::vector<std::pair<QTextCursor, QTextCharFormat>> runs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto each = block.begin(); !each.atEnd(); ++each) {
            QTextCursor cursor(&document);
            cursor.setPosition(each.fragment().position());
            cursor.setPosition(each.fragment().position() + each.fragment().length(), QTextCursor::KeepAnchor);
            runs.emplace_back(cursor, each.fragment().charFormat());
        }
    }
    QTextCursor whole(&document);
    whole.beginEditBlock();
    for (auto& [cursor, format] : runs) {
        change(cursor, format);
    }
    whole.endEditBlock();
}

void styleBlocks(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(format.headingLevel() == 1 ? 0 : 22);
            format.setBottomMargin(8);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(colors().background);
            format.setNonBreakableLines(false);
        }
        format.setLineHeight(2, QTextBlockFormat::LineDistanceHeight);
        cursor.setBlockFormat(format);
    }
}

void styleTables(const QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderCollapse(true);
            format.setBorderBrush(colors().line);
            format.setCellSpacing(0);
            format.setCellPadding(6);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

} // namespace

QString manualText(const QString& file) {
    QFile page(manualFolder + file);
    return file.endsWith(u".md") && page.open(QIODevice::ReadOnly) ? QString::fromUtf8(page.readAll()) : QString();
}

ManualPage::ManualPage() {
    setObjectName(QStringLiteral("manualPage"));
    setAccessibleName(tr("Page"));
    setFrameShape(QFrame::NoFrame);
    setFont(scaledFont(1.08));
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        std::ignore = link.scheme() == u"https" ? QDesktopServices::openUrl(link) : open(link);
    });
}

bool ManualPage::open(const QUrl& link) {
    const QString file = link.path().isEmpty() ? file_ : link.path();
    if (manualText(file).isEmpty()) {
        return false;
    }
    if (!file_.isEmpty()) {
        earlier_.push_back({file_, verticalScrollBar()->value()});
    }
    load(file);
    return !link.hasFragment() || scrollToHeading(link.fragment());
}

void ManualPage::goBack() {
    if (!earlier_.empty()) {
        const Place place = earlier_.back();
        earlier_.pop_back();
        load(place.file);
        verticalScrollBar()->setValue(place.scrolled);
    }
}

void ManualPage::restyle() {
    const int scrolled = verticalScrollBar()->value();
    load(file_);
    verticalScrollBar()->setValue(scrolled);
}

void ManualPage::load(const QString& file) {
    file_ = file;
    setExtraSelections({});
    setMarkdown(manualText(file));
    QTextCursor whole(document());
    whole.beginEditBlock();
    styleBlocks(*document());
    styleTables(*document());
    fitPictures();
    whole.endEditBlock();
    document()->setDocumentMargin(pageMargin);
    std::ignore = document()->size(); // Lays all of it out, so that it can be scrolled at once.
    verticalScrollBar()->setValue(0);
    emit opened(file_, !earlier_.empty());
}

void ManualPage::fitPictures() {
    const int room = width() - 2 * pageMargin - verticalScrollBar()->sizeHint().width() - 4;
    forEachRun(*document(), [&](QTextCursor& cursor, const QTextCharFormat& format) {
        if (QTextImageFormat picture = format.toImageFormat(); picture.isValid()) {
            const QImage whole(manualFolder + picture.name());
            const int pixels = std::clamp(qRound(room * devicePixelRatioF()), 1, std::max(whole.width(), 1));
            document()->addResource(QTextDocument::ImageResource, QUrl(picture.name()),
                                    whole.scaledToWidth(pixels, Qt::SmoothTransformation));
            picture.setWidth(pixels / devicePixelRatioF());
            cursor.setCharFormat(picture);
        }
    });
}

bool ManualPage::scrollToHeading(const QString& anchor) {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor) {
            verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()) - 8);
            return true;
        }
    }
    return false;
}

void ManualPage::mark(const QString& words) {
    QTextCharFormat marked;
    marked.setBackground(colors().warning);
    marked.setForeground(colors().panel);
    QList<ExtraSelection> found;
    for (QTextCursor each = document()->find(words); !each.isNull(); each = document()->find(words, each)) {
        found.append({each, marked});
    }
    setExtraSelections(found);
    if (!found.empty()) {
        QScrollBar* bar = verticalScrollBar();
        bar->setValue(bar->value() + cursorRect(found.front().cursor).top() - height() / 4);
    }
}

void ManualPage::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

} // namespace gb::ui
