#include "app/cli/command_line.h"
#include "app/cli/terminal.h"
#include "app/console.h"
#include "core/base/text.h"
#include "core/workspace/language.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    using gb::Text;
    gb::useUtf8Console();
    // Newer Qt remarks on the plain "C" locale, as under cron, though it copes; stderr is for our own messages.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QCoreApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    // Not the system's language: scripts read what it prints.
    gb::workspace::useLanguage();
    // Qt has the arguments in Unicode on every system; argv does not.
    std::vector<std::string> arguments;
    for (const QString& argument : QCoreApplication::arguments().mid(1)) {
        arguments.push_back(argument.toStdString());
    }
    try {
        return static_cast<int>(gb::cli::runCommandLine(arguments));
    } catch (const std::bad_alloc&) {
        return static_cast<int>(gb::cli::report({.cause = Text::tr("There is not enough memory for this."),
                                                 .remedy = Text::tr("Use less data, or close other programs.")}));
    }
}
