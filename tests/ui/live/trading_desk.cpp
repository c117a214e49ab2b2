#include "tests/ui/live/trading_desk.h"

#include "tests/support/builders.h"
#include "ui/live/live_view.h"
#include "ui/live/market_picker.h"
#include "ui/live/trading/positions_panel.h"

#include <QComboBox>
#include <QLineEdit>

namespace gb::test {
namespace {

constexpr int deskPatienceMilliseconds = 60'000;

QString holdingText(const QString& kind, double lots, double stop, double target) {
    return QString("%1 %2 %3 %4")
        .arg(kind, QString::number(lots, 'f', 2), stop > 0 ? QString::number(stop, 'f', 2) : "none",
             target > 0 ? QString::number(target, 'f', 2) : "–");
}

} // namespace

LiveWindow::LiveWindow(const Desk& desk) : OpenWindow(desk) {
    window.showView("live");
}

const live::Status& LiveWindow::status() const {
    return views.live->desk().status();
}

void LiveWindow::await(const char* what, const std::function<bool()>& done) const {
    if (!QTest::qWaitFor(done, deskPatienceMilliseconds)) {
        qFatal("Never came: %s\n%s\n%s\n%s", what, text("liveTrouble").c_str(), text("liveErrorBanner").c_str(),
               text("ticketVerdict").c_str());
    }
}

void LiveWindow::awaitText(const QString& name, const std::string& part) const {
    await(part.c_str(), [&] { return text(name).find(part) != std::string::npos; });
}

void LiveWindow::awaitMarket() const {
    await("candles and a price", [this] {
        const auto& quotes = status().quotes;
        return candles()->showsBars() && status().balance && !quotes.empty() && quotes[0].isWarm && !quotes[0].stale;
    });
}

void LiveWindow::type(const QString& field, const QString& text) const {
    auto* edit = find<QLineEdit>(field);
    edit->selectAll();
    QTest::keyClick(edit, Qt::Key_Delete);
    QTest::keyClicks(edit, text);
}

void LiveWindow::press(const QString& button) const {
    await(qPrintable(button), [&] {
        const auto* found = window.findChild<QAbstractButton*>(button);
        return found != nullptr && found->isEnabled();
    });
    QTest::mouseClick(find<QAbstractButton>(button), Qt::LeftButton);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void LiveWindow::sendOrder(const QString& lots, const QString& stop, const QString& target) const {
    press("byLotsButton");
    type("ticketSize", lots);
    type("ticketStop", stop);
    type("ticketTarget", target);
    press("sendOrderButton");
    awaitText("ticketVerdict", "Done");
}

void LiveWindow::arm(const QString& file, int autonomy) {
    drop({file});
    find<QComboBox>("armAutonomy")->setCurrentIndex(autonomy);
    press("dialogGoButton");
}

void LiveWindow::clickCell(int row, int column) const {
    const auto* table = find<ui::DeskTable>("positionsTable");
    await("the broker's answer", [&] { return table->rows().at(row).cells.at(column).tone == ui::Tone::Plain; });
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(table->model()->index(row, column)).center());
}

const std::vector<ui::DeskTable::Row>& LiveWindow::rows(const char* table) const {
    return find<ui::DeskTable>(table)->rows();
}

QString LiveWindow::shownHoldings() const {
    using Column = ui::PositionsPanel;
    QStringList all;
    for (const auto& [key, cells] : rows("positionsTable")) {
        all.append(QStringList{cells[Column::Kind].text, cells[Column::Lots].text, cells[Column::Stop].text,
                               cells[Column::Target].text}
                       .join(u' '));
    }
    all.sort();
    return all.join("; ");
}

QPoint LiveWindow::pointAt(double price) const {
    candles()->repaint();
    const charts::Pane& pane = candles()->frame().price();
    return QPointF(pane.rect.right() - 30, pane.yOf(price)).toPoint();
}

TerminalOnClock::TerminalOnClock()
    : terminal({[] {
                   // A wide first candle gives the chart a scale from 1960 to 2040.
                   std::vector<Candle> candles = flatAt(std::vector<double>(16, 2'000));
                   candles[1] = {2'000, 2'040, 1'960, 2'000};
                   return hourly(candles, 20);
               }()},
               hourAt(2) + 1'800, {"a-token-for-tests-only", commandPort_.number(), eventPort_.number()}) {
    clock_->now = terminal.server.now();
    terminal.start();
    QObject::connect(&timer_, &QTimer::timeout, &timer_, [this] {
        constexpr int readingsInTurn = 4;
        if (clock_->readings >= readingsInTurn) {
            clock_->readings = 0;
            step(30);
        }
    });
    timer_.start(10);
}

workspace::LiveOptions TerminalOnClock::options(const QString& folder) {
    return {.folder = folder.toStdString(),
            .token = terminal.inputs.token,
            .commandPort = commandPort_.number(),
            .eventPort = eventPort_.number(),
            .zone = "UTC",
            .base = Timeframe::H1,
            .now = [clock = clock_] {
                ++clock->readings;
                return clock->now.load();
            }};
}

void TerminalOnClock::step(terminal::Millis millis) {
    terminal.server.advanceTo(terminal.server.now() + millis);
    clock_->now = terminal.server.now();
    if (bid_) {
        terminal.server.quote("XAUUSD", *bid_);
    }
    terminal.runTimer();
}

void TerminalOnClock::holdBid(double bid) {
    terminal.server.instrument("XAUUSD").stalled = true;
    bid_ = bid;
}

void TerminalOnClock::leapTo(UtcSeconds time) {
    if (std::exchange(bid_, std::nullopt)) {
        terminal.server.instrument("XAUUSD").stalled = false;
    }
    step(time * 1'000 - terminal.server.now());
}

QString TerminalOnClock::holdings() {
    QStringList all;
    for (const terminal::Position& each : account().positions) {
        all.append(holdingText(each.sign > 0 ? "Buy" : "Sell", each.lots, each.stop, each.target));
    }
    for (const auto& [ticket, order, state, done] : account().orders) {
        const bool isLimit = order.type == mql::ORDER_TYPE_BUY_LIMIT || order.type == mql::ORDER_TYPE_SELL_LIMIT;
        const QString kind =
            QString(terminal::signOf(order.type) > 0 ? "Buy" : "Sell") + (isLimit ? " limit" : " stop");
        all.append(holdingText(kind, order.volume, order.sl, order.tp));
    }
    all.sort();
    return all.join("; ");
}

TradingDesk::TradingDesk(mql::ENUM_ACCOUNT_TRADE_MODE kind) {
    broker.account().kind = kind;
    app.views.live->markets().start(ui::MarketPicker::Market::Terminal,
                                    [options = broker.options(desk.folder())](
                                        const Progress&) -> Result<workspace::LiveOptions> { return options; });
    app.awaitMarket();
    // The bar that closed last comes a moment after the history.
    app.await("the wide candle", [this] { return app.candles()->state().scene->bars().size() > 2; });
}

void TradingDesk::openBar(int hour) {
    const UtcSeconds opening = hourAt(hour);
    broker.leapTo(opening - 4);
    app.await("the next bar", [&] { return app.status().now > opening * 1'000 + 500; });
}

bool TradingDesk::bothHold(const QString& holdings) {
    return QTest::qWaitFor([&] { return broker.holdings() == holdings && app.shownHoldings() == holdings; },
                           deskPatienceMilliseconds / 3);
}

} // namespace gb::test
