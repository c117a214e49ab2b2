#pragma once

#include "tests/support/terminal/rig.h"
#include "tests/ui/window_fixture.h"
#include "ui/live/chart/level_lines.h"
#include "ui/live/desk_table.h"
#include "ui/live/live_desk.h"

#include <atomic>

namespace gb::test {

/// The window on Live, with the waits and gestures that its tests share.
class LiveWindow : public OpenWindow {
public:
    explicit LiveWindow(const Desk& desk);

    [[nodiscard]] const live::Status& status() const;
    /// It ends the program if a minute is not enough.
    void await(const char* what, const std::function<bool()>& done) const;
    void awaitText(const QString& name, const std::string& part) const;
    /// The first chart has its candles, and the ticket a price.
    void awaitMarket() const;
    void type(const QString& field, const QString& text) const;
    /// Once it is enabled.
    void press(const QString& button) const;
    /// Fills the ticket, sized in lots, and waits for the answer.
    void sendOrder(const QString& lots, const QString& stop, const QString& target = {}) const;
    /// `autonomy` is the place in the dialog's list.
    void arm(const QString& file, int autonomy);
    /// In the table of positions.
    void clickCell(int row, int column) const;

    [[nodiscard]] const std::vector<ui::DeskTable::Row>& rows(const char* table) const;
    /// Each row as `side lots stop target`, joined by semicolons.
    [[nodiscard]] QString shownHoldings() const;
    [[nodiscard]] charts::CandleChart* candles() const { return find<charts::CandleChart>("liveCandles"); }
    [[nodiscard]] ui::LevelLines& lines() const { return *candles()->findChild<ui::LevelLines*>(); }
    /// On the first chart, clear of the labels.
    [[nodiscard]] QPoint pointAt(double price) const;
};

/// Gold at 2000 with a spread of 0.20, on hourly bars from half past two, in a simulated terminal on real sockets.
/// Its clock moves only as the live engine turns, so a busy machine loses no link.
class TerminalOnClock {
public:
    TerminalOnClock();

    [[nodiscard]] workspace::LiveOptions options(const QString& folder);
    [[nodiscard]] terminal::Account& account() { return terminal.server.account; }
    /// As `LiveWindow::shownHoldings` writes them.
    [[nodiscard]] QString holdings();
    /// The Bid stays there until the next leap.
    void holdBid(double bid);
    void leapTo(UtcSeconds time);

private:
    struct Clock {
        std::atomic<terminal::Millis> now;
        std::atomic<int> readings;
    };

    void step(terminal::Millis millis);

    terminal::ReservedPort commandPort_;
    terminal::ReservedPort eventPort_;
    std::shared_ptr<Clock> clock_ = std::make_shared<Clock>();
    std::optional<double> bid_;
    QTimer timer_;

public:
    terminal::Terminal terminal;
};

/// The window, linked to such a terminal.
struct TradingDesk {
    explicit TradingDesk(mql::ENUM_ACCOUNT_TRADE_MODE kind = mql::ACCOUNT_TRADE_MODE_DEMO);

    LiveWindow* operator->() { return &app; }
    /// Goes on to the opening of that hour's bar.
    void openBar(int hour);
    /// Both the terminal and the screen come to hold this.
    [[nodiscard]] bool bothHold(const QString& holdings);

    Desk desk;
    TerminalOnClock broker;
    LiveWindow app{desk};
};

} // namespace gb::test

#define VERIFY_BOTH_HOLD(trading, expected)                                                                            \
    QVERIFY2((trading).bothHold(expected),                                                                             \
             qPrintable("terminal: " + (trading).broker.holdings() + ", screen: " + (trading)->shownHoldings()))
