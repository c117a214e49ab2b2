#pragma once

#include "core/base/numbers.h"
#include "core/indicators/series.h"

#include <map>
#include <string>

namespace gb::test {

using GivenParams = std::map<std::string, indicators::GivenParam>;
using Outputs = std::map<std::string, Column>;

struct HighLowClose {
    double high = 0;
    double low = 0;
    double close = 0;
};

/// Each bar opens at its close.
Bars barsOf(const std::vector<HighLowClose>& candles);
/// Bars that reach 1 either side of their close.
Bars barsAround(const Column& closes);
/// A random walk in coarse ticks, with gaps and flat stretches, so that ties are common.
Bars wanderingBars(std::size_t count, unsigned seed = 1);

indicators::Params paramsOf(const indicators::IndicatorSpec& spec, const GivenParams& given);
Outputs outputsOf(const indicators::Series& series);
Outputs compute(const indicators::IndicatorSpec& spec, const indicators::Params& params, const Bars& bars);
Outputs compute(std::string_view name, const GivenParams& given, const Bars& bars);

/// Where two columns first differ by more than `margin`, from index `from` on; empty when they do not.
std::string firstDifference(const Column& actual, const Column& expected, double margin = 1e-9, std::size_t from = 0);

} // namespace gb::test

#define VERIFY_SAME(...) QCOMPARE(QString::fromStdString(gb::test::firstDifference(__VA_ARGS__)), QString())
