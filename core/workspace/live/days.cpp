#include "core/workspace/live/days.h"

#include "core/base/text.h"
#include "core/live/prices.h"
#include "core/workspace/runs/run_file.h"

#include <QDir>

namespace gb::workspace {

Result<Backtest> replayDay(const std::string& folder, Book book, live::Key day, const Progress& progress) {
    auto content = readDay(folder, book, day);
    const auto clock = content.and_then([](const DayContent& read) { return clockForZone(read.account.zone); });
    if (!clock) {
        return fail(clock.error());
    }
    const live::AccountInfo account = content->account.bound.value_or(live::AccountInfo{});
    const live::SymbolInfo& info = content->symbol.info;
    const engine::Input::Funds& funds = content->recording->start.funds;
    auto history = std::make_shared<History>(
        History{info.spec, *clock, std::move(content->symbol.bars), true, false, info.spec.name});
    history->bars.append(content->symbol.forming);

    BacktestRequest request{.playbookPath = content->playbookFile,
                            .settings = {content->day.first, content->day.last + 1},
                            .forReview = true,
                            .playbookSource = content->playbookSource};
    if (const auto& rules = content->rules) {
        request.rules = {.path = rules->file, .source = rules->source, .calendar = rules->calendar};
        if (rules->tradesAlone) {
            request.playbookPath.clear();
            request.playbookSource.clear();
        }
    }
    request.settings.account = {std::max<Cents>(funds.balance, 1), account.currency,
                                std::max(1.0, static_cast<double>(account.leverage))};
    if (info.spec.quoteCurrency != account.currency && info.spec.baseCurrency != account.currency) {
        request.settings.quoteRate = funds.quoteRate;
    }
    const LoadedData data{.markets = {.traded = {history}, .recording = content->recording},
                          .assumptions = {book == Book::Paper
                                              ? Text::tr("This is a recording of paper trading.")
                                              : Text::tr("This is a recording of live trading, with the broker's own "
                                                         "answers; those of a signal_only playbook are on paper.")}};
    return playbookOf(request).and_then(
        [&](playbook::Loaded loaded) { return runLoaded(request, std::move(loaded), data, progress); });
}

Result<std::string> fileOfDay(const std::string& folder, Book book, const RecordedDay& day, const Progress& progress) {
    std::string until = isoTime(day.last).substr(0, 16);
    std::erase(until, ':');
    const std::string days = liveFolder(folder) + "/days";
    std::string path = fmt::format("{}/{}-{}-{}.gbrun", days, book == Book::Paper ? "paper" : "day", day.key, until);
    if (QFile::exists(QString::fromStdString(path))) {
        return path;
    }
    QDir().mkpath(QString::fromStdString(days));
    return replayDay(folder, book, day.key, progress.part(0, 0.5))
        .and_then([&](const Backtest& run) { return saveRun(run, {}, path, progress.part(0.5, 1)); })
        .map([&](const std::string& /*identity*/) { return std::string(path); });
}

} // namespace gb::workspace
