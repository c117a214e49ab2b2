#include "core/workspace/runs/coding.h"
#include "core/workspace/runs/recording_coding.h"

namespace gb::workspace {
namespace archive {

void fields(auto& io, ZoneClock::Change& v) {
    io(v.at, v.offsetSeconds);
}

} // namespace archive

namespace coding {
namespace {

using archive::Reader;
using archive::Writer;
using Histories = std::vector<std::shared_ptr<const History>>;

/// Times in a run file lie within this many seconds of 1970, so that no sum of them overflows.
constexpr UtcSeconds farthestTime = 400'000'000'000;

/// The clock goes with the bars, since the reviewer's machine may know the zone differently.
void put(Writer& out, const ZoneClock& clock) {
    const ZoneClock::Stretch first = clock.stretchAt(std::numeric_limits<UtcSeconds>::min());
    std::vector<ZoneClock::Change> changes;
    for (UtcSeconds at = first.until; at != std::numeric_limits<UtcSeconds>::max(); at = clock.stretchAt(at).until) {
        changes.push_back({at, clock.stretchAt(at).offsetSeconds});
    }
    out(clock.name(), first.offsetSeconds, changes);
}

ZoneClock getClock(Reader& in) {
    std::string name;
    std::int64_t firstOffset = 0;
    std::vector<ZoneClock::Change> changes;
    in(name, firstOffset, changes);
    const auto isOffset = [](std::int64_t seconds) { return seconds > -secondsPerDay && seconds < secondsPerDay; };
    in.require(isOffset(firstOffset) && std::ranges::all_of(changes, isOffset, &ZoneClock::Change::offsetSeconds) &&
               std::ranges::is_sorted(changes, {}, &ZoneClock::Change::at));
    return {name, firstOffset, changes};
}

/// As steps of whole `1 / scale`s, which are small and pack well, if that loses nothing; else as doubles.
template <typename Number>
void putColumn(Writer& out, std::span<const Number> column, double scale = 1) {
    const auto units = [scale](Number value) { return std::rint(static_cast<double>(value) * scale); };
    const bool whole = std::ranges::all_of(column, [&](Number value) {
        return std::abs(units(value)) < largestWhole && units(value) / scale == static_cast<double>(value);
    });
    out(whole);
    for (std::int64_t before = 0; const Number value : column) {
        if (whole) {
            const auto now = static_cast<std::int64_t>(units(value));
            out(now - std::exchange(before, now));
        } else {
            out(static_cast<double>(value));
        }
    }
}

template <typename Number>
void getColumn(Reader& in, std::vector<Number>& column, std::size_t count, double highest, double scale = 1) {
    bool whole = false;
    in(whole);
    column.resize(count);
    for (double units = 0; Number& value : column) {
        double read = 0;
        if (whole) {
            std::int64_t step = 0;
            in(step);
            units += static_cast<double>(step);
            read = units / scale;
        } else {
            in(read);
        }
        value = in.require(std::abs(read) <= highest) ? static_cast<Number>(read) : 0;
    }
}

void put(Writer& out, const History& history, std::size_t count) {
    const Bars& bars = history.bars;
    out(history.symbol, history.hasSpread, history.synthetic);
    put(out, history.clock);
    out(bars.timeframe, count);
    putColumn(out, std::span(bars.time).first(count));
    for (const Column* prices : {&bars.open, &bars.high, &bars.low, &bars.close}) {
        putColumn(out, std::span(*prices).first(count), history.symbol.ticksPerUnit());
    }
    putColumn(out, std::span(bars.volume).first(count));
    putColumn(out, std::span(bars.spreadPoints).first(count));
}

std::shared_ptr<const History> getHistory(Reader& in) {
    auto history = std::make_shared<History>();
    const SymbolSpec& symbol = history->symbol;
    Bars& bars = history->bars;
    in(history->symbol, history->hasSpread, history->synthetic);
    history->clock = getClock(in);
    in(bars.timeframe);
    const std::size_t count = in.count();
    if (!in.require(count > 0 && count <= mostBars && symbol.digits >= 0 && symbol.digits <= mostDigits &&
                    symbol.lotStep > 0)) {
        return history;
    }
    getColumn(in, bars.time, count, farthestTime);
    for (Column* prices : {&bars.open, &bars.high, &bars.low, &bars.close}) {
        getColumn(in, *prices, count, largestWhole / symbol.ticksPerUnit(), symbol.ticksPerUnit());
        in.require(std::ranges::min(*prices) > 0);
    }
    getColumn(in, bars.volume, count, std::numeric_limits<double>::max());
    getColumn(in, bars.spreadPoints, count, std::numeric_limits<std::int32_t>::max());
    in.require(std::ranges::adjacent_find(bars.time, std::greater_equal()) == bars.time.end());
    return history;
}

std::shared_ptr<const sim::Recording> getRecording(Reader& in) {
    auto recording = std::make_shared<archive::ReadRecording>();
    in.keepTextsIn(recording->texts);
    in(static_cast<sim::Recording&>(*recording));
    const auto namesAnotherStrategy = [](const sim::Recording::Cue& cue) {
        const auto* resume = std::get_if<engine::Input::Resume>(&cue.input.what);
        return resume != nullptr && resume->strategy != 0;
    };
    in.require(recording->start.tick == -1 && std::ranges::none_of(recording->cues, namesAnotherStrategy) &&
               std::ranges::is_sorted(recording->cues, {}, [](const auto& cue) { return cue.input.tick; }));
    return recording;
}

} // namespace

std::string encode(const sim::Markets& markets, std::optional<UtcSeconds> end) {
    Writer out;
    out(markets.traded.size());
    for (const auto& history : markets.traded) {
        put(out, *history, end ? history->bars.firstAtOrAfter(*end) : history->bars.size());
    }
    out(markets.rates.size());
    for (const auto& rate : markets.rates) {
        put(out, *rate, rate->bars.size());
    }
    if (markets.recording) {
        out(*markets.recording);
    }
    return std::move(out.bytes);
}

std::optional<sim::Markets> decodeMarkets(std::string_view bytes) {
    Reader in(bytes);
    sim::Markets markets;
    for (Histories* histories : {&markets.traded, &markets.rates}) {
        for (std::size_t left = in.count(); left > 0 && in.require(!in.atEnd()); --left) {
            histories->push_back(getHistory(in));
        }
    }
    if (!in.atEnd() && markets.traded.size() == 1 && markets.rates.empty()) {
        markets.recording = getRecording(in);
    }
    return in.finished() && !markets.traded.empty() ? std::optional(markets) : std::nullopt;
}

} // namespace coding
} // namespace gb::workspace
