#pragma once

#include <string>
#include <string_view>
#include <vector>

/// The pages in resources/skills, which tell a model how each indicator behaves here. A skill has its indicator's name.
namespace gb::ai {

/// The indicators that a strategy's description mentions, in the order in which it does, and then ATR.
/// Keywords match whole words only, and the longest wins: "exponential moving average" is not also an SMA.
std::vector<std::string> skillsForDescription(std::string_view description);

/// The same for the indicators that a playbook names, in any letter case. Unknown names are passed over.
std::vector<std::string> skillsForIndicators(const std::vector<std::string>& indicatorNames);

/// Their pages and the one on combinations. The same skills in any order give the same bytes, so a prompt can be
/// cached.
std::string skillsText(const std::vector<std::string>& skills);

} // namespace gb::ai
