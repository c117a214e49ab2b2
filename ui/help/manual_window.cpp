#include "ui/help/manual_window.h"

#include "ui/help/manual_page.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>

namespace gb::ui {
namespace {

constexpr QLatin1String contentsFile("README.md");

QString fileOf(const QListWidgetItem* item) {
    return item->data(Qt::UserRole).toString();
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), search_(new QLineEdit), contents_(new QListWidget), page_(new ManualPage) {
    setObjectName(QStringLiteral("manualWindow"));
    setWindowTitle(tr("Glassbox manual"));
    search_->setObjectName(QStringLiteral("manualSearch"));
    search_->setPlaceholderText(tr("Search the manual"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    contents_->setObjectName(QStringLiteral("manualContents"));
    contents_->setAccessibleName(tr("Contents"));
    contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    contents_->setFixedWidth(34 * fontMetrics().averageCharWidth());
    QAction* back =
        makeAction(this, {"manualBack", tr("Back"), tr("Alt+Left"), "previous"}, [this] { page_->goBack(); });
    makeAction(this, {"manualFind", search_->placeholderText(), QKeySequence::Find}, [this] { search_->setFocus(); });
    makeAction(this, {"manualClose", tr("Close"), QKeySequence::Cancel}, [this] { close(); });

    auto* top = new QHBoxLayout;
    top->addWidget(makeButton(back, "quiet"));
    top->addWidget(search_);
    auto* side = new QVBoxLayout;
    side->setContentsMargins(8, 8, 8, 8);
    side->addLayout(top);
    side->addWidget(contents_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addLayout(side);
    row->addWidget(page_, 1);

    listPages();
    connect(page_, &ManualPage::opened, this, [this, back](const QString& file, bool canGoBack) {
        back->setEnabled(canGoBack);
        for (int each = 0; each < contents_->count(); ++each) {
            if (fileOf(contents_->item(each)) == file) {
                contents_->setCurrentRow(each);
            }
        }
    });
    connect(contents_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr && fileOf(item) != page_->file()) {
            page_->open(QUrl(fileOf(item)));
            page_->mark(search_->text().simplified());
        }
    });
    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::search);
    resize(QSize(1'120, 820).boundedTo(screen()->availableSize() - QSize(40, 60)));
    page_->open(QUrl(contentsFile));
}

void ManualWindow::listPages() {
    QStringList files{contentsFile};
    for (const auto& link :
         QRegularExpression(QStringLiteral("\\]\\(([\\w-]+\\.md)\\)")).globalMatch(manualText(contentsFile))) {
        files.append(link.captured(1));
    }
    files.removeDuplicates();
    for (const QString& file : std::as_const(files)) {
        const QString title = manualText(file).section(u'\n', 0, 0).remove(u'#').trimmed();
        auto* item = new QListWidgetItem(title, contents_);
        item->setData(Qt::UserRole, file);
    }
}

void ManualWindow::search() {
    const QString words = search_->text().simplified();
    QListWidgetItem* chosen = nullptr;
    for (int each = 0; each < contents_->count(); ++each) {
        QListWidgetItem* item = contents_->item(each);
        const bool holds = manualText(fileOf(item)).simplified().contains(words, Qt::CaseInsensitive);
        item->setHidden(!holds);
        chosen = holds && (chosen == nullptr || fileOf(item) == page_->file()) ? item : chosen;
    }
    contents_->setCurrentItem(chosen);
    page_->mark(words);
}

void ManualWindow::restyle() {
    page_->restyle();
}

} // namespace gb::ui
