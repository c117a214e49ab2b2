#include "core/workspace/research/study.h"

#include "core/base/text.h"
#include "core/document/edit.h"
#include "core/research/trials/lab.h"
#include "core/workspace/environment.h"
#include "core/workspace/research/sweep_file.h"
#include "core/workspace/runs/coding.h"

#include <QCryptographicHash>
#include <QThread>

#include <bit>

namespace gb::workspace {
namespace {

struct OpenedLab {
    research::Lab lab;
    Variants variants;
    std::vector<std::string> warnings;
};

Result<OpenedLab> openLab(const StudyRequest& request, const Progress& progress) {
    auto grid = research::Grid::of(request.axes, request.sample);
    if (!grid) {
        return fail(grid.error());
    }
    const auto variants = Variants::open(request.run, request.axes);
    if (!variants) {
        return fail(variants.error());
    }
    const auto data = loadData(request.run.data, variants->symbols(), progress.part(0, 0.8));
    if (!data) {
        return fail(data.error());
    }
    auto lab = research::Lab::open({variants->unchangedValues(), std::bind_front(&Variants::prepare, *variants)},
                                   std::move(*grid), data->markets, request.run.settings,
                                   {threadsOrCores(request.threads), request.columnBytes}, progress.part(0.8, 1));
    if (!lab) {
        return fail(lab.error());
    }
    OpenedLab opened{std::move(*lab), *variants, data->warnings};
    std::ranges::copy(opened.lab.warnings(), std::back_inserter(opened.warnings));
    if (data->markets.traded.front()->synthetic) {
        opened.warnings.push_back(Text::tr("The demo market is synthetic: its results say nothing about a real one."));
    }
    return opened;
}

/// It only has to tell one file from another, and SHA-256 would take as long as several runs.
std::uint64_t checksumOf(const Bars& bars) {
    std::uint64_t sum = bars.size();
    for (std::size_t bar = 0; bar < bars.size(); ++bar) {
        auto mixed = static_cast<std::uint64_t>(bars.time[bar] + (std::int64_t{bars.spreadPoints[bar]} << 32U));
        for (const Column* column : {&bars.open, &bars.high, &bars.low, &bars.close, &bars.volume}) {
            mixed = std::rotl(mixed * 0x9E37'79B9'7F4A'7C15U, 29) + std::bit_cast<std::uint64_t>((*column)[bar]);
        }
        sum = std::rotl((sum ^ mixed) * 0xBF58'476D'1CE4'E5B9U, 31);
    }
    return sum;
}

/// Only the clock's offsets during the bars count, since machines may know a zone's far past and future differently.
std::string identityOf(const History& history) {
    const auto symbolAlone = std::make_shared<const History>(History{history.symbol, {}, {history.bars.timeframe}});
    std::string text = coding::encode({.traded = {symbolAlone}}, {}) + std::to_string(checksumOf(history.bars));
    for (UtcSeconds at = history.bars.time.front(); at <= history.bars.time.back();
         at = history.clock.stretchAt(at).until) {
        text += fmt::format(" {} {}", at, history.clock.toLocal(at));
    }
    return text;
}

/// No file's name or folder is in it, so that shards from other machines match.
std::string identityOf(const StudyRequest& request, const OpenedLab& opened) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const auto add = [&hash](const std::string& part) { hash.addData(part + '\n'); };
    add(version());
    add(opened.variants.content());
    add(coding::encode(request.run.settings));
    add(request.sample ? fmt::format("{} {}", request.sample->count, request.sample->seed) : "");
    for (const research::Axis& axis : request.axes) {
        add(axis.path);
        std::ranges::for_each(axis.values, add, document::jsonNumber);
    }
    const sim::Markets& markets = opened.lab.markets();
    for (const auto* histories : {&markets.traded, &markets.rates}) {
        for (const auto& history : *histories) {
            add(identityOf(*history));
        }
    }
    // The letter keeps a spreadsheet from taking it for a number.
    return "s" + hash.result().toHex().left(15).toStdString();
}

} // namespace

Result<Sweep> runSweep(const StudyRequest& request, research::Shard shard, const std::string& partialPath,
                       const Progress& progress) {
    constexpr double openingShare = 0.05;
    const auto opened = openLab(request, progress.part(0, openingShare));
    if (!opened) {
        return fail(opened.error());
    }
    const research::Lab& lab = opened->lab;
    Sweep sweep{.table = {identityOf(request, *opened), lab.grid().paths(), lab.grid().rows()},
                .variants = opened->variants,
                .warnings = opened->warnings};
    PartialSweep partial(partialPath, sweep.table);
    auto earlier = partial.open();
    if (!earlier) {
        return fail(earlier.error());
    }
    std::vector<research::SweepRow>& rows = sweep.table.rows;
    std::vector<bool> known(lab.grid().rows());
    for (research::SweepRow& row : *earlier) {
        if (shard.holds(row.number) && !known[row.number]) {
            known[row.number] = true;
            rows.push_back(std::move(row));
        }
    }
    sweep.resumedRows = rows.size();
    std::vector<std::size_t> left;
    for (std::size_t row = 0; row < known.size(); ++row) {
        if (shard.holds(row) && !known[row]) {
            left.push_back(row);
        }
    }
    Result<void> kept;
    const auto take = [&](research::SweepRow row) {
        kept = kept.and_then([&] { return partial.add(row); });
        rows.push_back(std::move(row));
        return kept.has_value();
    };
    const double resumedShare =
        sim::ratio(static_cast<double>(rows.size()), std::ssize(rows) + std::ssize(left)).value_or(0);
    if (!lab.sweep(left, take, progress.part(openingShare, 1).part(resumedShare, 1))) {
        return kept ? cancelled() : fail(kept.error());
    }
    std::ranges::sort(rows, {}, &research::SweepRow::number);
    return sweep;
}

Result<Walk> runWalkForward(const StudyRequest& request, const research::WalkPlan& plan, const Progress& progress) {
    return openLab(request, progress.part(0, 0.05)).and_then([&](const OpenedLab& opened) {
        return research::walkForward(opened.lab, plan, progress.part(0.05, 1)).map([&](research::WalkForward result) {
            result.warnings.insert(result.warnings.begin(), opened.warnings.begin(), opened.warnings.end());
            return Walk{std::move(result), opened.variants, opened.lab.markets().traded.front()->clock};
        });
    });
}

std::vector<Cents> tradeProfitsOf(const Backtest& backtest) {
    std::vector<Cents> profits;
    std::ranges::transform(backtest.report.trades, std::back_inserter(profits), &engine::Trade::netProfit);
    return profits;
}

std::size_t threadsOrCores(std::size_t threads) {
    return threads > 0 ? threads : static_cast<std::size_t>(QThread::idealThreadCount());
}

} // namespace gb::workspace
