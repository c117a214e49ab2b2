#pragma once

#include "core/research/census.h"
#include "core/workspace/backtest.h"
#include "core/workspace/design/measurements.h"

#include <mutex>

namespace gb::workspace {

/// A backtest of a playbook that is being edited.
struct Rerun {
    std::shared_ptr<const Backtest> backtest; ///< With timelines, and no replay.
    research::Census census;
    std::shared_ptr<const Measurements> measurements;

    /// `known` with the warnings that this run shows. `playbook` must run alike with the one that was run.
    [[nodiscard]] std::vector<document::Finding> findingsFor(const playbook::Playbook& playbook,
                                                             std::vector<document::Finding> known) const;
};

/// Runs one playbook after another on data that is read once, and keeps the indicator columns between runs. The
/// drawdown pause is ignored, so that the whole period is measured. Its functions block, and any threads may call them
/// at once.
class Rerunner {
public:
    static constexpr std::size_t usualSpareBytes = std::size_t{128} * 1024 * 1024;

    /// The request's playbook is not used: `symbols` stand for it.
    static Result<std::shared_ptr<Rerunner>> open(BacktestRequest request, const std::vector<std::string>& symbols,
                                                  const Progress& progress = {});
    /// The columns are dropped when they have outgrown those of the first run by `spareBytes`.
    Rerunner(BacktestRequest request, LoadedData data, std::size_t spareBytes = usualSpareBytes);

    Result<std::shared_ptr<const Rerun>> run(const std::shared_ptr<const playbook::Playbook>& playbook,
                                             const Progress& progress = {});
    /// A rulebook's models in place of a playbook. It has a replay, and neither census nor measurements.
    [[nodiscard]] Result<std::shared_ptr<const Rerun>> runUnder(const RulesRequest& rules,
                                                                const Progress& progress = {}) const;
    [[nodiscard]] std::size_t keptBytes() const;

private:
    Result<sim::Scenario> prepare(const std::shared_ptr<const playbook::Playbook>& playbook, const Progress& progress);

    BacktestRequest request_;
    LoadedData data_;
    std::size_t spareBytes_;
    mutable std::mutex preparing_; ///< For the members below. A column never changes, so a run needs no lock.
    sim::Feeds feeds_;
    std::optional<std::size_t> mostBytes_;
};

/// Whether two playbooks differ only in what no run depends on: layout, titles, descriptions and positions.
bool runAlike(const playbook::Playbook& a, const playbook::Playbook& b);

} // namespace gb::workspace
