#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/row_reader.h"

#include <limits>

namespace gb::importers {
namespace {

constexpr double noSpreadYet = std::numeric_limits<double>::infinity();

class TickRows final : public RowReader {
public:
    using RowReader::RowReader;

private:
    bool readValues(const WrittenTime& time) override;
    Result<void> conclude() override;

    bool readQuote(std::size_t column, const char* name, double& price);
    void addToBar(std::int64_t minute, std::int32_t millis);

    double bid_ = 0;
    double ask_ = 0;
    Tally crossed_;
};

/// An empty price has not changed. Scripts write 0 for it.
bool TickRows::readQuote(std::size_t column, const char* name, double& price) {
    const std::string_view text = fields[column];
    const bool mayBeEmpty = text.empty() || text.front() < '1' || text.front() > '9';
    if (mayBeEmpty && (isMissing(text) || text.find_first_not_of("0.,") == std::string_view::npos)) {
        return !layout.newestFirst ||
               refuse(
                   column,
                   Text::tr("The ticks run newest first, so the {0} that this one keeps is not known.", Text::tr(name)),
                   Text::tr("Export them oldest first."));
    }
    const auto number = readPrice(column, name);
    if (number) {
        price = number->value;
        countDecimals(number->decimals);
    }
    return number.has_value();
}

bool TickRows::readValues(const WrittenTime& time) {
    std::int64_t minute = floorDiv(time.seconds, secondsPerMinute) * secondsPerMinute;
    const auto millis = static_cast<std::int32_t>((time.seconds - minute) * 1'000 + time.millis);
    double bid = bid_;
    double ask = ask_;
    if (!readQuote(columns.prices[0], Text::trLater("bid"), bid) ||
        (columns.ask && !readQuote(*columns.ask, Text::trLater("ask"), ask)) || !readBasis(time, minute)) {
        return false;
    }
    bid_ = bid;
    ask_ = ask;
    if (bid_ == 0) {
        leaveOutForNoPrices();
        return true;
    }
    addToBar(minute, millis);
    if (ask_ >= bid_) {
        file.spreadPrices.back() = std::min(file.spreadPrices.back(), ask_ - bid_);
    } else if (ask_ > 0) {
        crossed_.add(line.number);
        notes.count(Oddity::Impossible, file.path, line.number, Text::trLater("The ask {0} is below the bid {1}."),
                    ask_, bid_);
    }
    ++file.ticks;
    return true;
}

void TickRows::addToBar(std::int64_t minute, std::int32_t millis) {
    Bars& bars = file.bars;
    if (bars.empty() || bars.time.back() != minute) {
        file.lines.add(size(), line.number);
        bars.append({minute, bid_, bid_, bid_, bid_, 1});
        file.spreadPrices.push_back(noSpreadYet);
        file.tickSpans.push_back({millis, millis});
        return;
    }
    // Ticks with one time keep the order of the file.
    TickSpan& span = file.tickSpans.back();
    if (millis < span.first || (millis == span.first && layout.newestFirst)) {
        span.first = millis;
        bars.open.back() = bid_;
    }
    if (millis > span.last || (millis == span.last && !layout.newestFirst)) {
        span.last = millis;
        bars.close.back() = bid_;
    }
    bars.high.back() = std::max(bars.high.back(), bid_);
    bars.low.back() = std::min(bars.low.back(), bid_);
    ++bars.volume.back();
}

Result<void> TickRows::conclude() {
    if (crossed_.count * 2 > file.ticks) {
        return fail(
            {file.path, crossed_.firstLine, 0, Text::tr("The ask is below the bid in most rows."), columnsRemedy()});
    }
    notes.warn(file.path, crossed_,
               Text::trLater("An ask is below its bid ({0} in all). The bid was kept, and the spread left out."));
    // A minute without a sound ask has the spread before it, or at the start the first that there is.
    Column& spreads = file.spreadPrices;
    const auto first = std::ranges::find_if(spreads, [](double spread) { return spread != noSpreadYet; });
    file.hasSpread = first != spreads.end();
    for (double known = file.hasSpread ? *first : 0; double& spread : spreads) {
        known = spread = spread == noSpreadYet ? known : spread;
    }
    notes.assume(file.path,
                 columns.ask ? Text::tr("The ticks became M1 bars of the Bid, each with its lowest spread and with its "
                                        "number of ticks as the volume.")
                             : Text::tr("The ticks became M1 bars, each with its number of ticks as the volume. Their "
                                        "one price was taken as the Bid."));
    return {};
}

} // namespace

std::unique_ptr<RowReader> tickRowReader(const std::string& path, const Layout& layout, Notes& notes) {
    return std::make_unique<TickRows>(path, layout, notes);
}

} // namespace gb::importers
