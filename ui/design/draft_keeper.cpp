#include "ui/design/draft_keeper.h"

namespace gb::ui {
namespace {

using workspace::Draft;
using workspace::DraftStore;

constexpr int writeMilliseconds = 300;
constexpr int retryMilliseconds = 900;

} // namespace

DraftKeeper::DraftKeeper(const std::string& workspaceFolder, workspace::JobQueue& storage)
    : store_(std::make_shared<DraftStore>(workspaceFolder)), storage_(storage) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &DraftKeeper::writeNow);
}

void DraftKeeper::recover() {
    storage_.add(
        this, [store = store_] { return Result<DraftStore::Claimed>(store->claim()); },
        [this](const Result<DraftStore::Claimed>& claimed) {
            if (!claimed) {
                emit recoveryRefused(claimed.error());
                return;
            }
            drafts_.insert(drafts_.end(), claimed->drafts.begin(), claimed->drafts.end());
            if (!claimed->refused.empty()) {
                Problem problem = claimed->refused.front();
                problem.others.assign(claimed->refused.begin() + 1, claimed->refused.end());
                emit recoveryRefused(problem);
            }
        });
}

void DraftKeeper::update(const Draft& draft) {
    if (!draft.isEdited()) {
        forget(draft.id);
        return;
    }
    const auto known = std::ranges::find(drafts_, draft.id, &Draft::id);
    if (known == drafts_.end() || *known != draft) {
        (known == drafts_.end() ? drafts_.emplace_back() : *known) = draft;
        noteChanged(draft.id, writeMilliseconds);
    }
}

void DraftKeeper::forget(const std::string& id) {
    if (std::erase_if(drafts_, [&id](const Draft& draft) { return draft.id == id; }) > 0) {
        noteChanged(id, writeMilliseconds);
    }
}

void DraftKeeper::noteChanged(const std::string& id, int withinMilliseconds) {
    unwritten_.insert(id);
    // Not restarted, or steady typing would put the write off for ever.
    if (!timer_.isActive()) {
        timer_.start(withinMilliseconds);
    }
}

void DraftKeeper::writeNow() {
    timer_.stop();
    if (unwritten_.empty()) {
        return;
    }
    const std::set<std::string> ids = std::exchange(unwritten_, {});
    std::vector<Draft> changed;
    std::ranges::copy_if(drafts_, std::back_inserter(changed),
                         [&](const Draft& each) { return ids.contains(each.id); });
    const auto write = [store = store_, ids, changed] {
        Result<void> outcome;
        for (const std::string& id : ids) {
            if (const auto draft = std::ranges::find(changed, id, &Draft::id); draft == changed.end()) {
                store->remove(id);
            } else if (const auto written = store->write(*draft); !written) {
                outcome = written;
            }
        }
        return outcome;
    };
    storage_.add(this, write, [this, ids](const Result<void>& written) {
        const bool hadTrouble = trouble_.has_value();
        if (!written) {
            trouble_ = written.error();
            failed_.insert(ids.begin(), ids.end());
        }
        for (const std::string& id : ids) {
            if (written) {
                failed_.erase(id);
            } else {
                noteChanged(id, retryMilliseconds);
            }
        }
        if (failed_.empty()) {
            trouble_.reset();
        }
        if (trouble_.has_value() != hadTrouble) {
            emit troubleChanged();
        }
    });
}

} // namespace gb::ui
