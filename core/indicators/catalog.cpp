#include "core/indicators/catalog.h"

#include "core/base/strings.h"
#include "core/indicators/specs.h"

#include <algorithm>

namespace gb::indicators {
namespace {

template <typename Specs>
std::optional<std::size_t> findByNameOrAlias(const Specs& specs, std::string_view name) {
    for (std::size_t i = 0; i < specs.size(); ++i) {
        if (specs[i].name == name || std::ranges::count(specs[i].aliases, name) > 0) {
            return i;
        }
    }
    return std::nullopt;
}

template <typename Specs>
std::vector<std::string> namesOf(const Specs& specs) {
    std::vector<std::string> names;
    names.reserve(specs.size());
    for (const auto& spec : specs) {
        names.emplace_back(spec.name);
    }
    return names;
}

const std::vector<IndicatorSpec>& allSpecs() {
    static const std::vector<IndicatorSpec> specs{
        describeSma(),          describeEma(),       describeRsi(),        describeAtr(),       describeMacd(),
        describeStochastic(),   describeBollinger(), describeAdx(),        describeCci(),       describeWilliamsR(),
        describeSmcStructure(), describeObFvg(),     describeNwEnvelope(), describeRsiKernel(), describeKernelAo(),
        describeKernelDiv(),    describeMacd4c(),    describeTpo(),        describeSessions(),
    };
    return specs;
}

} // namespace

Params IndicatorSpec::defaults() const {
    Params values(params.size());
    std::ranges::transform(params, values.begin(), &ParamSpec::defaultValue);
    return values;
}

std::optional<std::size_t> IndicatorSpec::findParam(std::string_view paramName) const {
    return findByNameOrAlias(params, paramName);
}

std::optional<std::size_t> IndicatorSpec::findOutput(std::string_view outputName) const {
    return findByNameOrAlias(outputs, outputName);
}

std::vector<std::string> IndicatorSpec::paramNames() const {
    return namesOf(params);
}

std::vector<std::string> IndicatorSpec::outputNames() const {
    return namesOf(outputs);
}

std::span<const IndicatorSpec* const> catalog() {
    static const std::vector<const IndicatorSpec*> entries = [] {
        std::vector<const IndicatorSpec*> pointers;
        for (const IndicatorSpec& spec : allSpecs()) {
            pointers.push_back(&spec);
        }
        return pointers;
    }();
    return entries;
}

const IndicatorSpec* findIndicator(std::string_view name) {
    for (const IndicatorSpec& spec : allSpecs()) {
        if (sameIgnoringCase(spec.name, name)) {
            return &spec;
        }
    }
    return nullptr;
}

std::vector<std::string> indicatorNames() {
    return namesOf(allSpecs());
}

} // namespace gb::indicators
