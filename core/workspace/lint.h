#pragma once

#include "core/research/census.h"
#include "core/sim/hold_figures.h"
#include "core/workspace/data.h"
#include "core/workspace/playbooks.h"

namespace gb::workspace {

struct LintRequest {
    std::string playbookPath; ///< Or a rulebook's, which has only its document and findings, and is not measured.
    std::optional<DataRequest> data; ///< With data, the playbook is also run and its rules are measured.
    sim::Settings settings;          ///< The drawdown pause is ignored, so that the whole period is measured.
};

struct LintResult {
    struct Measured {
        research::Census census;
        sim::HoldFigures holds;
        std::vector<std::string> dataWarnings;
    };

    playbook::Loaded loaded;          ///< Its findings include the measured ones.
    std::optional<Measured> measured; ///< Nothing without data, or with errors.
};

Result<LintResult> lint(const LintRequest& request, const Progress& progress = {});

/// `{"findings": […]}`, and how often each rule and hold rule was true if that was measured.
std::string lintJson(const LintResult& result);

} // namespace gb::workspace
