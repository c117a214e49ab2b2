#include "ui/widgets/suggestions.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>
#include <QMouseEvent>

namespace gb::ui {
namespace {

/// Qt passes on the click that closes a popup only on Windows.
class ClickThroughCompleter final : public QCompleter {
public:
    using QCompleter::QCompleter;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::MouseButtonPress || watched == widget() || watched != popup()) {
            return QCompleter::eventFilter(watched, event);
        }
        const auto& press = *static_cast<QMouseEvent*>(event);
        if (press.button() != Qt::LeftButton || popup()->rect().contains(press.position().toPoint())) {
            return QCompleter::eventFilter(watched, event);
        }
        popup()->setAttribute(Qt::WA_NoMouseReplay);
        popup()->hide();
        const QWidget* window = widget()->window();
        QWidget* aimedAt = window->childAt(window->mapFromGlobal(press.globalPosition().toPoint()));
        if (aimedAt != nullptr && (aimedAt->focusPolicy() & Qt::ClickFocus) != 0) {
            aimedAt->setFocus(Qt::MouseFocusReason);
        }
        if (auto* button = qobject_cast<QAbstractButton*>(aimedAt)) {
            QMetaObject::invokeMethod(button, &QAbstractButton::click, Qt::QueuedConnection);
        }
        return true;
    }
};

} // namespace

void suggestWords(QLineEdit* field, const QStringList& words) {
    delete field->completer();
    auto* completer = new ClickThroughCompleter(words, field);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    field->setCompleter(completer);
}

void suggestZones(QLineEdit* field) {
    suggestWords(field, {"ny+7", "UTC", "Europe/Athens", "Europe/London", "Europe/Prague", "America/New_York"});
}

} // namespace gb::ui
