#pragma once

#include "core/workspace/ai/chats.h"
#include "core/workspace/ai/subject.h"
#include "ui/chat/proposal_to_apply.h"

#include <QObject>

namespace gb::workspace {
class JobQueue;
class LatestJob;
} // namespace gb::workspace

namespace gb::ui {

class JobBar;

/// One panel's dealings with the model and with the stored chats. Every command returns at once.
class ChatSession : public QObject {
    Q_OBJECT

public:
    /// A question that is under way.
    struct Pending {
        std::string chatId;
        QString question;
        QString stage;
        QString words;
    };
    /// All that would be sent, and the request that a pasted reply is then checked against.
    struct Preview {
        std::string chatId;
        workspace::AdviceRequest request;
        workspace::Briefing briefing;
    };

    ChatSession(std::string workspaceFolder, JobBar& jobs, QObject* parent);

    /// Reads the chat with this id; the empty one is for a new playbook.
    void open(const std::string& chatId);
    /// Reads the settings and the key.
    void readAccess();

    void ask(const workspace::ChatSubject& subject, const workspace::ChatTurn& question);
    void preview(const workspace::ChatSubject& subject, const std::string& question);
    void checkPasted(const Preview& preview, const std::string& reply);
    void cancel();

    void apply(const workspace::ChatExchange& exchange, workspace::Guarded say, const std::string& path);
    /// Hands an applied proposal to the live engine, if its playbook is armed.
    void reload(const workspace::Proposal& proposal, workspace::Guarded say);
    void dismiss(const workspace::ChatExchange& exchange);
    void clear();

    [[nodiscard]] const std::string& chatId() const { return chatId_; }
    [[nodiscard]] const std::vector<workspace::ChatExchange>& history() const { return history_; }
    [[nodiscard]] const std::optional<Pending>& pending() const { return pending_; }
    /// What is still to be set before a model can be asked, once that is known.
    [[nodiscard]] const std::optional<Problem>& lack() const { return lack_; }

signals:
    void historyChanged();
    /// Of `pending` or `lack`.
    void stateChanged();
    void previewed(const gb::ui::ChatSession::Preview& preview);
    void answered();
    /// It failed or was cancelled, so the user gets the question back.
    void unanswered(const QString& question);
    void failed(const QString& summary, const gb::Problem& problem);
    void announced(const QString& message);
    void applyWanted(const gb::ui::ProposalToApply& order);
    void applied(const gb::workspace::Proposal& proposal);
    void reloadInDoubt(const gb::workspace::Proposal& proposal, const QString& reason);

private:
    struct Stream;
    using Work = std::function<Result<workspace::Advice>(const workspace::AdviceListener&)>;

    void withAccess(const std::function<void(const Result<workspace::AiAccess>&)>& use);
    void begin(Pending pending);
    void consult(Work work);
    void giveUp(const std::optional<Problem>& problem);
    void keep(const workspace::Advice& advice);
    /// Changes the stored chat, and reads it again.
    void write(std::function<Result<void>()> change);

    std::string folder_;
    workspace::JobQueue& storage_;
    workspace::LatestJob* job_;
    std::string chatId_;
    std::vector<workspace::ChatExchange> history_;
    std::optional<Pending> pending_;
    std::shared_ptr<Stream> stream_; ///< Each pending question has its own.
    std::optional<Problem> lack_;
    bool applying_ = false;
};

} // namespace gb::ui
