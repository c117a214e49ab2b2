#pragma once

#include "core/workspace/live/connection.h"
#include "tests/core/live/gold.h"

#include <QDateTime>

#include <thread>

namespace gb::test {

/// A workspace that bought gold an hour or two ago, and its terminal, which now runs on the real clock.
class PresentTerminal {
public:
    explicit PresentTerminal(mql::ENUM_ACCOUNT_TRADE_MODE kind = mql::ACCOUNT_TRADE_MODE_DEMO) {
        terminal::Account& account = station.server().account;
        account.kind = kind;
        if (!station.arm(eagerBuyer(), playbook::Autonomy::FullAuto, account.login)) {
            throw std::runtime_error(station.told());
        }
        station.openBar(thisHour_ - secondsPerHour);
        station.crash();
        // As the session that bought would have left them.
        const auto noted = workspace::editConnection(station.folder.path(), [this](auto& connection) {
            connection.commandPort = link.commandPort;
            connection.eventPort = link.eventPort;
        });
        if (!noted) {
            throw std::runtime_error(noted.error().describe());
        }
        qputenv("GLASSBOX_MT5_TOKEN", QByteArray::fromStdString(link.token));
        thread_ = std::jthread([this](const std::stop_token& stop) {
            for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(5))) {
                station.server().advanceTo(
                    std::max(QDateTime::currentMSecsSinceEpoch(), qint64{station.server().now()}));
                station.rig.terminal().wire.takeIn();
                station.rig.terminal().runTimer();
            }
        });
    }

    /// Stops the terminal's clock.
    std::size_t positions() {
        thread_ = {};
        return station.server().account.positions.size();
    }

private:
    [[nodiscard]] std::shared_ptr<const History> history() const {
        const auto gold = hourly(flatAt(std::vector<double>(9, 2000)), 20);
        for (UtcSeconds& time : gold->bars.time) {
            time += thisHour_ - hourAt(4);
        }
        return gold;
    }

    UtcSeconds thisHour_ = bucketStart(Timeframe::H1, QDateTime::currentSecsSinceEpoch());

public:
    Station station{{history()}, thisHour_ - 5'400};
    mt5::Settings link = station.rig.settings();

private:
    std::jthread thread_;
};

} // namespace gb::test
