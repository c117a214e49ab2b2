#include "ui/design/rerun_driver.h"

#include "core/sim/models.h"
#include "core/workspace/playbooks.h"
#include "ui/design/playbook_document.h"
#include "ui/shell/job_bar.h"

namespace gb::ui {

using workspace::Rerunner;
using RerunResult = Result<std::shared_ptr<const workspace::Rerun>>;

namespace {

RerunResult runAsRulebook(const Rerunner& rerunner, RunChoice choice, std::string_view text, const Progress& progress) {
    choice.rules = {.path = RerunDriver::tr("The rulebook"), .source = QString::fromUtf8(text)};
    return choice.request().and_then([&](const workspace::BacktestRequest& request) {
        return rerunner.runUnder(request.rules.value_or(workspace::RulesRequest()), progress);
    });
}

} // namespace

RerunDriver::RerunDriver(PlaybookDocument& document, JobBar& jobs)
    : document_(document),
      dataJob_(jobs.addBriefJob("designDataJob", tr("Reading the data"), [this] { stop(cancelled().value()); })),
      runJob_(jobs.addBriefJob("rerunJob", tr("Running the edit"), [this] { stop(cancelled().value()); })),
      baselineJob_(
          jobs.addBriefJob("baselineJob", tr("Running the saved version"), [this] { baselineAsked_ = false; })) {
    connect(&document, &PlaybookDocument::textChanged, this, &RerunDriver::noteEdit);
    connect(&document, &PlaybookDocument::wasReset, this, [this] {
        wanted_ = nullptr;
        if (!rerunner_) {
            symbols_.reset();
            dataJob_->cancel();
        }
        dropRuns();
        noteEdit();
    });
}

void RerunDriver::setData(const RunChoice& choice) {
    choice_ = choice;
    symbols_.reset();
    advance();
}

void RerunDriver::setBaseline(const std::string& text) {
    if (text != baselineText_) {
        baselineText_ = text;
        baselineAsked_ = false;
        baseline_ = nullptr;
        baselineJob_->cancel();
        runBaseline();
        emit changed();
    }
}

void RerunDriver::noteEdit() {
    lint_ = document_.findings();
    if (document_.isValid()) {
        wanted_ = document_.isRulebook() ? sim::standInFor(*document_.rulebook()) : document_.playbook();
        advance();
    }
    emit changed();
}

void RerunDriver::dropRuns() {
    runJob_->cancel();
    baselineJob_->cancel();
    latest_ = baseline_ = nullptr;
    baselineAsked_ = false;
    problem_.reset();
    document_.setMeasurements(nullptr);
    QMetaObject::invokeMethod(this, &RerunDriver::publishFindings, Qt::QueuedConnection);
}

void RerunDriver::stop(const Problem& problem) {
    dropRuns();
    problem_ = problem;
    emit changed();
}

void RerunDriver::advance() {
    if (wanted_ && symbols_ != wanted_->symbols) {
        readData();
    }
    if (!wanted_ || !rerunner_) {
        return;
    }
    if (latest_ && workspace::runAlike(*latest_->backtest->playbook, *wanted_)) {
        runJob_->cancel();
        // Queued, since the document is still telling of the change.
        QMetaObject::invokeMethod(this, &RerunDriver::publishFindings, Qt::QueuedConnection);
        return;
    }
    if (runJob_->running() && workspace::runAlike(*running_, *wanted_)) {
        return;
    }
    running_ = wanted_;
    const auto run = [rerunner = rerunner_, playbook = wanted_, choice = choice_,
                      isRulebook = document_.isRulebook()](const Progress& progress) {
        return isRulebook ? runAsRulebook(*rerunner, choice, playbook->document->source(), progress)
                          : rerunner->run(playbook, progress);
    };
    runJob_->start(run, [this](const RerunResult& rerun) {
        if (!rerun) {
            stop(rerun.error());
            return;
        }
        latest_ = *rerun;
        problem_.reset();
        document_.setMeasurements(latest_->measurements);
        publishFindings();
        runBaseline();
        emit changed();
    });
}

void RerunDriver::readData() {
    symbols_ = wanted_->symbols;
    rerunner_ = nullptr;
    dropRuns();
    const auto read = [choice = choice_, symbols = *symbols_](const Progress& progress) {
        return choice.request().and_then(
            [&](const workspace::BacktestRequest& request) { return Rerunner::open(request, symbols, progress); });
    };
    dataJob_->start(read, [this](const Result<std::shared_ptr<Rerunner>>& rerunner) {
        if (rerunner) {
            rerunner_ = *rerunner;
            advance();
        } else {
            stop(rerunner.error());
        }
    });
    emit changed();
}

void RerunDriver::runBaseline() {
    if (!latest_ || std::exchange(baselineAsked_, true)) {
        return;
    }
    if (latest_->backtest->playbook->document->source() == baselineText_) {
        baseline_ = latest_;
        return;
    }
    const auto run = [rerunner = rerunner_, text = baselineText_, symbols = symbols_, choice = choice_,
                      isRulebook = document_.isRulebook()](const Progress& progress) {
        if (isRulebook) {
            return text.empty() ? RerunResult(nullptr) : runAsRulebook(*rerunner, choice, text, progress);
        }
        const auto saved = workspace::loadPlaybook(text, {}).playbook;
        return saved && saved->symbols == symbols ? rerunner->run(saved, progress) : RerunResult(nullptr);
    };
    baselineJob_->start(run, [this](const RerunResult& rerun) {
        baseline_ = rerun.value_or(nullptr);
        emit changed();
    });
}

void RerunDriver::publishFindings() {
    const auto& playbook = document_.playbook();
    const bool measured = playbook && latest_ && workspace::runAlike(*latest_->backtest->playbook, *playbook);
    std::vector<document::Finding> findings = measured ? latest_->findingsFor(*playbook, lint_) : lint_;
    if (findings.size() != lint_.size() || document_.findings().size() != lint_.size()) {
        document_.setMeasuredFindings(std::move(findings));
    }
}

} // namespace gb::ui
