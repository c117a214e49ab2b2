#include "app/cli/flag_groups.h"

#include "core/workspace/loss_limits.h"

namespace gb::cli {

void addReadingFlags(CLI::App& command, DataFlags& flags) {
    const auto choice = [&](const std::string& name, std::string& word, const std::vector<std::string>& words,
                            const std::string& help) {
        return command.add_option(name, word, help)
            ->check(CLI::IsMember(words, CLI::ignore_case).description(""))
            ->type_name(joined(words, "|"));
    };
    for (CLI::Option* option : {
             command
                 .add_option("--symbol", flags.symbol, Text::tr("Else from the file's name, else the playbook's first"))
                 ->type_name("NAME"),
             command
                 .add_option("--tz", flags.zone,
                             Text::tr("The feed clock: ny+7, UTC, +02:00 or a name such as Europe/Athens"))
                 ->type_name("ZONE"),
             addRepeatable(command, "--digits", flags.digits, Text::tr("Decimals of a price; else taken from the data"))
                 ->type_name("[SYMBOL=]N"),
             addRepeatable(command, "--contract-size", flags.contractSizes,
                           Text::tr("Units in a lot; needed for symbols that are not built in"))
                 ->type_name("[SYMBOL=]N"),
             command
                 .add_option("--columns", flags.columns,
                             Text::tr("What each holds, as in date,time,open,high,low,close,-,volume"))
                 ->type_name("LIST"),
             choice("--date-order", flags.dateOrder, {"dmy", "mdy", "ymd"}, Text::tr("How to read 01/02/2024")),
             choice("--stamps", flags.stamps, {"open", "close"}, Text::tr("Which end of its bar a time names")),
             choice("--times", flags.times, {"stated", "local"},
                    Text::tr("local reads Unix times and times with a zone on the feed clock")),
             choice("--bad-rows", flags.badRows, {"refuse", "skip"},
                    Text::tr("skip leaves them out, and reports them")),
         }) {
        option->group(Text::tr("Data"));
    }
}

void addDataFlags(CLI::App& command, DataFlags& flags) {
    auto* files = addRepeatable(command, "--data", flags.files,
                                Text::tr("Bars or ticks; repeat for more files or symbols. Else the imported history"))
                      ->type_name("[SYMBOL=]FILE")
                      ->group(Text::tr("Data"));
    command.add_flag("--demo", flags.demo, Text::tr("The synthetic demo market: XAUUSD and EURUSD, a year of M1"))
        ->excludes(files)
        ->group(Text::tr("Data"));
    addReadingFlags(command, flags);
}

void addRunFlags(CLI::App& command, Flags& all) {
    RunFlags& flags = all.run;
    addDataFlags(command, all.data);
    for (CLI::Option* option : {
             command
                 .add_option("--from", flags.from,
                             Text::tr("A date or time, UTC unless it says otherwise; earlier bars warm up"))
                 ->type_name("TIME"),
             command.add_option("--to", flags.to, Text::tr("The end, exclusive"))->type_name("TIME"),
             addNumber<double>(command, "--balance", flags.balance, Text::tr("The first balance (100000)")),
             command.add_option("--currency", flags.currency, Text::tr("The account's currency (USD)"))
                 ->type_name("CODE"),
             addNumber<double>(command, "--leverage", flags.leverage, Text::tr("The account's leverage (100)")),
             addNumber<int>(command, "--spread", flags.spread, Text::tr("A fixed spread in place of the data's")),
             addNumber<int>(command, "--min-spread", flags.minSpread, Text::tr("A floor under the spread")),
             addNumber<int>(command, "--slippage", flags.slippage, Text::tr("Worsens market orders and stops")),
             addNumber<double>(command, "--commission", flags.commission, Text::tr("Money a lot, round trip")),
             addNumber<double>(command, "--swap-long", flags.swapLong,
                               Text::tr("Money a lot and night; negative is a charge")),
             addNumber<double>(command, "--swap-short", flags.swapShort, Text::tr("The same for shorts")),
             addNumber<double>(command, "--quote-rate", flags.quoteRate,
                               Text::tr("One unit of the quote currency, in the account's")),
             addRepeatable(command, "--rate-data", all.data.rateFiles,
                           Text::tr("A pair's bars that convert profits and are not traded"))
                 ->type_name("[SYMBOL=]FILE"),
         }) {
        option->group(Text::tr("Period, account and costs"));
    }
}

void addLossFlags(CLI::App& command, RunFlags& flags) {
    const std::array<std::pair<const char*, std::string>, workspace::lossFlags.size()> helps{
        {{"SUM|N%", Text::tr("The most that a day may lose")},
         {"SUM|N%", Text::tr("The most that may be lost from the first balance")},
         {"SUM|N%", Text::tr("The same from the highest equity, in its place")},
         {"HH:MM", Text::tr("When a day starts (00:00)")},
         {"ZONE", Text::tr("The clock of that time (UTC)")}}};
    for (std::size_t index = 0; index < helps.size(); ++index) {
        command.add_option(workspace::lossFlags.at(index), flags.losses.at(index), helps.at(index).second)
            ->type_name(helps.at(index).first)
            ->group(Text::tr("Loss limits, whose breach is reported"));
    }
}

CLI::Option* addRulesFlags(CLI::App& command, RulesFlags& flags) {
    auto* rules =
        command.add_option("--rules", flags.path, Text::tr("A rulebook: its models trade, or it gates the playbook"));
    auto* calendar =
        command.add_option("--calendar", flags.calendar, Text::tr("News events as CSV, for its news filter"));
    for (CLI::Option* option : {
             rules->type_name("FILE"),
             calendar->type_name("FILE")->needs(rules),
             command
                 .add_option("--calendar-tz", flags.calendarZone,
                             Text::tr("The zone of a calendar whose times have no offsets"))
                 ->type_name("ZONE")
                 ->needs(calendar),
         }) {
        option->group(Text::tr("Rulebook"));
    }
    return calendar;
}

void addOutputFlags(CLI::App& command, OutputFlags& flags) {
    const auto file = [&](const std::string& name, std::string& path, const std::string& help) {
        return command.add_option(name, path, help)->type_name("FILE")->group(Text::tr("Outputs"));
    };
    file("--trades", flags.trades, Text::tr("The trades as CSV; - is stdout"));
    file("--report", flags.report, Text::tr("The report as JSON; - is stdout"));
    file("--html", flags.html, Text::tr("The report as one page with charts; - is stdout"));
    CLI::Option* log = file("--log", flags.log, Text::tr("The conversation as JSON; - is stdout"));
    for (CLI::Option* option : {
             command.add_option("--log-from", flags.logFrom, Text::tr("Start the log here"))->type_name("TIME"),
             command.add_option("--log-to", flags.logTo, Text::tr("End the log before this"))->type_name("TIME"),
             command.add_flag("--log-changes-only", flags.logChangesOnly,
                              Text::tr("Log only the ticks at which something changed")),
         }) {
        option->needs(log)->group(Text::tr("Outputs"));
    }
}

} // namespace gb::cli
