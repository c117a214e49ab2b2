#pragma once

#include "core/research/trials/grid.h"
#include "core/research/trials/ranking.h"
#include "core/sim/scenario.h"

namespace gb::research {

class SharedColumns;

/// What makes a scenario of any values of the varied numbers.
struct Subject {
    using Prepare = std::function<Result<sim::Scenario>(std::span<const double> values, const sim::Markets&,
                                                        const sim::Settings&, const Progress&, sim::Feeds*)>;
    std::vector<double> unchanged;
    Prepare prepare;
};

struct Resources {
    std::size_t threads = 1;
    /// For indicator columns; else room for 16 of the base bars, or 128 MB if that is more.
    std::optional<std::size_t> columnBytes;
};

/// Settings, with their period cut into the feed clock's days.
struct Period {
    struct Day {
        UtcSeconds lastTick = 0;
        std::int64_t ticks = 0;
    };

    sim::Settings settings;
    std::vector<Day> days;
};

/// One combination's run over one period.
struct Trial {
    Score score;
    sim::Metrics metrics;
    std::vector<Cents> dailyProfits;
    std::vector<engine::Trade> trades;
};

/// Runs a grid's combinations on one set of markets, each as its own backtest would. Any threads may use it at once.
class Lab {
public:
    /// Whatever would stop the unchanged numbers' backtest is a problem.
    static Result<Lab> open(Subject subject, Grid grid, const sim::Markets& markets, const sim::Settings& settings,
                            const Resources& resources, const Progress& progress = {});

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] const sim::Markets& markets() const { return markets_; }
    [[nodiscard]] const Period& whole() const { return whole_; }
    [[nodiscard]] std::size_t threads() const { return threads_; }
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
    [[nodiscard]] const SharedColumns& columns() const { return *columns_; }

    /// A part of the whole; nothing if a traded symbol has no bar in it.
    [[nodiscard]] std::optional<Period> period(UtcSeconds from, UtcSeconds to) const;
    [[nodiscard]] Result<Trial> run(std::size_t row, const Period& period, const Progress& progress = {}) const;

    /// Runs these rows over the whole period. `take` gets each as it ends, one at a time, and can stop the rest by
    /// answering false. False when it was stopped or cancelled.
    bool sweep(std::span<const std::size_t> rows, const std::function<bool(SweepRow)>& take,
               const Progress& progress = {}) const;

private:
    Subject subject_;
    Grid grid_;
    sim::Markets markets_;
    Period whole_;
    std::size_t threads_ = 1;
    std::vector<std::string> warnings_;
    std::shared_ptr<SharedColumns> columns_;
};

} // namespace gb::research
