#include "ui/live/live_desk.h"

#include "core/workspace/live/kill_switch.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"

namespace gb::ui {
namespace {
constexpr int deskPollMilliseconds = 40;
constexpr int longestEngineSilenceMilliseconds = 10'000;
} // namespace

LiveDesk::LiveDesk(const Shell& shell, QObject* parent)
    : QObject(parent),
      shell_(shell),
      preparing_(shell.jobs.addBriefJob("liveStartJob", tr("Preparing the market"), [this] { emit changed(); })) {
    showNoSession(workspace::isKillSwitchOn(shell.preferences.workspaceFolder()));
    timer_.setInterval(deskPollMilliseconds);
    connect(&timer_, &QTimer::timeout, this, &LiveDesk::poll);
}

bool LiveDesk::isStarting() const {
    return opening_ || preparing_->running();
}

bool LiveDesk::isReal() const {
    const auto& account = status_->link.account;
    return !status_->paper && account && account->kind == live::AccountInfo::Kind::Real;
}

void LiveDesk::start(Preparation prepare) {
    preparing_->start(std::move(prepare), [this](Result<workspace::LiveOptions> options) {
        if (options) {
            open(std::move(*options));
        } else {
            emit changed();
            emit failedToStart(options.error());
        }
    });
    emit changed();
}

void LiveDesk::open(workspace::LiveOptions options) {
    emit opening();
    stop();
    opening_ = true;
    practice_ = options.practice;
    finest_ = options.replayed.empty() ? options.base : options.replayed.front()->bars.timeframe;
    firstSpeed_ = options.speed;
    options.commentary = true;
    const bool plays = options.interactive && !options.practice;
    shell_.jobs.storage().add(
        this, [options = std::move(options)] { return Session::start(options); },
        [this, plays, generation = generation_](Result<std::unique_ptr<Session>> started) {
            if (generation != generation_) {
                return;
            }
            opening_ = false;
            if (!started) {
                emit changed();
                emit failedToStart(started.error());
                return;
            }
            session_ = std::move(*started);
            if (plays) {
                session_->play();
            }
            status_ = session_->status();
            emit restarted();
            timer_.start();
            poll();
        });
    emit changed();
}

void LiveDesk::stop() {
    preparing_->cancel();
    ++generation_;
    opening_ = false;
    if (!session_) {
        return;
    }
    auto end = [ending = std::make_shared<std::unique_ptr<Session>>(std::move(session_))] {
        ending->reset();
        return Result<void>();
    };
    shell_.jobs.storage().add(this, std::move(end), [](const Result<void>& /*ended*/) {});
    showNoSession(status_->killSwitch);
    emit restarted();
    emit changed();
}

void LiveDesk::showNoSession(bool killSwitch) {
    heard_.reset();
    status_ = std::make_shared<const live::Status>(live::Status{.killSwitch = killSwitch});
}

void LiveDesk::ask(const Command& command, Done done) {
    std::promise<Result<void>> refusal;
    refusal.set_value(fail(tr("No market is running.").toStdString(), tr("Choose one in the toolbar.").toStdString()));
    asked_.push_back({session_ ? command(*session_) : refusal.get_future(), std::move(done)});
    if (!timer_.isActive()) {
        timer_.start();
    }
}

void LiveDesk::ask(const QString& summary, const Command& command, std::function<void()> answered) {
    ask(command, [this, summary, answered = std::move(answered)](const Result<void>& result) {
        if (answered) {
            answered();
        }
        if (!result) {
            emit failed(summary, result.error());
        }
    });
}

void LiveDesk::askFor(live::HoldingId holding, const QString& summary, const Command& command) {
    if (busy_.insert(holding).second) {
        ask(summary, command, [this, holding] { busy_.erase(holding); });
        emit changed();
    }
}

void LiveDesk::setKillSwitch(bool on) {
    const QString summary = tr("The kill switch could not be stored.");
    if (session_) {
        ask(summary, [on](Session& session) { return session.setKillSwitch(on); });
        return;
    }
    shell_.jobs.storage().add(
        this, [on, folder = shell_.preferences.workspaceFolder()] { return workspace::setKillSwitch(folder, on); },
        [this, on, summary](const Result<void>& stored) {
            if (!stored) {
                emit failed(summary, stored.error());
            } else if (!session_) {
                showNoSession(on);
                emit changed();
            }
        });
}

void LiveDesk::poll() {
    // The answers first, so that the status is no older than any of them.
    const auto firstAnswered = std::stable_partition(asked_.begin(), asked_.end(), [](const Asked& asked) {
        return asked.answer.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
    });
    std::vector<Asked> answered(std::make_move_iterator(firstAnswered), std::make_move_iterator(asked_.end()));
    asked_.erase(firstAnswered, asked_.end());
    const auto shown = status_;
    const auto latest = session_ ? session_->status() : nullptr;
    const bool isNew = latest != heard_;
    if (isNew) {
        status_ = heard_ = latest;
        sinceHeard_.start();
    } else if (session_ && status_ == heard_ && sinceHeard_.hasExpired(longestEngineSilenceMilliseconds)) {
        showSilence();
    }
    for (Asked& asked : answered) {
        const Result<void> result = asked.answer.get();
        if (!result && result.error().cancelled) {
            asked.done(fail(tr("The market was changed or connected anew before the answer came.").toStdString(),
                            tr("See what is armed and held, and do it again if it is missing.").toStdString()));
        } else {
            asked.done(result);
        }
    }
    if (shown->journalled < status_->journalled) {
        emit journalled();
    }
    if (isNew || status_ != shown || !answered.empty()) {
        emit changed();
    }
    if (!session_) {
        if (asked_.empty()) {
            timer_.stop();
        }
    } else if (const auto notices = session_->takeNotices(); !notices.empty()) {
        emit noticed(notices);
    }
}

/// An engine that is held up, by a disk for one, cannot say that its prices are old.
void LiveDesk::showSilence() {
    live::Status silent = *status_;
    silent.link.state = live::LinkStatus::State::Offline;
    silent.link.advice = tr("The live engine has stopped reporting. Check your positions in MetaTrader.").toStdString();
    for (live::QuoteStatus& quote : silent.quotes) {
        quote.stale = true;
    }
    status_ = std::make_shared<const live::Status>(std::move(silent));
}

} // namespace gb::ui
