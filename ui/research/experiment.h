#pragma once

#include "core/workspace/research/study.h"
#include "ui/runs/run_choice.h"

namespace gb::ui {

/// One run that an analysis can be made of.
struct Candidate {
    QString title;
    RunChoice choice;
};

/// What is to be varied, and in what.
struct Experiment {
    Candidate subject;
    workspace::StudyRequest request;
    QStringList names; ///< Of the axes, for people.

    /// `ind.fast.period 10 · var.risk 0.5`
    [[nodiscard]] QString describe(std::span<const double> values) const;
    [[nodiscard]] Candidate candidate(const workspace::Variants& variants, std::span<const double> values) const;
};

/// With no more decimals than it has.
QString valueText(double value);
/// At the decimals that suit the objective.
QString objectiveText(std::optional<double> value, research::Objective objective);

} // namespace gb::ui
