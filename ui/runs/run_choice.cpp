#include "ui/runs/run_choice.h"

#include "core/base/strings.h"
#include "core/workspace/examples.h"
#include "core/workspace/loss_limits.h"
#include "core/workspace/rulebooks.h"
#include "ui/shell/preferences.h"

#include <QFileInfo>

namespace gb::ui {
namespace {

using Request = workspace::BacktestRequest;
using Group = RunField::Group;

template <typename Number>
Result<Number> parsed(const QString& typed) {
    const std::optional<double> number = parseNumber(typed.trimmed().toStdString());
    const QString quoted = QString::fromStdString(inQuotes(typed.toStdString()));
    if (!number) {
        return fail(RunChoice::tr("%1 is not a number.").arg(quoted).toStdString(),
                    RunChoice::tr("Write it like 2500.5, with a point and no commas.").toStdString());
    }
    if (std::is_integral_v<Number> && !isSmallWhole(*number)) {
        return fail(RunChoice::tr("%1 is not a whole number of at most nine digits.").arg(quoted).toStdString(),
                    RunChoice::tr("Write it like 20.").toStdString());
    }
    return static_cast<Number>(*number);
}

template <typename Number, typename Target>
Result<void> readNumber(const QString& typed, Target& target) {
    return parsed<Number>(typed).map([&target](Number number) { target = number; });
}

/// `100`, or `US30=1 NAS100=20`.
template <typename Number>
Result<void> readBySymbol(const QString& typed, workspace::BySymbol<Number>& target) {
    for (const QString& entry : typed.split(u' ', Qt::SkipEmptyParts)) {
        const qsizetype sign = entry.indexOf(u'=');
        const std::string symbol = sign < 0 ? std::string() : entry.left(sign).toStdString();
        if (target.contains(symbol)) {
            return fail(RunChoice::tr("There are two numbers for one symbol.").toStdString(),
                        RunChoice::tr("Give one number, or pairs such as US30=1 NAS100=20.").toStdString());
        }
        if (auto read = readNumber<Number>(entry.mid(sign + 1), target[symbol]); !read) {
            return read;
        }
    }
    return {};
}

Result<void> readText(const QString& typed, std::string& target) {
    target = typed.toStdString();
    return {};
}

Result<void> readInstant(const QString& typed, std::optional<UtcSeconds>& target) {
    return workspace::parseInstant(typed.toStdString()).map([&target](UtcSeconds time) { target = time; });
}

template <workspace::LossSetting Setting>
Result<void> readLoss(const QString& typed, Request& run) {
    return workspace::readLossSetting(Setting, typed.trimmed().toStdString(), run.settings);
}

// clang-format off
constexpr auto fields = std::to_array<RunField>({
    {"--symbol", Group::Data, QT_TRANSLATE_NOOP("RunChoice", "Symbol"), QT_TRANSLATE_NOOP("RunChoice", "automatic"),
     [](const QString& typed, Request& run) { return readText(typed, run.data.symbol); }, true},
    {"--tz", Group::Data, QT_TRANSLATE_NOOP("RunChoice", "Feed clock"), QT_TRANSLATE_NOOP("RunChoice", "automatic"),
     [](const QString& typed, Request& run) { return readText(typed, run.data.zone); }, true},
    {"--digits", Group::Data, QT_TRANSLATE_NOOP("RunChoice", "Digits"), QT_TRANSLATE_NOOP("RunChoice", "the data's"),
     [](const QString& typed, Request& run) { return readBySymbol(typed, run.data.digits); }, true},
    {"--contract-size", Group::Data, QT_TRANSLATE_NOOP("RunChoice", "Contract size"),
     QT_TRANSLATE_NOOP("RunChoice", "the symbol's"),
     [](const QString& typed, Request& run) { return readBySymbol(typed, run.data.contractSize); }, true},
    {"--from", Group::Period, QT_TRANSLATE_NOOP("RunChoice", "From (UTC)"), QT_TRANSLATE_NOOP("RunChoice", "yyyy-mm-dd"),
     [](const QString& typed, Request& run) { return readInstant(typed, run.settings.from); }, true},
    {"--to", Group::Period, QT_TRANSLATE_NOOP("RunChoice", "Before (UTC)"), QT_TRANSLATE_NOOP("RunChoice", "yyyy-mm-dd"),
     [](const QString& typed, Request& run) { return readInstant(typed, run.settings.to); }, true},
    {"--spread", Group::Costs, QT_TRANSLATE_NOOP("RunChoice", "Spread, points"),
     QT_TRANSLATE_NOOP("RunChoice", "the data's"),
     [](const QString& typed, Request& run) { return readNumber<Ticks>(typed, run.settings.costs.spreadPoints); }},
    {"--min-spread", Group::Costs, QT_TRANSLATE_NOOP("RunChoice", "Least spread, points"), "0",
     [](const QString& typed, Request& run) { return readNumber<Ticks>(typed, run.settings.costs.minSpreadPoints); }},
    {"--slippage", Group::Costs, QT_TRANSLATE_NOOP("RunChoice", "Slippage, points"), "0",
     [](const QString& typed, Request& run) { return readNumber<Ticks>(typed, run.settings.costs.slippagePoints); }},
    {"--commission", Group::Costs, QT_TRANSLATE_NOOP("RunChoice", "Commission per lot"), "0",
     [](const QString& typed, Request& run) { return readNumber<double>(typed, run.settings.costs.commissionPerLot); }},
    {"--swap-long", Group::Costs, QT_TRANSLATE_NOOP("RunChoice", "Long swap per lot"), "0",
     [](const QString& typed, Request& run) { return readNumber<double>(typed, run.settings.costs.swapLongPerLot); }},
    {"--swap-short", Group::Costs, QT_TRANSLATE_NOOP("RunChoice", "Short swap per lot"), "0",
     [](const QString& typed, Request& run) { return readNumber<double>(typed, run.settings.costs.swapShortPerLot); }},
    {"--balance", Group::Account, QT_TRANSLATE_NOOP("RunChoice", "Balance"), "100000",
     [](const QString& typed, Request& run) {
         return parsed<double>(typed).map([&run](double money) { run.settings.account.balance = roundCents(100 * money); });
     }},
    {"--currency", Group::Account, QT_TRANSLATE_NOOP("RunChoice", "Currency"), "USD",
     [](const QString& typed, Request& run) { return readText(typed.toUpper(), run.settings.account.currency); }},
    {"--leverage", Group::Account, QT_TRANSLATE_NOOP("RunChoice", "Leverage"), "100",
     [](const QString& typed, Request& run) { return readNumber<double>(typed, run.settings.account.leverage); }},
    {"--quote-rate", Group::Account, QT_TRANSLATE_NOOP("RunChoice", "Quote rate"), QT_TRANSLATE_NOOP("RunChoice", "none"),
     [](const QString& typed, Request& run) { return readNumber<double>(typed, run.settings.quoteRate); }, true},
    {noPauseFlag.data(), Group::Account, QT_TRANSLATE_NOOP("RunChoice", "Ignore the drawdown pause")},
    {"--daily-loss", Group::Account, QT_TRANSLATE_NOOP("RunChoice", "Daily loss limit"), QT_TRANSLATE_NOOP("RunChoice", "none"),
     readLoss<workspace::LossSetting::Daily>},
    {"--total-loss", Group::Account, QT_TRANSLATE_NOOP("RunChoice", "Total loss limit"), QT_TRANSLATE_NOOP("RunChoice", "none"),
     readLoss<workspace::LossSetting::Total>},
    {"--trailing-loss", Group::Account, QT_TRANSLATE_NOOP("RunChoice", "Trailing loss limit"), QT_TRANSLATE_NOOP("RunChoice", "none"),
     readLoss<workspace::LossSetting::Trailing>},
    {"--reset-time", Group::Account, QT_TRANSLATE_NOOP("RunChoice", "The day starts at"), "00:00",
     readLoss<workspace::LossSetting::ResetTime>},
    {"--reset-zone", Group::Account, QT_TRANSLATE_NOOP("RunChoice", "On the clock of"), "UTC",
     readLoss<workspace::LossSetting::ResetZone>},
    {"--calendar-tz", Group::News, QT_TRANSLATE_NOOP("RunChoice", "Calendar's clock"), QT_TRANSLATE_NOOP("RunChoice", "the file's"),
     [](const QString& typed, Request& run) { return run.rules ? readText(typed, run.rules->calendarZone) : Result<void>(); }},
});
// clang-format on

constexpr QLatin1String rulesGateKey("run/rulesGate");
// What comes from the library or the editor has no file to be found by, so its text is kept.
constexpr QLatin1String playbookNameKey("run/playbookName");
constexpr QLatin1String playbookTextKey("run/playbookText");
constexpr QLatin1String rulesNameKey("run/rulesName");
constexpr QLatin1String rulesTextKey("run/rulesText");
constexpr QLatin1String rulesEntryKey("run/rulesEntry");
constexpr QLatin1String rulesDraftKey("run/rulesDraft");

bool isSavedRun(const QString& path) {
    return path.endsWith(u".gbrun", Qt::CaseInsensitive);
}

QString keyOf(const QString& flag) {
    return QStringLiteral("run/") + flag.mid(2);
}

/// Each is stored as `SYMBOL=path`, where the symbol may be empty.
QVariant stored(const std::vector<workspace::DataFile>& files) {
    QStringList entries;
    for (const workspace::DataFile& file : files) {
        entries.append(QString::fromStdString(file.symbol).remove(u'=') + u'=' +
                       QFileInfo(QString::fromStdString(file.path)).absoluteFilePath());
    }
    return entries.empty() ? QVariant() : entries;
}

std::vector<workspace::DataFile> restored(const QVariant& value) {
    std::vector<workspace::DataFile> files;
    for (const QString& entry : value.toStringList()) {
        files.push_back({entry.section(u'=', 1).toStdString(), entry.section(u'=', 0, 0).toStdString()});
    }
    return files;
}

} // namespace

std::span<const RunField> runFields() {
    return fields;
}

QStringList runFlags() {
    QStringList flags{dataFlag, rateDataFlag, calendarFlag};
    for (const RunField& field : fields) {
        flags.append(QLatin1String(field.flag));
    }
    return flags;
}

QString RulesChoice::file() const {
    return !source.isEmpty() ? linkedFile : path.startsWith(u':') ? QString() : path;
}

void RunChoice::usePlaybook(const QString& path) {
    playbook = path;
    playbookSource.clear();
    runFile.clear();
    if (rules.tradesAlone()) {
        rules = {};
    }
}

void RunChoice::useRules(RulesChoice other) {
    other.gates = rules.gates && !other.path.isEmpty();
    rules = std::move(other);
    runFile.clear();
}

void RunChoice::useCalendar(const QString& path) {
    if (!std::exchange(calendar, path).isEmpty()) {
        settings.erase(QStringLiteral("--calendar-tz"));
    }
    runFile.clear();
}

void RunChoice::useData(const QStringList& paths) {
    runFile.clear();
    files.clear();
    rateFiles.clear();
    for (const QString& path : paths) {
        files.push_back({path.toStdString()});
    }
    for (const RunField& field : fields) {
        if (field.belongsToData) {
            settings.erase(QLatin1String(field.flag));
        }
    }
}

Result<void> RunChoice::useFiles(const QStringList& paths) {
    if (const auto saved = std::ranges::find_if(paths, isSavedRun); saved != paths.end()) {
        if (paths.size() > 1) {
            return fail({.file = saved->toStdString(),
                         .cause = tr("A saved run holds its own playbook and prices.").toStdString(),
                         .remedy = tr("Open it by itself.").toStdString()});
        }
        runFile = *saved;
        return {};
    }
    QStringList playbooks;
    QStringList rulebooks;
    QStringList calendars;
    QStringList data;
    for (const QString& path : paths) {
        (path.endsWith(u".json", Qt::CaseInsensitive)    ? playbooks
         : workspace::isRulebookPath(path.toStdString()) ? rulebooks
         : workspace::isCalendarFile(path.toStdString()) ? calendars
                                                         : data)
            .append(path);
    }
    for (const auto& [kind, cause] : {std::pair(playbooks, tr("This is a second playbook, and a run has one.")),
                                      std::pair(rulebooks, tr("This is a second rulebook, and a run has one.")),
                                      std::pair(calendars, tr("This is a second calendar, and a run has one."))}) {
        if (kind.size() > 1) {
            return fail({.file = kind[1].toStdString(),
                         .cause = cause.toStdString(),
                         .remedy = tr("Open them one at a time.").toStdString()});
        }
    }
    if (!playbooks.empty()) {
        usePlaybook(playbooks.front());
    }
    if (!rulebooks.empty()) {
        useRules({rulebooks.front()});
        rules.gates |= !playbooks.empty();
    }
    if (!calendars.empty()) {
        useCalendar(calendars.front());
    }
    if (!data.empty()) {
        useData(data);
    }
    return {};
}

std::string RunChoice::playbookPath() const {
    if (rules.tradesAlone()) {
        return {};
    }
    return playbook.isEmpty() ? workspace::examples().front().path : playbook.toStdString();
}

Result<Request> RunChoice::request() const {
    Request run{.playbookPath = playbookPath(),
                .data = {.files = files, .rateFiles = rateFiles, .demo = files.empty()},
                .forReview = true,
                .playbookSource = rules.tradesAlone() ? std::string() : playbookSource.toStdString()};
    if (!rules.path.isEmpty()) {
        run.rules = {rules.path.toStdString(), rules.source.toStdString(), calendar.toStdString()};
    }
    run.settings.account.drawdownPause = !settings.contains(noPauseFlag);
    for (const RunField& field : fields) {
        const auto typed = settings.find(QLatin1String(field.flag));
        if (typed == settings.end() || field.read == nullptr) {
            continue;
        }
        if (const auto read = field.read(typed->second, run); !read) {
            Problem problem = read.error();
            problem.file = QStringLiteral("%1, %2").arg(tr(field.label), typed->first).toStdString();
            return fail(std::move(problem));
        }
    }
    return run;
}

void RunChoice::remember(Preferences& preferences) const {
    const auto rememberFile = [&](const QString& flag, const QString& path) {
        preferences.setValue(keyOf(flag), path.isEmpty() ? QVariant() : QFileInfo(path).absoluteFilePath());
    };
    const auto rememberIf = [&](bool wanted, const QString& key, const QVariant& value) {
        preferences.setValue(key, wanted ? value : QVariant());
    };
    const bool playbookIsText = !playbookSource.isEmpty();
    rememberFile(QStringLiteral("--playbook"), playbookIsText ? QString() : playbook);
    rememberIf(playbookIsText, playbookNameKey, playbook);
    rememberIf(playbookIsText, playbookTextKey, playbookSource);
    const bool rulesAreText = !rules.source.isEmpty() && rules.linkedFile.isEmpty();
    rememberIf(rulesAreText, rulesNameKey, rules.path);
    rememberIf(rulesAreText, rulesTextKey, rules.source);
    rememberIf(rulesAreText, rulesEntryKey, static_cast<qlonglong>(rules.libraryKey));
    rememberIf(rulesAreText, rulesDraftKey, rules.draftId);
    rememberFile(QStringLiteral("--rules"), rules.source.isEmpty() ? rules.path : rules.linkedFile);
    rememberFile(calendarFlag, calendar);
    rememberIf(rules.gates, rulesGateKey, true);
    preferences.setValue(keyOf(dataFlag), stored(files));
    preferences.setValue(keyOf(rateDataFlag), stored(rateFiles));
    for (const RunField& field : fields) {
        const auto typed = settings.find(QLatin1String(field.flag));
        preferences.setValue(keyOf(QLatin1String(field.flag)), typed == settings.end() ? QVariant() : typed->second);
    }
}

RunChoice RunChoice::remembered(const Preferences& preferences) {
    RunChoice choice{preferences.value(keyOf(QStringLiteral("--playbook"))).toString(),
                     restored(preferences.value(keyOf(dataFlag))), restored(preferences.value(keyOf(rateDataFlag)))};
    choice.rules.path = preferences.value(keyOf(QStringLiteral("--rules"))).toString();
    choice.playbookSource = preferences.value(playbookTextKey).toString();
    if (!choice.playbookSource.isEmpty()) {
        choice.playbook = preferences.value(playbookNameKey).toString();
    }
    if (const QString text = preferences.value(rulesTextKey).toString(); !text.isEmpty()) {
        choice.rules = {.path = preferences.value(rulesNameKey).toString(),
                        .source = text,
                        .libraryKey = preferences.value(rulesEntryKey).toLongLong(),
                        .draftId = preferences.value(rulesDraftKey).toString()};
    }
    choice.rules.gates = !choice.rules.path.isEmpty() && preferences.value(rulesGateKey).toBool();
    choice.calendar = preferences.value(keyOf(calendarFlag)).toString();
    for (const RunField& field : fields) {
        if (const QString typed = preferences.value(keyOf(QLatin1String(field.flag))).toString(); !typed.isEmpty()) {
            choice.settings[QLatin1String(field.flag)] = typed;
        }
    }
    return choice;
}

} // namespace gb::ui
