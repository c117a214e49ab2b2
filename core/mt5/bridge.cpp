#include "core/mt5/bridge.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/mt5/bar_feed.h"
#include "core/mt5/order_desk.h"
#include "core/mt5/verdicts.h"

namespace gb::mt5 {
namespace {

constexpr std::size_t shortestToken = 16;
constexpr std::size_t longestToken = 256;

Result<live::Reply::Value> valueIn(const Response& response, const live::Query& query) {
    if (const auto* failure = std::get_if<Failure>(&response.body)) {
        return fail(problemOfCode(failure->code));
    }
    if (const auto* page = std::get_if<BarPage>(&response.body)) {
        live::HistoryPage history{{.timeframe = std::get<live::AskHistory>(query).timeframe}, page->rest};
        for (const Bar& bar : page->closed) {
            history.bars.append(bar);
        }
        return history;
    }
    return std::get<live::Reply::Value>(response.body);
}

class ZmqBridge final : public Bridge {
public:
    explicit ZmqBridge(Settings settings) : settings_(std::move(settings)), status_(session_.status(false)) {}

    void send(live::RequestId id, const live::TradeRequest& request) override {
        exchange_.readClock();
        distrustUnlessLive();
        desk_.send(id, request);
    }

    void follow(live::RequestId entry) override { desk_.follow(entry); }

    live::QueryId subscribe(const std::string& symbol, Timeframe timeframe, std::optional<UtcSeconds> last) override {
        feed_.subscribe(++lastQuery_, symbol, timeframe, last);
        return lastQuery_;
    }

    void unsubscribe(const std::string& symbol) override { feed_.unsubscribe(symbol); }

    live::QueryId ask(const live::Query& query) override {
        const live::QueryId id = ++lastQuery_;
        Command command = commandFor(query, settings_.serverClock, exchange_.utcNow());
        const auto onResponse = [this, id, query](const Response& response) {
            events_.emplace_back(live::Reply{id, valueIn(response, query)});
        };
        if (!command.isValid()) {
            events_.emplace_back(live::Reply{id, fail(problemOfCode("invalid_request"))});
        } else if (!session_.isOpen() || !exchange_.call(std::move(command), onResponse)) {
            events_.emplace_back(live::Reply{id, fail(problemOfCode("offline"))});
        }
        return id;
    }

    std::vector<live::LinkEvent> poll() override {
        exchange_.readClock();
        // Before reading, or what queued up during a sleep would hide the silence.
        distrustUnlessLive();
        const Channel::Inbox inbox = exchange_.channel().take();
        for (const std::string& text : inbox.events) {
            takeEvent(text);
        }
        for (const std::string& text : inbox.replies) {
            takeResponse(text);
        }
        exchange_.repeatAndExpire();
        session_.keepAlive();
        mendGap();
        distrustUnlessLive();
        desk_.work();
        if (session_.isLive()) {
            ledger_.fetchIfDue();
        }
        reportStatus();
        if (ledger_.isSynced()) {
            feed_.work();
        }
        return std::exchange(events_, {});
    }

    [[nodiscard]] const live::LinkStatus& status() const override { return status_; }
    void wait(std::chrono::milliseconds longest) override {
        exchange_.channel().wait(events_.empty() ? longest : std::chrono::milliseconds());
    }
    void release() override {
        if (session_.isOpen() && exchange_.callOnce(Command("release"), [](const Response& /*unread*/) {})) {
            exchange_.channel().lingerOnClose();
        }
    }
    [[nodiscard]] bool isConnected() const override { return exchange_.channel().isConnected(); }
    [[nodiscard]] const Counters& counters() const override { return counters_; }

private:
    void takeEvent(const std::string& text) {
        auto event = readEvent(text, settings_);
        if (!event) {
            ++counters_.here.malformed;
            return;
        }
        if (!session_.admit(*event)) {
            return;
        }
        mendGap();
        if (auto* tick = std::get_if<live::PriceTick>(&event->body)) {
            if (!session_.isFresh(*event)) {
                ++counters_.here.stale;
            } else if (feed_.follows(tick->symbol)) {
                events_.emplace_back(std::move(*tick));
            }
        } else if (std::holds_alternative<TradeNews>(event->body)) {
            ledger_.noteChange();
        } else if (const auto* news = std::get_if<BarNews>(&event->body); news && ledger_.isSynced()) {
            // Until then bars are left, to be fetched afterwards.
            feed_.take(*news);
        }
    }

    void takeResponse(const std::string& text) {
        if (const auto response = readResponse(text, settings_)) {
            exchange_.deliver(*response);
            distrustUnlessLive();
        } else {
            ++counters_.here.malformed;
        }
    }

    void mendGap() {
        if (session_.takeGap()) {
            ledger_.noteChange();
            feed_.suspectGap();
        }
    }

    void distrustUnlessLive() {
        if (!session_.isLive()) {
            ledger_.distrust();
            feed_.suspectGap();
            reportStatus();
        }
    }

    void reportStatus() {
        if (live::LinkStatus now = session_.status(ledger_.isSynced()); now != status_) {
            status_ = std::move(now);
            events_.emplace_back(status_);
        }
    }

    Settings settings_;
    Counters counters_;
    std::vector<live::LinkEvent> events_;
    Exchange exchange_{settings_, counters_};
    Session session_{settings_, exchange_, counters_};
    Ledger ledger_{settings_, exchange_, events_};
    OrderDesk desk_{settings_, exchange_, session_, ledger_, events_};
    BarFeed feed_{settings_, exchange_, ledger_, events_};
    live::LinkStatus status_;
    live::QueryId lastQuery_ = 0;
};

live::UtcMillis systemTime() {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

} // namespace

Result<std::unique_ptr<Bridge>> openBridge(Settings settings) {
    const auto isPort = [](int port) { return port >= 1 && port <= 65'535; };
    if (const std::size_t length = characterCount(settings.token); length < shortestToken || length > longestToken) {
        return fail(Text::tr("The token must have 16 to 256 characters."),
                    Text::tr("Enter the one that is in the Expert Advisor's inputs."));
    }
    if (!isPort(settings.commandPort) || !isPort(settings.eventPort) || settings.commandPort == settings.eventPort) {
        return fail(Text::tr("The terminal's ports must be two different numbers from 1 to 65535."),
                    Text::tr("Enter those that are in the Expert Advisor's inputs."));
    }
    if (settings.workspaceTag < 1) {
        return fail(Text::tr("The workspace has no tag to mark its trades with."), Text::tr("Give it a positive one."));
    }
    if (!settings.now) {
        settings.now = systemTime;
    }
    try {
        return std::make_unique<ZmqBridge>(std::move(settings));
    } catch (const std::exception& error) {
        return fail(Text::tr("No socket could be opened: {0}.", std::string(error.what())),
                    Text::tr("Close other programs, and try again."));
    }
}

} // namespace gb::mt5
