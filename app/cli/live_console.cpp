#include "app/cli/live_console.h"

#include "app/cli/layout.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/research/narration.h"
#include "core/sim/wording.h"
#include "core/workspace/playbooks.h"
#include "core/workspace/rulebooks.h"

#include <unistd.h>

#include <csignal>
#include <thread>

namespace gb::cli {
namespace {

using namespace std::chrono_literals;

std::atomic<bool> interrupted; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables): a signal sets it.

struct Typed {
    std::mutex mutex;
    std::string text;

    std::optional<std::string> takeLine() {
        const std::scoped_lock lock(mutex);
        const std::size_t end = text.find('\n');
        if (end == std::string::npos) {
            return std::nullopt;
        }
        std::string line = text.substr(0, end);
        text.erase(0, end + 1);
        return line;
    }
};

/// The thread is left to end with the program, since a read cannot be interrupted on every system.
std::shared_ptr<Typed> listen() {
    auto typed = std::make_shared<Typed>();
    std::thread([typed] {
        std::array<char, 256> buffer{};
        for (auto size = read(0, buffer.data(), buffer.size()); size > 0;
             size = read(0, buffer.data(), buffer.size())) {
            const std::scoped_lock lock(typed->mutex);
            typed->text.append(buffer.data(), static_cast<std::size_t>(size));
        }
    }).detach();
    return typed;
}

std::string badgeOf(const live::Status& status) {
    const auto& account = status.link.account;
    if (status.paper || !account) {
        return status.paper ? Text::tr("PAPER") : Text::tr("No account yet");
    }
    return account->kind == live::AccountInfo::Kind::Real
               ? Text::tr("REAL {0} at {1}", account->id.login, account->id.server)
               : Text::tr("DEMO {0} at {1}", account->id.login, account->id.server);
}

std::string holdingOf(const live::InstanceStatus& instance) {
    if (!instance.order) {
        return "-";
    }
    const research::OrderWords words{instance.symbol};
    const std::string order = words.order(*instance.order) + "; " + words.levels(instance.order->levels);
    if (instance.proposal != 0) {
        return Text::tr("proposal {0}: {1}", instance.proposal, order);
    }
    return instance.isOpen ? order + "; " + signedMoney(instance.profit) : Text::tr("unfilled: {0}", order);
}

} // namespace

void catchSignals() {
    const auto stop = [](int /*signal*/) { interrupted = true; };
    std::ignore = std::signal(SIGINT, stop);
    std::ignore = std::signal(SIGTERM, stop);
#ifdef SIGPIPE
    // Neither a closed pipe nor being put in the background may stop the trading.
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    std::ignore = std::signal(SIGTTIN, SIG_IGN);
    std::ignore = std::signal(SIGHUP, std::signal(SIGHUP, SIG_IGN) == SIG_IGN ? SIG_IGN : +stop);
#endif
}

bool wasInterrupted() {
    return interrupted;
}

void printNotices(const std::vector<live::Notice>& notices) {
    std::string text;
    for (const live::Notice& notice : notices) {
        const std::string about(trimmed(notice.playbookId + " " + notice.symbol));
        text += printable(fmt::format("{} {} {}{}", isoTime(notice.time),
                                      notice.level == live::Notice::Level::Alert ? '!' : ' ',
                                      about.empty() ? "" : about + ": ", notice.text)) +
                "\n";
    }
    if (!text.empty()) {
        deliver("-", text);
    }
}

std::string describe(const live::Status& status) {
    std::string text = badgeOf(status);
    text += status.balance ? Text::tr(", balance {0}.", money(*status.balance)) : ".";
    text += status.link.advice.empty() ? "" : " " + status.link.advice;
    text += status.killSwitch ? " " + Text::tr("The kill switch is on.") : "";
    std::vector<Row> rows{{Text::tr("Playbook"), Text::tr("Symbol"), Text::tr("Autonomy"), Text::tr("Phase"),
                           Text::tr("Entries"), Text::tr("Holds")}};
    for (const live::InstanceStatus& each : status.instances) {
        rows.push_back({each.playbookId, each.symbol.name, std::string(live::nameOf(each.autonomy)), each.place.phase,
                        each.obstacle.empty() ? Text::tr("Allowed") : sim::refusalLabel(each.obstacle),
                        holdingOf(each)});
    }
    return printable(text) + "\n" + (rows.size() > 1 ? table(rows, "<<<<<<") : "");
}

Status LiveConsole::run() {
    catchSignals();
    const std::shared_ptr<Typed> typed = listen();
    Status status = Status::Done;
    bool starting = true;
    for (bool going = true; going && !interrupted; std::this_thread::sleep_for(20ms)) {
        const bool ended = session_.hasEnded();
        const bool answered = collectAnswers();
        printNotices(session_.takeNotices());
        status = starting && !answered ? Status::BadInput : status;
        if (starting && awaited_.empty()) {
            starting = false;
            deliver("-", session_.status()->instances.empty() ? "" : describe(*session_.status()));
            session_.play();
        }
        going = !ended && (starting || !session_.status()->instances.empty());
        // A script's commands wait for those before them; a user's must not.
        if (const auto line = awaited_.empty() || isatty(0) != 0 ? typed->takeLine() : std::nullopt) {
            going = obey(*line) && going;
        }
    }
    printNotices(session_.takeNotices());
    return status;
}

bool LiveConsole::collectAnswers() {
    bool fine = true;
    std::erase_if(awaited_, [&](workspace::LiveSession::Answer& awaited) {
        if (awaited.wait_for(0s) != std::future_status::ready) {
            return false;
        }
        if (const Result<void> answer = awaited.get(); !answer) {
            printNotices(session_.takeNotices());
            report(answer.error());
            fine = false;
        }
        return true;
    });
    return fine;
}

bool LiveConsole::obey(const std::string& line) {
    const std::string_view all = trimmed(line);
    const std::string word = lowered(all.substr(0, all.find(' ')));
    const std::string rest(trimmed(all.substr(word.size())));
    const double number = parseNumber(rest).value_or(0);
    const std::int64_t proposal = isSmallWhole(number) ? static_cast<std::int64_t>(number) : 0;
    if (word == "approve" && proposal > 0) {
        expect(session_.approve(proposal));
    } else if (word == "reject" && proposal > 0) {
        expect(session_.reject(proposal));
    } else if (word == "reload" && !rest.empty()) {
        reload(rest);
    } else if (word == "close" && !rest.empty()) {
        expect(session_.close(rest));
    } else if (word == "resume" && !rest.empty()) {
        expect(session_.resume(rest));
    } else if (word == "disarm" && !rest.empty()) {
        expect(session_.disarm(rest));
    } else if (word == "kill" && rest.empty()) {
        expect(session_.setKillSwitch(true));
    } else if (word == "status" && rest.empty()) {
        deliver("-", describe(*session_.status()));
    } else if (!word.empty() && word != "quit") {
        report(
            {.cause = Text::tr("{0} is not a command.", inQuotes(all)),
             .remedy = Text::tr("Type status, approve N, reject N, reload ID, close ID, resume ID, disarm ID, kill or "
                                "quit.")});
    }
    return word != "quit";
}

void LiveConsole::reload(const std::string& id) {
    const auto status = session_.status();
    const auto armed = std::ranges::find(status->instances, id, &live::InstanceStatus::playbookId);
    if (armed == status->instances.end()) {
        report({.cause = Text::tr("No playbook with the id {0} is armed.", inQuotes(id)),
                .remedy = Text::tr("The status shows those that are.")});
    } else if (armed->rulebook && workspace::isRulebookPath(armed->playbookFile)) {
        deliver("-", Text::tr("A rulebook is reloaded whenever its file is saved.") + "\n");
    } else if (const auto loaded = workspace::openRunnablePlaybook(armed->playbookFile); !loaded) {
        report(loaded.error());
    } else if (loaded->playbook->id != id) {
        report({.file = armed->playbookFile,
                .cause = Text::tr("Its id is now {0}, not {1}.", inQuotes(loaded->playbook->id), inQuotes(id)),
                .remedy = Text::tr("The armed version goes on. Put the id back, and reload again.")});
    } else {
        expect(session_.reload(loaded->playbook));
    }
}

} // namespace gb::cli
