#pragma once

#include "core/indicators/catalog.h"

namespace gb::indicators {

using Names = std::initializer_list<std::string_view>;

/// A number of bars, from 1 to `longestPeriod`.
ParamSpec barsParam(std::string_view name, int byDefault, Names aliases = {});
/// `period`, also called `length`.
ParamSpec periodParam(int byDefault);
ParamSpec wholeParam(std::string_view name, int byDefault, int lowest, int highest, Names aliases = {});
ParamSpec numberParam(std::string_view name, double byDefault, double lowest, double highest, Names aliases = {});
ParamSpec flagParam(std::string_view name, bool byDefault);
/// The first choice is the default.
ParamSpec choiceParam(std::string_view name, Names choices);

OutputSpec priceOutput(std::string_view name, Plot plot = Plot::Line);
/// A price that is 0 when there is no such level.
OutputSpec levelOutput(std::string_view name, Plot plot = Plot::None);
OutputSpec distanceOutput(std::string_view name, Plot plot = Plot::Line);
OutputSpec oscillatorOutput(std::string_view name, double lowest, double highest, Names aliases = {});
OutputSpec flagOutput(std::string_view name);
OutputSpec codeOutput(std::string_view name, int lowest, int highest);
OutputSpec countOutput(std::string_view name);

} // namespace gb::indicators
