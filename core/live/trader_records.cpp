#include "core/live/news.h"
#include "core/live/trader.h"

// What a trader leaves to be stored: its state, its finished trades and its recorded days.
namespace gb::live {

InstanceRecord Trader::wholeRecord() const {
    InstanceRecord whole = record_;
    whole.engine = saved();
    whole.journal = follower_->memory();
    return whole;
}

void Trader::save() {
    if (std::exchange(unsaved_, false)) {
        context_.changes.instances[key_] = wholeRecord();
        context_.changed = true;
    }
}

void Trader::journalise(journal::Draft draft) {
    journal::Entry& entry = draft.record.entry;
    const bool users = isUsers(team_.standing);
    if (isPaper()) {
        entry.source = context_.settings.paperSource;
        entry.ticket = users ? key_ : entry.ticket;
    } else {
        entry.source = users ? journal::Source::Manual : journal::Source::Live;
        entry.ticket = record_.dealing.position;
    }
    if (users && entry.orderType == engine::OrderType::Market) {
        // The engine knows only the opening of the bar that it was sent in.
        const journal::Entry& asked = follower_->memory().ordered;
        entry.openTime = asked.signalTime;
        entry.bid = asked.bid;
        entry.ask = asked.ask;
        draft.fills.insideBar = {entry.openTime, prices_.spec().toTicks(entry.bid), prices_.spec().toTicks(entry.ask)};
    }
    if (users && entry.exit) {
        const bool inThisBar = context_.seconds() < record_.barTime + prices_.barSeconds();
        entry.exit->time = std::max(inThisBar ? context_.seconds() : entry.exit->time, entry.openTime);
    }
    context_.changes.trades[context_.newKey()] = {std::string(team_.playbook->document->source()), record_.symbol,
                                                  std::move(draft)};
}

void Trader::startDay(UtcSeconds from) {
    endDay();
    record_.day = context_.newKey();
    record_.dayFirstTick = state().tick + 1;
    roomRecorded_ = false;
    const playbook::Playbook& playbook = *team_.playbook;
    DayRecord day{playbook.id, playbook.file, std::string(playbook.document->source()), record_.symbol, from, saved()};
    day.start.tick = -1;
    day.rules = team_.rulesRecord();
    if (day.rules && day.rules->calendar) {
        day.rules->calendar = calendarAround(*day.rules->calendar, from);
    }
    if (day.start.queued) {
        day.start.queued->approvedAt = -1;
    }
    context_.changes.days[record_.day] = std::move(day);
}

void Trader::endDay() {
    if (record_.day != 0) {
        context_.changes.dayEnds[std::exchange(record_.day, 0)] = record_.barTime;
    }
}

void Trader::note(engine::Input input, bool atOpening) {
    if (record_.day != 0) {
        input.tick -= record_.dayFirstTick;
        context_.changes.cues[record_.day].push_back({std::move(input), atOpening});
    }
}

} // namespace gb::live
