#include "ui/chat/chat_session.h"

#include "core/workspace/ai/armed.h"
#include "core/workspace/job_pool.h"
#include "core/workspace/secrets.h"
#include "ui/shell/job_bar.h"
#include "ui/widgets/controls.h"

#include <QScopeGuard>

#include <mutex>

namespace gb::ui {

using workspace::Advice;
using workspace::AdviceListener;
using workspace::AdviceRequest;
using workspace::AiAccess;
using workspace::ChatExchange;

namespace {

/// The history is read here, so that what any window has revealed of the data counts.
Result<AdviceRequest> requestInChat(const std::string& folder, const workspace::ChatSubject& subject,
                                    const workspace::ChatTurn& question, const Progress& progress) {
    return workspace::readChat(folder, subject.id).and_then([&](const std::vector<ChatExchange>& chat) {
        std::vector<workspace::ChatTurn> turns = workspace::turnsOf(chat);
        turns.push_back(question);
        return workspace::requestAbout(folder, subject, std::move(turns), progress);
    });
}

} // namespace

struct ChatSession::Stream {
    std::mutex mutex;
    QString stage;
    QString words;
};

ChatSession::ChatSession(std::string workspaceFolder, JobBar& jobs, QObject* parent)
    : QObject(parent),
      folder_(std::move(workspaceFolder)),
      storage_(jobs.storage()),
      job_(jobs.addBriefJob("chatJob", tr("The AI chat"), [this] { giveUp({}); })) {
    connect(job_, &workspace::LatestJob::progressed, this, [this] {
        std::unique_lock lock(stream_->mutex);
        if (!stream_->stage.isEmpty() && (pending_->stage != stream_->stage || pending_->words != stream_->words)) {
            pending_->stage = stream_->stage;
            pending_->words = stream_->words;
            lock.unlock();
            emit stateChanged();
        }
    });
}

void ChatSession::open(const std::string& chatId) {
    if (chatId != chatId_) {
        chatId_ = chatId;
        history_.clear();
        emit historyChanged();
    }
    storage_.add(
        this, [folder = folder_, chatId] { return workspace::readChat(folder, chatId); },
        [this, chatId](Result<std::vector<ChatExchange>> chat) {
            if (chatId == chatId_ && chat) {
                history_ = std::move(*chat);
                emit historyChanged();
            } else if (chatId == chatId_) {
                emit failed(tr("The chat could not be read."), chat.error());
            }
        });
}

void ChatSession::withAccess(const std::function<void(const Result<AiAccess>&)>& use) {
    const auto conclude = [this, use](const Result<AiAccess>& access) {
        const auto ready = access.and_then(&AiAccess::ready);
        lack_ = ready ? std::nullopt : std::optional(ready.error());
        emit stateChanged();
        use(ready ? access : fail(ready.error()));
    };
    storage_.add(
        this, [folder = folder_] { return workspace::readAiSettings(folder); },
        [this, conclude](const Result<workspace::AiSettings>& settings) {
            if (!settings || !settings->keyFromEnvironment().empty()) {
                conclude(settings.map([](const auto& read) { return AiAccess{read, read.keyFromEnvironment()}; }));
                return;
            }
            workspace::Secrets::read(settings->keyName(), this, [conclude, settings](const Result<std::string>& key) {
                conclude(AiAccess{*settings, key.value_or("")});
            });
        });
}

void ChatSession::readAccess() {
    withAccess([](const Result<AiAccess>& /*access*/) {});
}

void ChatSession::begin(Pending pending) {
    pending_ = std::move(pending);
    stream_ = std::make_shared<Stream>();
    emit stateChanged();
}

void ChatSession::ask(const workspace::ChatSubject& subject, const workspace::ChatTurn& question) {
    if (pending_) {
        return;
    }
    begin({subject.id, toQt(question.text), tr("Preparing the prompt…")});
    withAccess([this, subject, question, mine = stream_](const Result<AiAccess>& access) {
        if (mine != stream_) {
            return;
        }
        if (!access) {
            giveUp({});
            emit announced(tr("Nothing was sent: no model is set up."));
            return;
        }
        consult([folder = folder_, subject, question, access](const AdviceListener& listener) {
            return requestInChat(folder, subject, question, listener.progress).and_then([&](const auto& request) {
                // Waiting for a model must not keep a backtest from its thread.
                workspace::jobPool().releaseThread();
                const auto takeBack = qScopeGuard([] { workspace::jobPool().reserveThread(); });
                return workspace::askForAdvice(request, *access, listener);
            });
        });
    });
}

void ChatSession::preview(const workspace::ChatSubject& subject, const std::string& question) {
    if (pending_) {
        return;
    }
    begin({subject.id, {}, tr("Preparing the prompt…")});
    job_->start(
        [folder = folder_, subject, question](const Progress& progress) {
            return requestInChat(folder, subject, {true, question}, progress).and_then([&](const auto& request) {
                return workspace::briefingFor(request, progress).map([&](const workspace::Briefing& briefing) {
                    return Preview{subject.id, request, briefing};
                });
            });
        },
        [this](const Result<Preview>& made) {
            giveUp(made ? std::nullopt : std::optional(made.error()));
            if (made) {
                emit previewed(*made);
            }
        });
}

void ChatSession::checkPasted(const Preview& preview, const std::string& reply) {
    if (pending_) {
        return;
    }
    begin({preview.chatId, toQt(preview.request.turns.back().text), tr("Checking the reply…")});
    consult([request = preview.request, reply](const AdviceListener& listener) {
        return workspace::takePastedAdvice(request, reply, listener.progress);
    });
}

void ChatSession::consult(Work work) {
    job_->start(
        [work = std::move(work), stream = stream_](const Progress& progress) {
            const auto into = [&stream](QString& part) {
                return [&stream, &part](const std::string& text) {
                    const std::scoped_lock lock(stream->mutex);
                    part = toQt(text);
                };
            };
            return work({progress, into(stream->stage), into(stream->words)});
        },
        [this](const Result<Advice>& advice) {
            if (advice) {
                keep(*advice);
            } else {
                giveUp(advice.error());
            }
        });
}

void ChatSession::cancel() {
    if (stream_) {
        job_->cancel();
        giveUp({});
    }
}

void ChatSession::giveUp(const std::optional<Problem>& problem) {
    const QString question = std::exchange(pending_, std::nullopt).value_or(Pending()).question;
    stream_.reset();
    emit stateChanged();
    emit unanswered(question);
    if (problem) {
        emit failed(tr("There is no answer, and nothing was changed."), *problem);
    }
}

void ChatSession::keep(const Advice& advice) {
    stream_.reset();
    const std::string id = pending_->chatId;
    storage_.add(
        this, [folder = folder_, id, advice] { return workspace::addToChat(folder, id, advice); },
        [this, id, unstored = workspace::exchangeOf(advice)](const Result<ChatExchange>& stored) {
            pending_.reset();
            if (id == chatId_) {
                history_.push_back(stored.value_or(unstored));
                emit historyChanged();
            } else {
                emit announced(tr("The answer is in the chat of the playbook that you asked about."));
            }
            emit stateChanged();
            emit answered();
            if (!stored) {
                emit failed(tr("The answer could not be stored, so copy what you need."), stored.error());
            }
        });
}

void ChatSession::write(std::function<Result<void>()> change) {
    storage_.add(this, std::move(change), [this](const Result<void>& written) {
        if (written) {
            open(chatId_);
        } else {
            emit failed(tr("The chat could not be changed."), written.error());
        }
    });
}

void ChatSession::apply(const ChatExchange& exchange, workspace::Guarded say, const std::string& path) {
    if (std::exchange(applying_, true)) {
        return;
    }
    const auto done = [this, key = exchange.key, proposal = *exchange.proposal,
                       id = chatId_](const Result<workspace::LibraryEntry>& entry) {
        if (!entry) {
            applying_ = false;
            emit failed(tr("The proposal was not applied."), entry.error());
            return;
        }
        write([folder = folder_, key, id, newId = workspace::chatIdOf(*proposal.loaded.playbook)] {
            return workspace::decideProposal(folder, key, ChatExchange::Decision::Applied).and_then([&] {
                return workspace::moveChat(folder, id, newId);
            });
        });
        // At once, so that a second click cannot add a new playbook twice.
        if (const auto shown = std::ranges::find(history_, key, &ChatExchange::key); shown != history_.end()) {
            shown->decision = ChatExchange::Decision::Applied;
            emit historyChanged();
        }
        applying_ = false;
        emit announced(tr("Saved as version %1.").arg(entry->version));
        emit applied(proposal);
        reload(proposal, workspace::Guarded::Refuse);
    };
    emit applyWanted({*exchange.proposal, say, path, done});
}

void ChatSession::reload(const workspace::Proposal& proposal, workspace::Guarded say) {
    storage_.add(
        this, [folder = folder_, proposal, say] { return workspace::reloadArmed(folder, proposal, say); },
        [this, proposal](const Result<workspace::Reloading>& reloading) {
            if (!reloading) {
                emit failed(tr("It is saved, but the armed version goes on."), reloading.error());
            } else if (reloading->done) {
                emit announced(tr("Saved, and reloaded in Live."));
            } else if (!reloading->question.empty()) {
                emit reloadInDoubt(proposal, toQt(reloading->question));
            }
        });
}

void ChatSession::dismiss(const ChatExchange& exchange) {
    write([folder = folder_, key = exchange.key] {
        return workspace::decideProposal(folder, key, ChatExchange::Decision::Dismissed);
    });
}

void ChatSession::clear() {
    write([folder = folder_, id = chatId_] { return workspace::clearChat(folder, id); });
}

} // namespace gb::ui
