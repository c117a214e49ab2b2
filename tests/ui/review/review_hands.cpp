#include "tests/ui/review/review_hands.h"

#include "ui/review/trades_model.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QTableView>

namespace gb::test {

QString tradeCell(const OpenWindow& app, int row, int column) {
    return app.find<QTableView>("tradesTable")->model()->index(row, column).data().toString();
}

void clickTrade(const OpenWindow& app, int row) {
    auto* table = app.find<QTableView>("tradesTable");
    const QModelIndex index = table->model()->index(row, ui::TradesModel::Entry);
    table->scrollTo(index);
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(index).center());
    app.settle();
}

void clickCandle(const OpenWindow& app, std::size_t bar) {
    charts::CandleChart& chart = app.chart();
    chart.revealTime(chart.state().scene->bars().time[bar]);
    const QPointF candle(chart.frame().xOfBar(bar), chart.frame().price().rect.top() + 2);
    QTest::mouseClick(&chart, Qt::LeftButton, {}, candle.toPoint());
    app.settle();
}

void trigger(const OpenWindow& app, const char* action, int times) {
    for (int time = 0; time < times; ++time) {
        app.find<QAction>(action)->trigger();
    }
    app.settle();
}

void chooseInDialog(const OpenWindow& app, const char* action, const QString& path) {
    app.find<QAction>(action)->trigger();
    auto* dialog = app.window.findChild<QFileDialog*>();
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog)->accept();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    app.settle();
}

std::string conversation(const OpenWindow& app) {
    const auto* list = app.find<QListWidget>("conversationList");
    QStringList rows;
    for (int row = 0; row < list->count(); ++row) {
        rows.append(list->item(row)->text());
    }
    return rows.join('\n').toStdString();
}

} // namespace gb::test
