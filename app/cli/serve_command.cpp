#include "app/cli/commands.h"
#include "app/cli/live_console.h"
#include "core/api/server.h"
#include "core/base/text.h"
#include "core/workspace/environment.h"
#include "core/workspace/live/connection.h"
#include "core/workspace/live/running.h"
#include "core/workspace/log_file.h"

#include <QEventLoop>
#include <QTimer>

namespace gb::cli {
namespace {

using workspace::LiveSession;

Result<std::unique_ptr<LiveSession>> startPaperOnTerminal(const std::string& folder, const Flags& flags) {
    const std::string token = workspace::awaitToken(folder);
    if (token.empty()) {
        return fail(
            Text::tr("There is no token for the terminal."),
            Text::tr("Set GLASSBOX_MT5_TOKEN to the one in the Expert Advisor's inputs, or leave --paper out."));
    }
    return LiveSession::start({.folder = folder,
                               .paper = true,
                               .token = token,
                               .commandPort = flags.live.commandPort,
                               .eventPort = flags.live.eventPort,
                               .zone = flags.data.zone});
}

void runUntilInterrupted(const std::string& folder) {
    QEventLoop loop;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &loop, [&] {
        std::vector<live::Notice> notices;
        workspace::withRunningSession(folder, [&](LiveSession& session) { notices = session.takeNotices(); });
        printNotices(notices);
        if (wasInterrupted()) {
            loop.quit();
        }
    });
    timer.start(100);
    loop.exec();
}

} // namespace

Status serveCommand(const Flags& flags) {
    const std::string folder = workspace::workspaceFolder(flags.workspace);
    const workspace::LogFile log(folder);
    auto session = flags.live.paper ? startPaperOnTerminal(folder, flags) : nullptr;
    if (!session) {
        return report(session.error());
    }
    const auto startDemoMarket = [&] {
        return LiveSession::start(workspace::demoOptions(folder)).map([&](std::unique_ptr<LiveSession> started) {
            started->play();
            *session = std::move(started);
        });
    };
    const std::string given = api::tokenFromEnvironment();
    const std::string token = given.empty() ? api::newToken() : given;
    catchSignals();
    const auto server =
        api::Server::start({folder, flags.live.apiPort.value_or(api::usualPort), token, startDemoMarket});
    if (!server) {
        return report(server.error());
    }
    deliver("-",
            fmt::format("{}\n{}\n{}\n", Text::tr("Serving the REST API at {0}", (*server)->address()),
                        given.empty() ? Text::tr("Token: {0}", token)
                                      : Text::tr("The token is the one in GLASSBOX_API_TOKEN."),
                        flags.live.paper ? Text::tr("Playbooks are armed on paper, at the terminal's quotes.")
                                         : Text::tr("Playbooks are armed on paper, on the synthetic demo market.")));
    runUntilInterrupted(folder);
    return Status::Done;
}

} // namespace gb::cli
