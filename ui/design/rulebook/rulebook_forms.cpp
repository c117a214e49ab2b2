#include "ui/design/rulebook/rulebook_forms.h"

#include "ui/design/inspector/section.h"
#include "ui/design/rulebook/rulebook_page.h"
#include "ui/widgets/retire.h"

#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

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
    : FormPane(document.undoStack(), nullptr),
      document_(document),
      notice_(makeParagraph(tr("The forms wait until the source is valid YAML."), Tone::Warning)) {
    setObjectName(QStringLiteral("rulebookForms"));
    setAccessibleName(tr("Inspector"));
    tabs()->setObjectName(QStringLiteral("rulebookTabs"));
    tabs()->setAccessibleName(tr("Parts of the rulebook"));

    for (const QString& title : {tr("Rulebook"), tr("Hours"), tr("Models"), tr("Patterns"), tr("Risk")}) {
        tabs()->addTab(title);
    }
    notice_->setObjectName(QStringLiteral("rulebookNotice"));
    notice_->setMargin(8);
    stack({tabs(), area(), notice_});

    connect(tabs(), &QTabBar::currentChanged, this, [this] {
        rebuild();
        area()->verticalScrollBar()->setValue(0);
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
    area()->widget()->setEnabled(document_.parses());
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
        area()->setFocus();
    }
    retire(std::exchange(page_, nullptr));
}

void RulebookForms::rebuild() {
    dropPage();
    page_ = new RulebookPage(document_, keysByRulebookTab().at(tabs()->currentIndex()), area()->widget());
    showForm(page_);
}

void RulebookForms::showSelection() {
    const std::vector<std::string> steps = document::pointerSteps(document_.selection());
    for (int tab = 0; tab < tabs()->count() && !steps.empty(); ++tab) {
        if (std::ranges::count(keysByRulebookTab().at(tab), steps.front()) > 0) {
            tabs()->setCurrentIndex(tab);
        }
    }
    settleLayout();
    if (const QWidget* field = page_->fieldAt(document_.selection())) {
        scrollTo(*field);
    }
}

void RulebookForms::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && page_ != nullptr) {
        page_->refresh();
    }
}

} // namespace gb::ui
