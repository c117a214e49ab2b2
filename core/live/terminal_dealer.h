#pragma once

#include "core/live/prices.h"

namespace gb::live {

/// Stands between one instance and the broker: requests go out until they have an effect, and deals, outcomes and
/// snapshots come back as the engine's answers. An entry is never sent again unless the broker says that it did
/// nothing.
class TerminalDealer {
public:
    /// The order as it may be sent now, or why not, as a sentence.
    using Regate = std::function<tl::expected<engine::Order, std::string>(const engine::Order&)>;
    using Alert = std::function<void(std::string)>;

    /// It works on the record's `dealing`, and adds to its `answers`.
    TerminalDealer(InstanceRecord& record, const Prices& prices, Context& context, Regate regate, Alert alert);

    void submit(const engine::Request& request);
    /// Sends what is due.
    void work();

    // Each is true if it was this instance's and changed its record.
    bool take(const Outcome& outcome);
    bool take(const Deal& deal);
    bool take(const EndedOrder& ended);
    bool take(const Snapshot& snapshot);

    [[nodiscard]] bool owns(RequestId entry, BrokerId id) const;

private:
    void sendEntry();
    void takeForEntry(const Outcome& outcome);
    void takeForAsk(const Outcome& outcome);
    void takeClose(const Deal& deal, LotSteps lots);
    bool followLevels(const PriceLevels& shown);
    bool followAbsence(bool missing);
    void tellPlaced();
    void settleAsks();
    void sendAsk();
    void dropAsks(std::size_t count);
    void answer(engine::RequestId request, decltype(engine::Answer::what) what, UtcSeconds time = 0);

    Dealing& book_;
    std::vector<TimedAnswer>& answers_;
    const Prices& prices_;
    Context& context_;
    Regate regate_;
    Alert alert_;

    /// The oldest ask's way to the broker. A restart forgets it, and asks again.
    struct Flight {
        RequestId id = 0;
        std::size_t asks = 0; ///< Several changes of levels in a row go as the last of them.
        int tries = 0;
        UtcMillis notBefore = 0;
    };
    Flight flight_;
    std::optional<engine::Levels> strangeLevels_; ///< Shown by the last snapshot, and not asked for.
    std::optional<UtcMillis> traceless_;          ///< Since when a taken entry has been in no snapshot.
    /// Of a position or order that the broker no longer shows, though nothing has ended it.
    struct Absence {
        UtcMillis since = 0;
        int snapshots = 0;
    };
    Absence absence_;
};

} // namespace gb::live
