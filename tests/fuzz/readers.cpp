#include "tests/fuzz/readers.h"

#include "core/expr/compiler.h"
#include "core/importers/bar_reader.h"
#include "core/workspace/playbooks.h"
#include "core/workspace/rulebooks.h"
#include "core/workspace/runs/envelope.h"
#include "core/workspace/runs/run_file.h"
#include "tests/support/folder.h"

#include <QDir>

namespace gb::fuzz {
namespace {

using Seeds = std::vector<std::string>;
using workspace::RunEnvelope;

void require(bool kept, const char* promise) {
    if (!kept) {
        qFatal("A reader broke its promise: %s", promise);
    }
}

std::string asFile(std::string_view bytes) {
    static const test::Folder folder;
    // Some file systems write through to the disk when a file is overwritten.
    QFile::remove(QString::fromStdString(folder.path("input")));
    return folder.write("input", std::string(bytes));
}

template <typename T>
bool accepted(const Result<T>& result) {
    require(result || (!result.error().cause.empty() && !result.error().remedy.empty()),
            "a refusal has a cause and a remedy");
    return result.has_value();
}

Seeds filesIn(const QString& folder) {
    Seeds seeds;
    for (const QFileInfo& file : QDir(GLASSBOX_FUZZ_ROOT "/" + folder).entryInfoList(QDir::Files)) {
        seeds.push_back(test::readFile(file.filePath().toStdString()));
    }
    return seeds;
}

/// The first byte chooses the options.
bool acceptsBars(std::string_view bytes) {
    const std::size_t choice = bytes.empty() ? 0 : static_cast<unsigned char>(bytes.front());
    const auto pick = [choice](unsigned bit, const char* word) { return (choice >> bit & 1U) != 0 ? word : ""; };
    const auto loaded = importers::readBarFiles({asFile(bytes.substr(bytes.empty() ? 0 : 1))},
                                                {.symbol = pick(0, "EURUSD"),
                                                 .zone = pick(1, "Europe/Athens"),
                                                 .hints = {pick(2, "date,time,open,high,low,close"), pick(3, "dmy"),
                                                           pick(4, "close"), pick(5, "local"), pick(6, "skip")}});
    if (loaded) {
        const Bars& bars = loaded->history.bars;
        require(!bars.empty() && std::ranges::adjacent_find(bars.time, std::greater_equal()) == bars.time.end(),
                "times rise");
        for (std::size_t i = 0; i < bars.size(); ++i) {
            require(bars.low[i] > 0 && bars.high[i] >= bars.low[i] && bars.spreadPoints[i] >= 0, "bars are possible");
        }
    }
    return accepted(loaded);
}

Seeds barSeeds() {
    Seeds seeds{
        // NOLINTNEXTLINE(bugprone-suspicious-missing-comma)
        "<DATE>\t<TIME>\t<OPEN>\t<HIGH>\t<LOW>\t<CLOSE>\t<TICKVOL>\t<VOL>\t<SPREAD>\r\n"
        "2024.03.29\t22:00:00\t1.1\t1.3\t1.0\t1.2\t31\t0\t12\r\n2024.03.29\t23:00:00\t1.2\t1.3\t1.1\t1.2\t9\t0\t14\r\n"
        "2024.04.01\t00:00:00\t1.2\t1.4\t1.1\t1.3\t28\t0\t14\r\n",
        "<DATE>\t<TIME>\t<BID>\t<ASK>\n2024.10.27\t03:00:01.120\t1.10470\t1.10490\n2024.10.27\t03:01:14.513\t\t1."
        "10481\n",
        "Gold\n\"Date\",\"Price\",\"Open\",\"High\",\"Low\",\"Vol.\"\n"
        "\"Jan 16, 2024\",\"2,052.00\",\"2,051.25\",\"2,053.00\",\"2,050.00\",\"1.2K\"\n"
        "\"Jan 15, 2024\",\"2,051.25\",\"2,050.10\",\"2,052.00\",\"2,049.55\",\"\"\n",
        "sep=;\nDatum;Eröffnung;Hoch;Tief;Schluss\n30.03.24 23:00;2,5;3,5;2,25;3,0\n31.03.24 00:00;3,0;3,5;2,75;3,25\n",
        "1705312800000,2.5,3.5,2.25,3,10\n1705312860000,3,3.5,2.75,3.25,11\n",
        "20240115 170014123,1.104250,1.104810,0\n20240115 170115456,1.104260,1.104800,0\n",
        "Time (UTC+2),open,high,low,close\n45306.5,2,3,1,2\n45307.5,2,3,1,2\n",
        "symbol,time,o,h,l,c\nA,1/13/2024 1:00 PM +02:00,2,3,1,2\nA,1/13/2024 2:00 PM +02:00,2,3,1,2\n"};
    for (std::string& seed : seeds) {
        seed.insert(0, 1, '\0');
    }
    return seeds;
}

bool acceptsCalendar(std::string_view bytes) {
    const auto calendar = workspace::openCalendar(asFile(bytes), "America/New_York");
    return accepted(calendar);
}

Seeds calendarSeeds() {
    return {"DateTime,Currency,Impact,Event\n2025-01-10T13:30:00+00:00,USD,High,\"Payrolls, \"\"final\"\"\"\n",
            "News\nDate;Time;Currency;Impact;Title\n13.01.2025;8:30am;EUR;Medium;Survey\n14.01.2025;All "
            "Day;JPY;Holiday;\n"};
}

class SteadyFacts final : public expr::Facts {
public:
    [[nodiscard]] double value(expr::Fact) const override { return 2'000; }
    [[nodiscard]] UtcSeconds time() const override { return 1'705'312'800; }
};

bool acceptsExpression(std::string_view text) {
    const expr::Vocabulary vocabulary{{{"rsi", Timeframe::H1, {{"value", 0}}}},
                                      {{"side", expr::Type::Text}, {"level", expr::Type::Number}},
                                      {{"risk.max_lot", 0.5}},
                                      workspace::clockForZone};
    expr::Tables tables;
    const auto expression = expr::compile(text, vocabulary, tables);
    if (!expression) {
        for (const expr::Mistake& mistake : expression.error()) {
            require(mistake.begin <= mistake.end && mistake.end <= text.size(), "a mistake lies in the text");
        }
        return false;
    }
    const Column column{noValue, 10, 40, 20};
    const std::vector<const Column*> columns(tables.columns.size(), &column);
    const PerTimeframe<std::int32_t> closed{4, 4, 4, 4, 4, 4, 4, 4};
    const std::array variables{tables.text("long"), 1e200};
    const SteadyFacts facts;
    const expr::Scope scope{columns.data(), closed.data(), variables.data(), tables.zones.data(), &facts};
    require(hasValue(expression->evaluate(scope)) == expression->lackingPart(scope).empty(), "no value has a cause");
    return true;
}

Seeds expressionSeeds() {
    return {"iff(var.side == 'long', ind.rsi.value[1], -prev.rsi.value) / 1.5e2",
            "highest(bar.h1.high, 2) - lowest(bar.h4.low[1], 2) * abs(min(_price, trade.sl, risk.max_lot))",
            "max(clock('Europe/London'), weekday(\"UTC\"), true) + (var.level)"};
}

bool hasNoErrors(const auto& loaded) {
    return accepted(loaded) && !document::errorsAsProblem(loaded->findings, "input");
}

/// Hashes and compression would stop nearly every changed file at the door. So the first byte chooses a part of a
/// sound run, the rest takes its place, and the file is sealed again.
enum RunPart : unsigned char { Whole, Unsealed, Settings, Data, Events, Outcome, RunPartCount };

const RunEnvelope& soundRun() {
    static const RunEnvelope run =
        workspace::readEnvelope(GLASSBOX_FUZZ_ROOT "/tests/core/workspace/runs/fixtures/run-1.gbrun").value();
    return run;
}

std::string runWith(unsigned part, std::string_view bytes) {
    RunEnvelope run = soundRun();
    switch (part) {
    case Whole: return std::string(bytes);
    case Unsealed: return std::string(bytes) + workspace::hashOf(bytes);
    case Settings: run.settings = bytes; break;
    case Data:
        run.packedData = workspace::packed(bytes);
        run.dataHash = workspace::hashOf(bytes);
        break;
    default:
        (part == Events ? run.packedEvents : run.packedOutcome) = workspace::packed(bytes);
        run.eventsHash.clear(); // Only a run that no longer reproduces is shown as it was stored.
    }
    return bytesOf(run);
}

bool acceptsRun(std::string_view bytes) {
    return !bytes.empty() && accepted(workspace::openRun(asFile(
                                 runWith(static_cast<unsigned char>(bytes.front()) % RunPartCount, bytes.substr(1)))));
}

Seeds runSeeds() {
    const RunEnvelope& run = soundRun();
    const std::string whole = bytesOf(run);
    Seeds seeds{whole,
                whole.substr(0, whole.size() - workspace::hashOf({}).size()),
                run.settings,
                workspace::unpacked(run.packedData),
                workspace::unpacked(run.packedEvents),
                workspace::unpacked(run.packedOutcome)};
    for (char part = 0; std::string& seed : seeds) {
        seed.insert(0, 1, part++);
    }
    return seeds;
}

constexpr auto all = std::to_array<Reader>({
    {"bars", acceptsBars, barSeeds},
    {"calendar", acceptsCalendar, calendarSeeds},
    {"expression", acceptsExpression, expressionSeeds},
    {"playbook", [](std::string_view bytes) { return hasNoErrors(workspace::openPlaybook(asFile(bytes))); },
     [] { return filesIn("resources/examples"); }},
    {"rulebook", [](std::string_view bytes) { return hasNoErrors(workspace::openRulebook(asFile(bytes))); },
     [] { return filesIn("resources/rulebooks"); }},
    {"run", acceptsRun, runSeeds},
});

} // namespace

std::span<const Reader> readers() {
    return all;
}

} // namespace gb::fuzz
