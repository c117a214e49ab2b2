#include "app/window/arguments.h"

#include "core/workspace/environment.h"

#include <QCommandLineParser>
#include <QRegularExpression>

namespace gb::window {
namespace {

struct Usage {
    Q_DECLARE_TR_FUNCTIONS(Usage)
};

tl::unexpected<Problem> misuse(const QString& cause) {
    return fail(cause.toStdString(), Usage::tr("See glassbox --help.").toStdString());
}

void describeOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription(Usage::tr("Opens the Glassbox window on a backtest.\n\nExample:\n"
                                               "  glassbox playbook.json XAUUSD_M15.csv --tz Europe/Athens"));
    parser.addPositionalArgument(
        "files",
        Usage::tr("A playbook (.json), a rulebook (.yaml), a calendar and price files, or a saved run (.gbrun)."),
        "[FILE...]");
    parser.addOptions({
        {{"h", "help"}, Usage::tr("Print this help.")},
        {"version", Usage::tr("Print the version.")},
        {"playbook", Usage::tr("The playbook; without one, the first example."), "FILE"},
        {"rules", Usage::tr("A rulebook. It gates the playbook; without one, its models trade."), "FILE"},
        {"calendar", Usage::tr("The news for the rulebook's filter."), "FILE"},
        {"data", Usage::tr("A price file, or SYMBOL=FILE; repeat it for more. Without one, the demo market."), "FILE"},
        {"rate-data", Usage::tr("Bars of a currency pair that only converts profits."), "FILE"},
        {"workspace", Usage::tr("The folder for settings, in place of GLASSBOX_WORKSPACE or your data folder."), "DIR"},
        {"screenshot", Usage::tr("Save a picture of the window once it has loaded, and exit."), "F.png"},
        {"view", Usage::tr("The view to open: live, design, review, research, journal or data."), "NAME"},
        {"theme", Usage::tr("dark or light."), "NAME"},
        {"size", Usage::tr("The window's size, such as 1600x900."), "WxH"},
    });
    for (const ui::RunField& field : ui::runFields()) {
        parser.addOption(
            {QString(field.flag).mid(2), ui::RunChoice::tr(field.label) + u'.', field.read != nullptr ? "VALUE" : ""});
    }
}

workspace::DataFile dataFile(const QString& typed) {
    return workspace::parseDataFile(typed.toStdString());
}

Result<std::optional<ui::RunChoice>> readRun(const QCommandLineParser& parser) {
    ui::RunChoice run;
    if (const auto used = run.useFiles(parser.positionalArguments()); !used) {
        return fail(used.error());
    }
    for (const auto& [flag, path, twice] :
         {std::tuple("playbook", &run.playbook, Usage::tr("More than one playbook is given.")),
          std::tuple("rules", &run.rules.path, Usage::tr("More than one rulebook is given.")),
          std::tuple("calendar", &run.calendar, Usage::tr("More than one calendar is given."))}) {
        if (parser.values(flag).size() + (path->isEmpty() ? 0 : 1) > 1) {
            return misuse(twice);
        }
        *path += parser.value(flag);
    }
    run.rules.gates = !run.rules.path.isEmpty() && !run.playbook.isEmpty();
    std::ranges::transform(parser.values("data"), std::back_inserter(run.files), dataFile);
    std::ranges::transform(parser.values("rate-data"), std::back_inserter(run.rateFiles), dataFile);
    for (const ui::RunField& field : ui::runFields()) {
        if (const QString name = QString(field.flag).mid(2); parser.isSet(name)) {
            run.settings[field.flag] = field.read != nullptr ? parser.values(name).join(u' ') : "on";
        }
    }
    const bool given = !(run.playbook + run.rules.path + run.calendar).isEmpty() || !run.files.empty() ||
                       !run.rateFiles.empty() || !run.settings.empty();
    if (given && !run.runFile.isEmpty()) {
        return misuse(Usage::tr("A saved run holds its own playbook, prices and settings, so it takes no others."));
    }
    return given || !run.runFile.isEmpty() ? std::optional(run) : std::nullopt;
}

} // namespace

Result<Arguments> readArguments(const QStringList& words) {
    QCommandLineParser parser;
    describeOptions(parser);
    if (!parser.parse(words)) {
        return misuse(parser.errorText());
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        return Arguments{.answer = parser.isSet("help")
                                       ? parser.helpText()
                                       : QString::fromStdString("glassbox " + workspace::version() + "\n")};
    }
    const auto run = readRun(parser);
    if (!run) {
        return fail(run.error());
    }
    Arguments arguments{*run, parser.value("workspace"), parser.value("screenshot"), parser.value("view")};
    if (parser.isSet("theme")) {
        const QString theme = parser.value("theme");
        if (theme != u"dark" && theme != u"light") {
            return misuse(Usage::tr("--theme is dark or light."));
        }
        arguments.theme = theme == u"dark" ? ui::Theme::Dark : ui::Theme::Light;
    }
    if (parser.isSet("size")) {
        const auto size = QRegularExpression(R"(^([1-9]\d{2,3})x([1-9]\d{2,3})$)").match(parser.value("size"));
        if (!size.hasMatch()) {
            return misuse(Usage::tr("--size is a width and a height from 100 to 9999, such as 1600x900."));
        }
        arguments.size = QSize(size.captured(1).toInt(), size.captured(2).toInt());
    }
    return arguments;
}

} // namespace gb::window
