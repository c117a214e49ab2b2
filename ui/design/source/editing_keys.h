#pragma once

#include <QKeyEvent>

/// The keys that mean the same in the source and in the inspector's fields.
namespace gb::ui {

inline bool asksForFix(const QKeyEvent& key) {
    return key.keyCombination() == (Qt::CTRL | Qt::Key_Period) || key.keyCombination() == (Qt::ALT | Qt::Key_Return);
}

inline bool asksForSuggestions(const QKeyEvent& key) {
    return key.keyCombination() == (Qt::CTRL | Qt::Key_Space);
}

/// Both of the usual keys, whichever the platform prefers.
inline bool asksForRedo(const QKeyEvent& key) {
    return key.matches(QKeySequence::Redo) || key.keyCombination() == (Qt::CTRL | Qt::Key_Y) ||
           key.keyCombination() == (Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
}

/// Whether typing it should bring up suggestions unasked.
inline bool invitesSuggestions(const QKeyEvent& key) {
    const QString typed = key.text();
    return typed.size() == 1 && (typed.front().isLetterOrNumber() || QStringLiteral("_.'\"").contains(typed));
}

} // namespace gb::ui
