#pragma once

#include "core/live/paper_dealer.h"
#include "core/live/terminal_dealer.h"
#include "core/rulebook/regime.h"

#include <list>

namespace gb::live {

class Commentary;
class SceneryKeeper;
class Trader;

/// An armed playbook, or the models of an armed rulebook: each of those has a trader on each symbol.
struct Team {
    Key key = 0;
    std::shared_ptr<const playbook::Playbook> playbook;
    playbook::Autonomy autonomy = playbook::Autonomy::SignalOnly;
    Standing standing = Standing::Armed;
    engine::Ledger ledger;
    std::vector<std::unique_ptr<Trader>> traders;
    std::shared_ptr<const rulebook::Regime> rules; ///< With one version. Null without a rulebook.
    std::optional<WaitingRules> waiting;
    bool awaitsArming = false; ///< It is being armed again, and opens nothing on its old terms meanwhile.

    [[nodiscard]] bool tradesModels() const { return rules && rules->tradesAlone; }
    [[nodiscard]] std::optional<RulesRecord> rulesRecord() const;
};

/// One playbook on one symbol. It drives an `engine::Engine` as a backtest does, but on bars as they come, and notes
/// every input, so that the day can be run again.
class Trader final : engine::Recorder {
public:
    using Role = InstanceRecord::Role;

    /// `teams` are all those of the account. The playbook must need no finer bars than `prices` has.
    Trader(Key key, InstanceRecord record, Team& team, const std::list<Team>& teams, const Prices& prices,
           Context& context);
    Trader(const Trader&) = delete;
    Trader& operator=(const Trader&) = delete;
    ~Trader() override = default;

    /// The record of an instance that has yet to start.
    static InstanceRecord fresh(const Team& team, const Prices& prices, const Context& context);

    /// Takes in the answers and the bars that have come, and sends what follows from them.
    void work();
    /// Runs the bar that has closed, if one has. `work` must follow in the same turn, and opens the next.
    void finishBar();
    /// For a paper position, which meets each quote.
    void onTick();
    /// True if the broker's news was this instance's.
    template <typename News>
    bool take(const News& news) {
        const bool taken = !isPaper() && terminal_.take(news);
        unsaved_ = unsaved_ || taken;
        return taken;
    }
    /// The copy that goes on waiting for an entry which was just given up for lost.
    std::optional<InstanceRecord> giveUpLostEntry();

    Result<void> approve();
    void dropProposal(const std::string& why);
    /// Anything from outside, while a bar forms.
    void input(decltype(engine::Input::what) what);
    /// Sends the entry that its record was made with.
    void sendOwnEntry();
    /// Gives the request that it has made; 0 if there was nothing to ask.
    engine::RequestId change(std::optional<engine::Levels> levels, LotSteps lotsToRemain);
    /// Goes on under the team's present playbook.
    void reload();
    /// Goes on under the team's present rulebook. If that `differs`, its pending order is checked again.
    void takeRules(bool differs);
    /// Closes its recording.
    void endDay();

    /// Adds its record to the context's changes, if that has changed.
    void save();
    [[nodiscard]] Key key() const { return key_; }
    [[nodiscard]] const InstanceRecord& record() const { return record_; }
    /// Its record as it would be stored now.
    [[nodiscard]] InstanceRecord wholeRecord() const;
    [[nodiscard]] const Team& team() const { return team_; }
    [[nodiscard]] const std::optional<engine::Holding>& holding() const { return instance().holding; }
    [[nodiscard]] sim::SavedInstance saved() const { return sim::SavedInstance::of(state(), funds_.quoteRate); }
    [[nodiscard]] const Prices& prices() const { return prices_; }
    /// Nothing for a playbook's.
    [[nodiscard]] std::optional<rulebook::Model> model() const;
    /// Whether its model is switched off, and holds nothing.
    [[nodiscard]] bool isBenched() const;
    [[nodiscard]] bool isPaper() const;
    [[nodiscard]] bool holds() const;
    [[nodiscard]] bool owns(RequestId entry, BrokerId id) const { return terminal_.owns(entry, id); }
    /// Whether it has nothing more to do, ever.
    [[nodiscard]] bool isSpent() const;
    [[nodiscard]] InstanceStatus status() const;
    /// Nothing for a proposal, or if it holds nothing. The profit is at the latest quote.
    [[nodiscard]] std::optional<HoldingStatus> holdingStatus() const;
    /// What it holds would make at the latest quote, before costs.
    [[nodiscard]] Cents floatingProfit() const;
    [[nodiscard]] Cents margin() const;

private:
    static constexpr UtcSeconds anyTime = std::numeric_limits<UtcSeconds>::max();

    [[nodiscard]] engine::Topics topics() const override { return {.changes = true, .holds = true}; }
    void record(const engine::Event& event) override;
    void tell(Notice::Level level, std::string text, Notice::Kind kind = {}, const engine::Order* order = nullptr);
    [[nodiscard]] std::string reasons() const;
    /// Whether the proposal's phase is evaluated again at that opening.
    [[nodiscard]] bool isOvertaken(const Proposal& proposal, const engine::Quote& opening) const;
    /// When it expires or is overtaken, whichever is first.
    [[nodiscard]] UtcMillis endOf(const Proposal& proposal) const;

    void build();
    void findReading();
    [[nodiscard]] const engine::State& state() const { return engine_->state(); }
    [[nodiscard]] const engine::Instance& instance() const { return state().instances.front(); }
    [[nodiscard]] bool isMissed(std::size_t bar) const;
    [[nodiscard]] std::string_view obstacle(bool missed) const;
    [[nodiscard]] engine::Input::Books books(std::string_view obstacle) const;
    [[nodiscard]] engine::Input::Funds funds() const;
    [[nodiscard]] engine::Quote latestQuote() const;
    [[nodiscard]] tl::expected<engine::Order, std::string> regate(const engine::Order& order) const;

    void wake();
    void followKillSwitch();
    void lookAround();
    void endBar();
    void openBar();
    void journalise(journal::Draft draft);
    std::vector<engine::Input> openingInputs(bool missed);
    void startDay(UtcSeconds from);
    void shareBooks();
    void apply(decltype(engine::Input::what) what);
    void note(engine::Input input, bool atOpening);
    void giveAnswers(UtcSeconds before);
    void retryExits();
    void dispatch(bool atOpening);
    void enter(const engine::Request& request, bool atOpening);
    void send(const engine::Request& request);
    void refuse(const engine::Request& request, std::string why);

    Key key_;
    InstanceRecord record_; ///< Its `engine` and `journal` are brought up to date only as it is saved.
    Team& team_;
    const std::list<Team>& teams_;
    const Prices& prices_;
    Context& context_;
    std::size_t bar_; ///< The one that it is in.
    bool unsaved_ = true;
    bool barEnded_ = false;                      ///< And the next has yet to open.
    std::optional<std::size_t> enteredIn_;       ///< The last bar at whose opening it entered.
    std::shared_ptr<rulebook::Reading> reading_; ///< Shared by the team's traders on its symbol.

    std::vector<engine::Request> requests_;
    sim::Outbox outbox_{&requests_};
    std::vector<journal::Draft> finished_;
    std::unique_ptr<engine::Engine> engine_;
    std::unique_ptr<journal::Follower> follower_;
    engine::Input::Funds funds_;
    PaperDealer paper_{record_, context_};
    TerminalDealer terminal_;

    std::optional<UtcMillis> answersHeldSince_;
    UtcMillis triedExitAt_ = 0;
    std::string lastRefusal_;
    std::optional<engine::events::PhaseChanged> lastChange_;
    std::shared_ptr<Commentary> commentary_;
    std::shared_ptr<SceneryKeeper> scenery_;
    bool roomRecorded_ = false; ///< A saved instance has no room, so each recording must be told of it.
};

} // namespace gb::live
