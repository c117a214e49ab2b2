#include "core/workspace/tables.h"

#include "core/base/strings.h"
#include "core/base/text.h"

namespace gb::workspace {
namespace {

struct Source {
    std::shared_ptr<engine::Feed> feed;
    Timeframe timeframe = Timeframe::M1;
    std::vector<std::string> notes;
};

Result<Source> open(const TableRequest& request, const Progress& progress) {
    const auto timeframe = parseTimeframe(request.timeframe);
    if (!timeframe && !request.timeframe.empty()) {
        return fail(Text::tr("{0} is not a timeframe.", inQuotes(request.timeframe)),
                    Text::tr("Use one of: {0}.", joined(timeframeNames())));
    }
    auto data = loadData(request.data, {}, progress);
    if (!data) {
        return fail(data.error());
    }
    if (data->markets.traded.size() != 1) {
        return fail(Text::tr("The files hold several symbols, and a table has room for one."),
                    Text::tr("Give the files of one symbol."));
    }
    const History& history = *data->markets.traded.front();
    if (timeframe && *timeframe < history.bars.timeframe) {
        return fail({.file = history.source,
                     .cause = Text::tr("{0} bars cannot be made from {1} bars.", nameOf(*timeframe),
                                       nameOf(history.bars.timeframe)),
                     .remedy = Text::tr("Use finer data, or a slower --timeframe.")});
    }
    Source source{std::make_shared<engine::Feed>(data->markets.traded.front()),
                  timeframe.value_or(history.bars.timeframe), data->warnings};
    std::ranges::move(data->assumptions, std::back_inserter(source.notes));
    if (history.synthetic) {
        source.notes.push_back(Text::tr("These are synthetic prices from the demo market."));
    }
    return source;
}

template <typename AppendCells>
bool writeRows(std::string text, const Bars& bars, AppendCells appendCells, const TextSink& sink,
               const Progress& progress) {
    constexpr std::size_t pieceBytes = 1U << 16U;
    for (std::size_t bar = 0; bar < bars.size(); ++bar) {
        text += '\n' + isoTime(bars.time[bar]);
        appendCells(text, bar);
        if (text.size() >= pieceBytes &&
            (!sink(std::exchange(text, {})) ||
             !progress.report(static_cast<double>(bar) / static_cast<double>(bars.size())))) {
            return false;
        }
    }
    return sink(text + '\n');
}

Result<indicators::Params> readParams(const indicators::IndicatorSpec& spec, const std::vector<std::string>& given) {
    indicators::Params params = spec.defaults();
    for (const std::string& pair : given) {
        const std::size_t sign = pair.find('=');
        if (sign == std::string::npos) {
            return fail(Text::tr("--param {0} has no value.", inQuotes(pair)),
                        Text::tr("Write it like --param period=14."));
        }
        const std::string name = pair.substr(0, sign);
        const auto index = spec.findParam(name);
        if (!index) {
            return fail(Text::tr("{0} has no parameter {1}.", spec.name, inQuotes(name)),
                        suggestion(name, spec.paramNames()));
        }
        const auto value = indicators::readParam(spec.params[*index], pair.substr(sign + 1));
        if (!value) {
            return fail(value.error());
        }
        params[*index] = *value;
    }
    return params;
}

} // namespace

Result<std::vector<std::string>> writeBars(const TableRequest& request, const TextSink& sink,
                                           const Progress& progress) {
    auto source = open(request, progress.part(0, 0.3));
    if (!source) {
        return fail(source.error());
    }
    const Bars& bars = source->feed->bars(source->timeframe);
    const auto cells = [&, digits = source->feed->history().symbol.digits](std::string& text, std::size_t index) {
        const Bar bar = bars.at(index);
        fmt::format_to(std::back_inserter(text), ",{1:.{0}f},{2:.{0}f},{3:.{0}f},{4:.{0}f},{5},{6}", digits, bar.open,
                       bar.high, bar.low, bar.close, bar.volume, bar.spreadPoints);
    };
    if (!writeRows("time,open,high,low,close,volume,spread", bars, cells, sink, progress.part(0.3, 1))) {
        return cancelled();
    }
    return source->notes;
}

Result<std::vector<std::string>> writeIndicator(const TableRequest& request, const std::string& name,
                                                const std::vector<std::string>& params, const TextSink& sink,
                                                const Progress& progress) {
    const indicators::IndicatorSpec* spec = indicators::findIndicator(name);
    if (spec == nullptr) {
        return fail(Text::tr("There is no indicator {0}.", inQuotes(name)),
                    suggestion(name, indicators::indicatorNames()));
    }
    const auto values = readParams(*spec, params);
    if (!values) {
        return fail(values.error());
    }
    auto source = open(request, progress.part(0, 0.3));
    if (!source) {
        return fail(source.error());
    }
    const indicators::OutputSet all =
        indicators::OutputSet().set() >> (indicators::OutputSet().size() - spec->outputs.size());
    const indicators::Series* series =
        source->feed->series(*spec, *values, source->timeframe, all, progress.part(0.3, 0.5));
    const auto cells = [&](std::string& text, std::size_t bar) {
        for (std::size_t output = 0; output < spec->outputs.size(); ++output) {
            text += ',';
            if (const double value = series->column(output)[bar]; hasValue(value)) {
                fmt::format_to(std::back_inserter(text), "{}", value + 0.0); // Adding 0 turns -0 into 0.
            }
        }
    };
    if (series == nullptr || !writeRows("time," + joined(spec->outputNames(), ","),
                                        source->feed->bars(source->timeframe), cells, sink, progress.part(0.5, 1))) {
        return cancelled();
    }
    return source->notes;
}

} // namespace gb::workspace
