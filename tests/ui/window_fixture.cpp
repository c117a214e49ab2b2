#include "tests/ui/window_fixture.h"

#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QTextBrowser>

namespace gb::test {

QString Desk::write(const QString& name, const QByteArray& content) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
        qFatal("Cannot write %s", qPrintable(name));
    }
    return path(name);
}

QByteArray Desk::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString Desk::playbook(const QByteArray& name, const QByteArray& lowestPrice) const {
    QByteArray text = R"({"$schema": "playbook-v1", "id": "hourly", "name": "NAME", "symbols": ["XAUUSD"],
"indicators": [{"id": "average", "name": "SMA", "timeframe": "H1", "params": {"period": 2}}],
"initial_phase": "NAME", "risk": {"max_daily_trades": 3},
"phases": {
  "NAME": {"evaluate_on": ["H1"], "transitions": [{"to": "open",
    "conditions": {"type": "AND", "rules": [{"left": "ind.average.value", "operator": ">", "right": "LOWEST"}]},
    "actions": [{"open_trade": {"direction": "BUY", "sl": {"expr": "_price - 5"}, "tp": {"expr": "_price + 9"}}}]}]},
  "open": {"evaluate_on": ["H1"], "transitions": [],
    "timeout": {"bars": 3, "timeframe": "H1", "to": "NAME", "close": true}}}})";
    return write("playbook.json", text.replace("NAME", name).replace("LOWEST", lowestPrice));
}

QString Desk::prices(const QString& name) const {
    constexpr UtcSeconds start = 1'704'672'000;
    QString text = "time,open,high,low,close,volume,spread\n";
    for (int hour = 0; hour < 120; ++hour) {
        text += QString("%1,%2.00,%3.50,%4.50,%3.00,100,10\n")
                    .arg(QString::fromStdString(isoTime(start + hour * secondsPerHour)))
                    .arg(2'000 + hour)
                    .arg(2'001 + hour)
                    .arg(1'999 + hour);
    }
    return write(name, text.toUtf8());
}

OpenWindow::OpenWindow(const Desk& desk)
    : preferences(desk.folder()), window(preferences), views(ui::addViews(window)), review(views.review) {
    window.resize(1'366, 768);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) {
        qFatal("The window did not open");
    }
}

std::string OpenWindow::text(const QString& name) const {
    auto* widget = find<QWidget>(name);
    if (const auto* label = qobject_cast<QLabel*>(widget)) {
        return label->text().toStdString();
    }
    const auto* sheet = qobject_cast<QTextBrowser*>(widget);
    return (sheet != nullptr ? sheet : widget->findChild<QTextBrowser*>())->toPlainText().toStdString();
}

void OpenWindow::drop(const QStringList& paths) {
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
    QMimeData files;
    files.setUrls(urls);
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, Qt::NoModifier);
    QCoreApplication::sendEvent(&window, &enter);
    QDropEvent release({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, Qt::NoModifier);
    QCoreApplication::sendEvent(&window, &release);
    settle();
}

void OpenWindow::click(const QString& button) const {
    QTest::mouseClick(find<QAbstractButton>(button), Qt::LeftButton);
    settle();
}

void OpenWindow::enter(const QString& flag, const QString& typed) const {
    auto* edit = find<QLineEdit>(flag);
    edit->selectAll();
    QTest::keyClick(edit, Qt::Key_Delete);
    QTest::keyClicks(edit, typed);
    QTest::keyClick(edit, Qt::Key_Return);
    settle();
}

void OpenWindow::settle() const {
    if (!QTest::qWaitFor([this] { return !window.jobs().busy(); }, 120'000)) {
        qFatal("A job never ended");
    }
    QCoreApplication::processEvents();
}

} // namespace gb::test
