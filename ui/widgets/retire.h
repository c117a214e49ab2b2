#pragma once

#include <QLayout>
#include <QWidget>

#include <memory>

namespace gb::ui {

/// Hides a widget that may be sending the present signal, and deletes it later. No name finds it meanwhile.
inline void retire(QWidget* widget) {
    widget->hide();
    widget->setObjectName({});
    for (QObject* child : widget->findChildren<QObject*>()) {
        child->setObjectName({});
    }
    widget->deleteLater();
}

/// Empties a layout that holds only widgets.
inline void retireAll(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        retire(item->widget());
    }
}

} // namespace gb::ui
