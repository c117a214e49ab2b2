#include "core/rulebook/scanner.h"

namespace gb::rulebook {
namespace {

using engine::Side;
using indicators::SessionLevels;

static_assert(static_cast<int>(LevelKind::MidnightOpen) == static_cast<int>(SessionLevels::Kind::MidnightOpen));

SessionLevels::Hours sessionHoursOf(const Rules& rules) {
    const Hours asia = rules.environment.killZones.hoursOf(KillZone::Asia);
    const Hours london = rules.environment.killZones.hoursOf(KillZone::London);
    return {rules.levels.dayEndMinute, {asia.startMinute, asia.endMinute}, {london.startMinute, london.endMinute}};
}

bool isTracked(LevelKind kind, const LevelRules& rules) {
    const std::array byRange{rules.trackPreviousDay, rules.trackAsianRange, rules.trackLondonRange,
                             rules.trackMidnightOpen};
    return byRange[static_cast<std::size_t>(kind) / 2];
}

} // namespace

std::vector<Model> modelsByPriority(const Rules& rules) {
    std::vector<Model> models;
    std::ranges::copy_if(allModels, std::back_inserter(models), [&](Model model) {
        return rules.models.of(model).enabled &&
               (model != Model::SilverBullet || rules.environment.silverBullet.enabled);
    });
    std::ranges::sort(models, {}, [&](Model model) { return std::pair(rules.models.of(model).priority, model); });
    return models;
}

Scanner::Scanner(const Rulebook& rules, std::vector<Model> models, const Bars& entry, const Bars& liquidity,
                 const SymbolSpec& symbol)
    : rules_(&rules),
      models_(std::move(models)),
      entry_(&entry),
      liquidity_(&liquidity),
      sessions_(rules.newYork, sessionHoursOf(rules)),
      flanks_{Flank(rules, {entry, symbol, Side::Buy}), Flank(rules, {entry, symbol, Side::Sell})},
      slowTapes_{Tape(liquidity, symbol, Side::Buy), Tape(liquidity, symbol, Side::Sell)} {}

void Scanner::catchUp(std::int32_t closedBars) {
    const std::int64_t seconds = secondsOf(entry_->timeframe);
    for (; seen_ < closedBars; ++seen_) {
        const Bar bar = entry_->at(seen_);
        addLevels(sessions_.open(bar.time), bar.time);
        if (!models_.empty()) {
            addSwings(bar.time, bar.time);
            for (Flank& flank : flanks_) {
                flank.forgetSwingsBefore(bar.time - rules_->patterns.liquidityHours * secondsPerHour);
                flank.takeIn(seen_);
            }
        }
        addLevels(sessions_.close(bar, seconds), bar.time + seconds);
        if (!models_.empty()) {
            addSwings(bar.time, bar.time + seconds);
            hunt(seen_);
        }
    }
}

void Scanner::addLevels(std::span<const SessionLevels::Level> fresh, UtcSeconds known) {
    for (const SessionLevels::Level& each : fresh) {
        const Liquidity level{static_cast<LevelKind>(each.kind), flanks_[0].tape().ticks(each.price), each.madeAt};
        if (!isTracked(level.kind, rules_->levels)) {
            continue;
        }
        const auto before =
            std::find_if(levels_.rbegin(), levels_.rend(), [&](const Level& old) { return old.kind == level.kind; });
        if (before != levels_.rend()) {
            before->until = known;
        }
        levels_.push_back({level, known});
        levelBars_.push_back(seen_);
        if (level.kind != LevelKind::MidnightOpen) {
            const bool isLow = static_cast<int>(level.kind) % 2 == 1;
            flanks_[isLow ? 0 : 1].add(level);
        }
    }
}

/// Takes in the slower bars that are complete by `known`, in the entry bar that began at `opening`.
void Scanner::addSwings(UtcSeconds opening, UtcSeconds known) {
    const std::vector<UtcSeconds>& times = liquidity_->time;
    const int reach = rules_->patterns.swingBars;
    // A change of the clocks can lengthen a bar of over an hour, so only the next one shows that it has ended.
    const auto isComplete = [&](std::size_t bar) {
        return liquidity_->timeframe <= Timeframe::H1 ? times[bar] + secondsOf(liquidity_->timeframe) <= known
                                                      : bar + 1 < times.size() && times[bar + 1] <= opening;
    };
    for (; slowSeen_ < std::ssize(times) && isComplete(slowSeen_); ++slowSeen_) {
        const int bar = slowSeen_ - reach;
        for (const Tape& tape : slowTapes_) {
            if (const bool isHigh = tape.side() == Side::Buy; tape.isSwingHigh(bar, reach)) {
                flanks_[isHigh ? 1 : 0].add(
                    {isHigh ? LevelKind::SwingHigh : LevelKind::SwingLow, tape.flip(tape.high(bar)), tape.time(bar)});
            }
        }
    }
}

void Scanner::hunt(int bar) {
    for (const Model model : models_) {
        std::optional<BulletWindow> window;
        if (model == Model::SilverBullet) {
            const UtcSeconds time = entry_->time[bar];
            window = bulletWindowAt(*rules_, time);
            if (window && window != bulletWindowAt(*rules_, time + secondsOf(entry_->timeframe))) {
                window.reset();
            }
        }
        for (std::size_t side = 0; side < flanks_.size(); ++side) {
            const Hunt view{*rules_, flanks_[side], flanks_[1 - side], bar, window.has_value(), window == spentWindow_};
            const auto found = view.tryModel(model);
            if (const auto* setup = std::get_if<Setup>(&found)) {
                setups_.push_back(*setup);
                spentWindow_ = window ? window : spentWindow_;
            } else if (const auto& miss = std::get<Miss>(found); miss.lack != firstLackOf(model)) {
                misses_.push_back(miss);
            }
        }
    }
}

std::span<const Setup> Scanner::setupsAt(std::int32_t bar) const {
    return std::ranges::equal_range(setups_, bar, {}, &Setup::bar);
}

Miss Scanner::missAt(std::int32_t bar, Model model, Side side) const {
    for (const Miss& miss : std::ranges::equal_range(misses_, bar, {}, &Miss::bar)) {
        if (miss.model == model && miss.side == side) {
            return miss;
        }
    }
    return {bar, model, side, firstLackOf(model)};
}

std::vector<Level> Scanner::levelsAt(std::int32_t bar) const {
    // Each kind comes once a day, so a few weeks of them are plenty to look through.
    constexpr std::ptrdiff_t mostToSearch = 30 * SessionLevels::kinds;
    const std::ptrdiff_t end = std::ranges::upper_bound(levelBars_, bar) - levelBars_.begin();
    std::vector<Level> latest;
    for (std::ptrdiff_t index = end - 1; index >= std::max<std::ptrdiff_t>(0, end - mostToSearch); --index) {
        if (std::ranges::find(latest, levels_[index].kind, &Level::kind) == latest.end()) {
            latest.push_back(levels_[index]);
        }
    }
    std::ranges::sort(latest, {}, &Level::kind);
    return latest;
}

} // namespace gb::rulebook
