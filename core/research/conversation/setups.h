#pragma once

#include "core/research/conversation/speaker.h"
#include "core/research/rulebook_view.h"

/// What is said about a rulebook's environment and its models' setups.
namespace gb::research {

/// The hours, the news, the bias and the levels.
void tellEnvironment(const Speaker& speaker, const RulebookView& view);
/// The snapshot, the context, the call to scan, and what each model without a setup lacked.
void tellScan(const Speaker& speaker, const RulebookView& view);
/// The story of the setup that the order is for, if a model found it.
void tellSetup(const Speaker& speaker, const RulebookView& view, const engine::Order& order);
void tellNewRules(const Speaker& speaker, const RulebookView& view);

} // namespace gb::research
