#include "ui/widgets/banner.h"

#include "core/workspace/log_file.h"
#include "ui/widgets/controls.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QScrollBar>

namespace gb::ui {

Banner::Banner(const char* name, Tone tone, QStringList links)
    : links_(std::move(links)),
      tone_(tone),
      sign_(makeLabel({})),
      sheet_(new Sheet("text", tone == Tone::Down ? tr("Error") : tr("Notice"))) {
    setObjectName(QLatin1String(name));
    setRole(this, "banner");
    setTone(this, tone);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    sign_->setContentsMargins(0, 5, 0, 0);
    QAction* dismiss = makeAction(this, {"dismiss", tr("Dismiss"), {}, "close"}, [this] { hide(); });
    auto* corner = new QVBoxLayout;
    corner->setContentsMargins(0, 3, 0, 0);
    corner->addWidget(makeButton(dismiss, "tiny"), 0, Qt::AlignTop);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 2, 6, 2);
    row->setSpacing(2);
    row->addWidget(sign_, 0, Qt::AlignTop);
    row->addWidget(sheet_, 1);
    row->addLayout(corner);

    sheet_->document()->setDocumentMargin(6);
    connect(sheet_->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) {
                sheet_->setFixedHeight(std::min(qCeil(size.height()) + 1, 8 * fontMetrics().height()));
            });
    connect(sheet_, &Sheet::linkClicked, this, &Banner::linkClicked);
    hide();
}

void Banner::showSentences(const QStringList& sentences) {
    summary_.clear();
    sentences_ = sentences;
    restyle();
    setVisible(!sentences.empty());
}

void Banner::showProblem(const QString& summary, const Problem& problem) {
    const auto describe = [](const Problem& each) {
        QString place = toQt(each.file);
        if (each.line > 0) {
            const QString line = QString::number(each.line);
            place = each.column > 0 ? tr("%1, line %2, column %3").arg(place, line, QString::number(each.column))
                                    : tr("%1, line %2").arg(place, line);
        }
        return (place + u'\n' + toQt(each.cause) + u' ' + toQt(each.remedy)).trimmed();
    };
    workspace::logLine(summary.toStdString() + " " + problem.describe());
    summary_ = summary;
    sentences_ = {describe(problem)};
    for (const Problem& other : problem.others) {
        sentences_.append(describe(other));
    }
    restyle();
    sheet_->verticalScrollBar()->setValue(0);
    show();
}

void Banner::restyle() {
    Page page(links_);
    if (!summary_.isEmpty()) {
        page.heading(summary_, tone_);
    }
    for (const QString& sentence : std::as_const(sentences_)) {
        page.sentence(sentence);
    }
    sheet_->setPage(page);
    sign_->setPixmap(themedIcon(QStringLiteral("warning"), tone_).pixmap(QSize(16, 16), devicePixelRatioF()));
}

} // namespace gb::ui
