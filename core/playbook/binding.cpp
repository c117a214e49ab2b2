#include "core/playbook/binding.h"

#include "core/base/text.h"

namespace gb::playbook {

std::optional<Problem> needsFinerBars(const Playbook& playbook, const History& history) {
    for (const Timeframe timeframe : allTimeframes) {
        const auto& use = playbook.timeframeUses[indexOf(timeframe)];
        if (use && timeframe < history.bars.timeframe) {
            const document::LineColumn place = playbook.document->locate(use->begin);
            return Problem{
                playbook.file, place.line, place.column,
                Text::tr(
                    "This needs {0} bars, but the data ({1}) has {2} bars, and finer ones cannot be made from them.",
                    nameOf(timeframe), history.source, nameOf(history.bars.timeframe)),
                Text::tr("Use {0} or finer data, or a slower timeframe here.", nameOf(timeframe))};
        }
    }
    return std::nullopt;
}

Result<std::shared_ptr<const Binding>> bind(const std::shared_ptr<const Playbook>& playbook,
                                            const std::shared_ptr<engine::Feed>& feed, const Progress& progress) {
    if (auto problem = needsFinerBars(*playbook, feed->history())) {
        return fail(std::move(*problem));
    }
    const std::vector<expr::ColumnSource>& sources = playbook->tables.columns;
    std::vector<indicators::OutputSet> outputs(playbook->indicators.size());
    for (const expr::ColumnSource& source : sources) {
        if (source.indicator) {
            outputs[*source.indicator].set(source.field);
        }
    }
    Binding binding{playbook, feed};
    for (const expr::ColumnSource& source : sources) {
        if (!source.indicator) {
            constexpr std::array fields{&Bars::open, &Bars::high, &Bars::low, &Bars::close, &Bars::volume};
            binding.columns.push_back(&(feed->bars(source.timeframe).*fields[source.field]));
            continue;
        }
        const Indicator& indicator = playbook->indicators[*source.indicator];
        const double share = 1 / static_cast<double>(sources.size());
        const double done = share * static_cast<double>(binding.columns.size());
        const indicators::Series* series = feed->series(*indicator.spec, indicator.params, indicator.timeframe,
                                                        outputs[*source.indicator], progress.part(done, done + share));
        if (series == nullptr) {
            return cancelled();
        }
        binding.columns.push_back(&series->column(source.field));
    }
    for (const Phase& phase : playbook->phases) {
        binding.screens.emplace_back(*playbook, phase, feed->history().bars.timeframe);
    }
    return std::make_shared<const Binding>(std::move(binding));
}

} // namespace gb::playbook
