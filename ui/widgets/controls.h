#pragma once

#include "ui/theme/theme.h"

#include <QAction>
#include <QLabel>
#include <QToolButton>

#include <functional>
#include <string_view>

/// Small widgets in the theme's look. They treat all text as plain, since much of it is the user's.
namespace gb::ui {

inline constexpr QSize buttonIconSize(18, 18);

inline QString toQt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// For a menu item or a button, where `&` would mark a mnemonic and a tab a shortcut. A long text is cut.
QString captionText(const QString& plain, int mostPixels = 420);
/// For a tooltip, which would take anything that looks like HTML for it.
QString tipText(const QString& plain);

QFont scaledFont(double factor, QFont::Weight weight = QFont::Normal);
QFont fixedWidthFont();

/// These two pick a widget's rules in the style sheet.
void setRole(QWidget* widget, const char* role);
void setTone(QWidget* widget, Tone tone);

QLabel* makeLabel(const QString& text, Tone tone = Tone::Plain, const QFont& font = {});

/// The parts, one under another, on a panel's background. That at the index `growing` takes the spare height.
QFrame* onCard(std::initializer_list<QWidget*> parts, int growing = 0);

/// Keeps Esc from the window's shortcut, so that the widget gets the key. True if that was the event.
bool claimsEscape(QEvent* event);

struct ActionSpec {
    const char* name = ""; ///< The object name.
    QString text;
    QKeySequence shortcut;
    const char* icon = nullptr;
};

/// The shortcut works while `owner` is in sight.
QAction* makeAction(QWidget* owner, const ActionSpec& spec, const std::function<void()>& triggered = {});

/// Named after its action, with "Button" added.
QToolButton* makeButton(QAction* action, const char* role, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// A button that opens a menu of its own, as its shortcut does.
QToolButton* makeMenuButton(const ActionSpec& spec, const char* role);
/// What a picker button has picked.
void setPicked(QToolButton* picker, const QString& plain, const QString& tip = {});

} // namespace gb::ui
