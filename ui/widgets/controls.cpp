#include "ui/widgets/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QMenu>
#include <QStyle>

namespace gb::ui {
namespace {

QString withShortcut(const ActionSpec& spec) {
    return spec.shortcut.isEmpty()
               ? spec.text
               : QStringLiteral("%1 (%2)").arg(spec.text, spec.shortcut.toString(QKeySequence::NativeText));
}

QToolButton* plainButton(const QString& name, const QString& accessibleName, const char* role) {
    auto* button = new QToolButton;
    button->setObjectName(name + QStringLiteral("Button"));
    button->setAccessibleName(accessibleName);
    button->setIconSize(std::string_view(role) == "tiny" ? QSize(15, 15) : buttonIconSize);
    button->setFocusPolicy(Qt::TabFocus);
    setRole(button, role);
    return button;
}

} // namespace

QString captionText(const QString& plain, int mostPixels) {
    constexpr qsizetype mostCharacters = 500;
    return QFontMetrics(QApplication::font())
        .elidedText(plain.left(mostCharacters).simplified(), Qt::ElideMiddle, mostPixels)
        .replace(u'&', QStringLiteral("&&"));
}

QString tipText(const QString& plain) {
    constexpr qsizetype mostCharacters = 2'000;
    return plain.isEmpty() ? plain
                           : QStringLiteral("<p style='white-space:pre-wrap'>%1</p>")
                                 .arg(plain.left(mostCharacters).toHtmlEscaped());
}

QFont scaledFont(double factor, QFont::Weight weight) {
    QFont font = QApplication::font();
    if (font.pointSizeF() > 0) {
        font.setPointSizeF(font.pointSizeF() * factor);
    }
    font.setWeight(weight);
    return font;
}

QFont fixedWidthFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // Qt's choice on Windows, whose hairlines fade on a dark background.
    if (font.family() == u"Courier New" && QFontDatabase::hasFamily(QStringLiteral("Consolas"))) {
        font.setFamily(QStringLiteral("Consolas"));
    }
    font.setStyleHint(QFont::Monospace);
    return font;
}

void setRole(QWidget* widget, const char* role) {
    widget->setProperty("role", QLatin1String(role));
}

void setTone(QWidget* widget, Tone tone) {
    static constexpr std::array names{"plain", "dim", "accent", "up", "down", "warning"};
    const QString name = QLatin1String(names[static_cast<std::size_t>(tone)]);
    if (widget->property("tone") == name) {
        return; // Styling again is slow enough to be felt on each keystroke.
    }
    widget->setProperty("tone", name);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

QLabel* makeLabel(const QString& text, Tone tone, const QFont& font) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(font);
    setTone(label, tone);
    return label;
}

QFrame* onCard(std::initializer_list<QWidget*> parts, int growing) {
    auto* card = new QFrame;
    setRole(card, "card");
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(2, 3, 2, 3);
    inside->setSpacing(0);
    for (QWidget* part : parts) {
        inside->addWidget(part);
    }
    inside->setStretch(growing, 1);
    return card;
}

bool claimsEscape(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) {
        return false;
    }
    event->accept();
    return true;
}

QAction* makeAction(QWidget* owner, const ActionSpec& spec, const std::function<void()>& triggered) {
    auto* action = new QAction(spec.text, owner);
    action->setObjectName(QLatin1String(spec.name));
    action->setShortcut(spec.shortcut);
    action->setToolTip(withShortcut(spec));
    if (spec.icon != nullptr) {
        action->setIcon(themedIcon(QLatin1String(spec.icon)));
        action->setIconVisibleInMenu(false);
    }
    if (triggered) {
        QObject::connect(action, &QAction::triggered, owner, triggered);
    }
    owner->addAction(action);
    return action;
}

QToolButton* makeButton(QAction* action, const char* role, Qt::ToolButtonStyle style) {
    QToolButton* button = plainButton(action->objectName(), action->text(), role);
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    return button;
}

QToolButton* makeMenuButton(const ActionSpec& spec, const char* role) {
    QToolButton* button = plainButton(QLatin1String(spec.name), spec.text, role);
    auto* menu = new QMenu(spec.text, button);
    menu->setObjectName(QLatin1String(spec.name) + QStringLiteral("Menu"));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setShortcut(spec.shortcut);
    button->setToolTip(withShortcut(spec));
    if (spec.icon != nullptr) {
        button->setIcon(
            themedIcon(QLatin1String(spec.icon), std::string_view(role) == "picker" ? Tone::Dim : Tone::Plain));
    }
    return button;
}

void setPicked(QToolButton* picker, const QString& plain, const QString& tip) {
    const QKeySequence shortcut = picker->shortcut(); // Setting the text clears it.
    const bool hasIcon = !picker->icon().isNull();
    picker->setToolButtonStyle(hasIcon ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonTextOnly);
    picker->setText((hasIcon ? QStringLiteral(" ") : QString()) + captionText(plain, 180));
    picker->setShortcut(shortcut);
    picker->setAccessibleDescription(plain);
    const QString purpose = withShortcut({.text = picker->accessibleName(), .shortcut = shortcut});
    picker->setToolTip(tipText(tip.isEmpty() ? purpose : purpose + u'\n' + tip));
}

} // namespace gb::ui
