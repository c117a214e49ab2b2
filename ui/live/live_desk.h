#pragma once

#include "core/workspace/live/session.h"
#include "ui/shell/view.h"

#include <QElapsedTimer>
#include <QTimer>

#include <set>

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

/// The window's end of a live session: it starts and stops one, passes commands on, and fetches what came of them.
/// Nothing here waits, except the destructor.
class LiveDesk : public QObject {
    Q_OBJECT

public:
    using Session = workspace::LiveSession;
    using Command = std::function<Session::Answer(Session&)>;
    using Done = std::function<void(const Result<void>&)>;
    /// It is called on another thread.
    using Preparation = std::function<Result<workspace::LiveOptions>(const Progress&)>;

    LiveDesk(const Shell& shell, QObject* parent);

    /// The running session goes on until the options are ready, and also if they cannot be made.
    void start(Preparation prepare);
    /// Ends the session, which lets go of the workspace after the writes that are queued before it.
    void stop();

    /// Null while there is none.
    [[nodiscard]] Session* session() const { return session_.get(); }
    [[nodiscard]] bool isStarting() const;
    /// An empty one while there is no session. It lasts until the next `changed`.
    [[nodiscard]] const live::Status& status() const { return *status_; }
    [[nodiscard]] bool isReal() const;
    /// The fastest timeframe that the session has candles of.
    [[nodiscard]] Timeframe finest() const { return finest_; }
    [[nodiscard]] bool isPractice() const { return session_ && practice_; }
    /// These two are a replay's.
    [[nodiscard]] double firstSpeed() const { return firstSpeed_; }
    [[nodiscard]] bool hasEnded() const { return session_ && session_->hasEnded(); }

    /// `done` is called once, later, when `status` shows what came of it.
    void ask(const Command& command, Done done);
    /// A refusal is reported by `failed`, under `summary`.
    void ask(const QString& summary, const Command& command, std::function<void()> answered = {});
    /// The same, unless a command for this position or order is still on its way.
    void askFor(live::HoldingId holding, const QString& summary, const Command& command);
    [[nodiscard]] bool isBusy(live::HoldingId holding) const { return busy_.contains(holding); }
    /// With no session, it reaches whichever engine runs in the workspace, or the next one.
    void setKillSwitch(bool on);
    /// Reports what was refused before it got as far as the session.
    void refuse(const QString& summary, const Problem& problem) { emit failed(summary, problem); }

signals:
    /// A session is about to take the place of the last, whose unanswered commands then fail.
    void opening();
    /// The session has been replaced or has ended. `changed` follows.
    void restarted();
    void changed();
    /// A trade has gone into the journal.
    void journalled();
    void noticed(const std::vector<gb::live::Notice>& notices);
    void failed(const QString& summary, const gb::Problem& problem);
    void failedToStart(const gb::Problem& problem);

private:
    struct Asked {
        Session::Answer answer;
        Done done;
    };

    void open(workspace::LiveOptions options);
    void poll();
    void showSilence();
    void showNoSession(bool killSwitch);

    Shell shell_;
    workspace::LatestJob* preparing_;
    std::unique_ptr<Session> session_;
    int generation_ = 0; ///< Tells a start that has been overtaken.
    bool opening_ = false;
    bool practice_ = false;
    double firstSpeed_ = 0;
    Timeframe finest_ = Timeframe::M1;
    std::shared_ptr<const live::Status> heard_;
    std::shared_ptr<const live::Status> status_;
    QElapsedTimer sinceHeard_;
    std::vector<Asked> asked_;
    std::set<live::HoldingId> busy_;
    QTimer timer_;
};

} // namespace gb::ui
