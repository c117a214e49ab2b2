#include "core/indicators/parts/spec_builders.h"

namespace gb::indicators {

ParamSpec barsParam(std::string_view name, int byDefault, Names aliases) {
    return wholeParam(name, byDefault, 1, longestPeriod, aliases);
}

ParamSpec periodParam(int byDefault) {
    return barsParam("period", byDefault, {"length"});
}

ParamSpec wholeParam(std::string_view name, int byDefault, int lowest, int highest, Names aliases) {
    ParamSpec spec = numberParam(name, byDefault, lowest, highest, aliases);
    spec.kind = ParamKind::Whole;
    return spec;
}

ParamSpec numberParam(std::string_view name, double byDefault, double lowest, double highest, Names aliases) {
    return {name, ParamKind::Number, byDefault, lowest, highest, aliases};
}

ParamSpec flagParam(std::string_view name, bool byDefault) {
    return {name, ParamKind::Flag, byDefault ? 1.0 : 0.0, 0, 1};
}

ParamSpec choiceParam(std::string_view name, Names choices) {
    return {name, ParamKind::Choice, 0, 0, static_cast<double>(choices.size() - 1), {}, choices};
}

OutputSpec priceOutput(std::string_view name, Plot plot) {
    return {name, Unit::Price, plot};
}

OutputSpec levelOutput(std::string_view name, Plot plot) {
    return {.name = name, .unit = Unit::Price, .plot = plot, .zeroIsAbsent = true};
}

OutputSpec distanceOutput(std::string_view name, Plot plot) {
    return {name, Unit::Distance, plot};
}

OutputSpec oscillatorOutput(std::string_view name, double lowest, double highest, Names aliases) {
    return {.name = name, .unit = Unit::Oscillator, .lowest = lowest, .highest = highest, .aliases = aliases};
}

OutputSpec flagOutput(std::string_view name) {
    return {name, Unit::Flag, Plot::None, 0, 1};
}

OutputSpec codeOutput(std::string_view name, int lowest, int highest) {
    return {name, Unit::Code, Plot::None, lowest, highest};
}

OutputSpec countOutput(std::string_view name) {
    return {name, Unit::Count, Plot::None, 0};
}

} // namespace gb::indicators
