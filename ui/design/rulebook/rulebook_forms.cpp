#include "ui/design/rulebook/rulebook_forms.h"

#include "ui/design/inspector/section.h"
#include "ui/design/rulebook/rulebook_page.h"
#include "ui/design/source/editing_keys.h"
#include "ui/widgets/retire.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QUndoStack>

namespace gb::ui {
namespace {

const std::array<std::vector<std::string_view>, 5>& keysByRulebookTab() {
    static const std::array<std::vector<std::string_view>, 5> keys{{{"entry_timeframe", "bias", "meta"},
                                                                    {"environment"},
                                                                    {"entry_models"},
                                                                    {"patterns", "levels"},
                                                                    {"risk", "orders"}}};
    return keys;
}

} // namespace

RulebookForms::RulebookForms(PlaybookDocument& document)
    : document_(document),
      tabs_(new QTabBar),
      scroll_(new QScrollArea),
      notice_(makeParagraph(tr("The forms wait until the source is valid YAML."), Tone::Warning)) {
    setObjectName(QStringLiteral("rulebookForms"));
    setAccessibleName(tr("Inspector"));
    tabs_->setObjectName(QStringLiteral("rulebookTabs"));
    tabs_->setAccessibleName(tr("Parts of the rulebook"));
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    for (const QString& title : {tr("Rulebook"), tr("Hours"), tr("Models"), tr("Patterns"), tr("Risk")}) {
        tabs_->addTab(title);
    }
    notice_->setObjectName(QStringLiteral("rulebookNotice"));
    notice_->setMargin(8);
    setRole(scroll_, "form");
    scroll_->setWidgetResizable(true);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll_->setFocusPolicy(Qt::ClickFocus);
    auto* holder = new QWidget;
    setRole(holder, "form");
    (new QVBoxLayout(holder))->setContentsMargins({});
    scroll_->setWidget(holder);
    holder->setAutoFillBackground(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* part : std::initializer_list<QWidget*>{tabs_, scroll_, notice_}) {
        column->addWidget(part);
    }

    connect(tabs_, &QTabBar::currentChanged, this, [this] {
        rebuild();
        scroll_->verticalScrollBar()->setValue(0);
    });
    connect(&document, &PlaybookDocument::findingsChanged, this, &RulebookForms::follow);
    connect(&document, &PlaybookDocument::selectionChanged, this, [this](const QObject* origin) {
        if (page_ != nullptr && (origin == nullptr || qobject_cast<const RulebookPage*>(origin) == nullptr)) {
            showSelection();
        }
    });
    follow();
}

RulebookForms::~RulebookForms() {
    dropPage();
}

void RulebookForms::follow() {
    if (!document_.isRulebook()) {
        dropPage();
        return;
    }
    if (page_ == nullptr || page_->isOutdated()) {
        rebuild();
    } else {
        page_->refresh();
    }
    notice_->setVisible(!document_.parses());
    scroll_->widget()->setEnabled(document_.parses());
}

void RulebookForms::dropPage() {
    if (page_ == nullptr) {
        return;
    }
    // Losing the focus must not reach a document that has moved on, or is gone.
    for (QObject* field : page_->findChildren<QObject*>(Qt::FindDirectChildrenOnly)) {
        field->disconnect(page_);
    }
    if (page_->isAncestorOf(window()->focusWidget())) {
        scroll_->setFocus();
    }
    retire(std::exchange(page_, nullptr));
}

void RulebookForms::rebuild() {
    dropPage();
    page_ = new RulebookPage(document_, keysByRulebookTab().at(tabs_->currentIndex()), scroll_->widget());
    scroll_->widget()->layout()->addWidget(page_);
    page_->show();
}

void RulebookForms::showSelection() {
    const std::vector<std::string> steps = document::pointerSteps(document_.selection());
    for (int tab = 0; tab < tabs_->count() && !steps.empty(); ++tab) {
        if (std::ranges::count(keysByRulebookTab().at(tab), steps.front()) > 0) {
            tabs_->setCurrentIndex(tab);
        }
    }
    // Heights that depend on widths take a few rounds.
    for (int round = 0; round < 4; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    if (const QWidget* field = page_->fieldAt(document_.selection())) {
        scroll_->ensureVisible(0, field->geometry().center().y(), 0, 70);
    }
}

void RulebookForms::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Undo)) {
        document_.undoStack().undo();
    } else if (asksForRedo(*event)) {
        document_.undoStack().redo();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void RulebookForms::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && page_ != nullptr) {
        page_->refresh();
    }
}

} // namespace gb::ui
