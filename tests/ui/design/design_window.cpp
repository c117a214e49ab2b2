#include "tests/ui/design/design_window.h"

#include <QListWidget>

namespace gb::test {
namespace {

QString wordsOf(const QListWidgetItem* item) {
    return item->text() + " (" + item->data(Qt::AccessibleDescriptionRole).toString() + ")";
}

} // namespace

DesignWindow::DesignWindow(const Desk& desk) : OpenWindow(desk) {
    views.design->open({.files = {{desk.prices().toStdString()}}});
    window.showView("design");
    settle();
}

QStringList DesignWindow::library() const {
    QStringList rows;
    for (const QListWidgetItem* item : find<QListWidget>("libraryList")->findItems({}, Qt::MatchContains)) {
        if (!wordsOf(item).endsWith("example)")) {
            rows.append(wordsOf(item));
        }
    }
    return rows;
}

void DesignWindow::retype(const std::string& old, const std::string& typed) const {
    const std::size_t at = source().find(old);
    if (at == std::string::npos) {
        qFatal("The source has no %s", old.c_str());
    }
    document().type({at, at + old.size()}, typed);
    settle();
}

void DesignWindow::openRow(const QString& start) const {
    auto* list = find<QListWidget>("libraryList");
    for (const QListWidgetItem* item : list->findItems({}, Qt::MatchContains)) {
        if (wordsOf(item).startsWith(start)) {
            list->scrollToItem(item);
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
            settle();
            return;
        }
    }
    qFatal("The library has no %s", qPrintable(start));
}

void DesignWindow::close() {
    window.close();
    if (!QTest::qWaitFor([this] { return !window.isVisible() || QApplication::activeModalWidget(); }, 60'000)) {
        qFatal("The window neither closed nor asked");
    }
}

} // namespace gb::test
