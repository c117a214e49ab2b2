#include "core/indicators/marks.h"
#include "tests/core/indicators/fixtures.h"
#include "tests/support/test.h"

using namespace gb;
using namespace gb::indicators;
using namespace gb::test;

namespace {

/// With a swing length of 1: an uptrend from bar 5, a break on bar 8 and a change of character on bar 12.
Bars riseAndTurn() {
    return barsAround({12, 10, 20, 14, 24, 22, 18, 22, 25, 30, 27, 22, 15, 12, 16, 18.5, 15});
}

Column at(const Outputs& outputs, std::size_t bar, const std::vector<std::string>& names) {
    Column values;
    for (const std::string& name : names) {
        values.push_back(outputs.at(name).at(bar));
    }
    return values;
}

Column raisedBars(const Column& flags) {
    Column bars;
    for (std::size_t i = 0; i < flags.size(); ++i) {
        if (flags[i] == 1) {
            bars.push_back(static_cast<double>(i));
        }
    }
    return bars;
}

std::vector<Mark> marksOf(std::string_view name, const GivenParams& given, const Bars& bars) {
    const IndicatorSpec& spec = *findIndicator(name);
    return findMarks(spec, paramsOf(spec, given), bars, bars.size()).value();
}

bool has(const std::vector<Mark>& marks, const Mark& mark) {
    return std::ranges::count(marks, mark) == 1;
}

/// Whether a mark of one of the kinds has these edges and stands after `bar`. Edges of 0 ask that none stands.
bool shows(const std::vector<Mark>& marks, const std::vector<MarkKind>& kinds, std::size_t bar, const Column& edges) {
    const bool wantsNone = edges[0] == 0;
    return wantsNone != std::ranges::any_of(marks, [&](const Mark& mark) {
               return mark.knownBar <= bar && bar < mark.endBar && std::ranges::count(kinds, mark.kind) > 0 &&
                      (wantsNone || (mark.top == edges[0] && mark.bottom == edges[1]));
           });
}

} // namespace

class StructureTest : public QObject {
    Q_OBJECT

private slots:
    void followsATrendThroughABreakAndATurn() {
        const Outputs outputs = compute("SMC_Structure", {{"swing_len", 1.0}}, riseAndTurn());
        const std::vector<std::string> levels{"trend",       "strong_low", "ref_high", "strong_high", "ref_low",
                                              "equilibrium", "zone",       "ote_top",  "ote_bottom"};
        VERIFY_SAME(at(outputs, 4, levels), {0, 0, 0, 0, 0, 0, 0, 0, 0});
        VERIFY_SAME(at(outputs, 5, levels), {1, 13, 25, 0, 0, 19, 1, 0, 0});
        VERIFY_SAME(at(outputs, 8, levels), {1, 17, 25, 0, 0, 21, 1, 20.056, 18.712});
        VERIFY_SAME(at(outputs, 10, levels), {1, 17, 31, 0, 0, 24, 1, 22.348, 19.996});
        VERIFY_SAME(at(outputs, 12, levels), {-1, 0, 0, 31, 17, 24, -1, 0, 0});
        VERIFY_SAME(at(outputs, 14, levels), {-1, 0, 0, 31, 11, 21, -1, 26.72, 23.36});
        VERIFY_SAME(raisedBars(outputs.at("bos_bull")), {8});
        VERIFY_SAME(raisedBars(outputs.at("choch_bear")), {12});
        QVERIFY(raisedBars(outputs.at("bos_bear")).empty() && raisedBars(outputs.at("choch_bull")).empty());
    }

    void aWickIsNoBreakInCloseMode() {
        const GivenParams params{{"swing_length", 1.0}, {"break_mode", "Close"}};
        VERIFY_SAME(raisedBars(compute("SMC_Structure", params, riseAndTurn())["bos_bull"]), {9});
    }

    void aBreakThatOnlyASwingRevealsIsFlaggedWhenTheSwingIsKnown() {
        const Outputs outputs = compute("SMC_Structure", {{"swing_length", 1.0}, {"break_mode", "Close"}},
                                        barsAround({12, 10, 20, 14, 24, 22, 18, 22, 25, 22}));
        VERIFY_SAME(raisedBars(outputs.at("bos_bull")), {9});
        VERIFY_SAME(at(outputs, 9, {"strong_low", "ref_high"}), {17, 26});
    }

    void aStructureBlockBecomesABreakerOnce() {
        const Outputs outputs = compute("SMC_Structure", {{"swing_length", 1.0}}, riseAndTurn());
        const std::vector<std::string> block{"ob_upper", "ob_lower", "ob_type", "ob_state"};
        VERIFY_SAME(at(outputs, 14, block), {19, 17, 1, 3});
        VERIFY_SAME(at(outputs, 15, block), {19, 17, 1, 2});
        VERIFY_SAME(at(outputs, 16, block), {13, 11, 1, 1});
    }

    void aGapIsFilledAtItsMiddle() {
        Outputs outputs = compute("SMC_Structure", {}, barsAround({10, 10, 13, 16, 15, 14.1, 14}));
        VERIFY_SAME(outputs["fvg_upper"], {0, 0, 0, 15, 15, 15, 0});
        VERIFY_SAME(outputs["fvg_lower"], {0, 0, 0, 11, 11, 11, 0});
    }

    void marksSayWhenThingsBecameKnownAndEnded() {
        const std::vector<Mark> marks = marksOf("SMC_Structure", {{"swing_length", 1.0}}, riseAndTurn());
        QVERIFY(has(marks, {MarkKind::SwingHigh, false, 4, 5, Mark::stillStanding, 25, 25}));
        QVERIFY(has(marks, {MarkKind::SwingLow, true, 6, 7, Mark::stillStanding, 17, 17}));
        QVERIFY(has(marks, {MarkKind::BreakOfStructure, true, 4, 8, Mark::stillStanding, 25, 25}));
        QVERIFY(has(marks, {MarkKind::ChangeOfCharacter, false, 6, 12, Mark::stillStanding, 17, 17}));
        QVERIFY(has(marks, {MarkKind::OrderBlock, true, 6, 8, 12, 19, 17}));
        QVERIFY(has(marks, {MarkKind::Breaker, true, 6, 12, 16, 19, 17}));
        QVERIFY(has(marks, {MarkKind::Gap, true, 6, 8, 11, 24, 19}));
        QVERIFY(marksOf("EMA", {}, riseAndTurn()).empty());
    }

    void anEqualSwingMovesItsMark() {
        const Bars bars = barsOf({{11, 9, 10}, {15, 10, 12}, {15, 11, 12}, {14, 12, 13}});
        QVERIFY(marksOf("SMC_Structure", {{"swing_length", 1.0}}, bars).front() ==
                (Mark{MarkKind::SwingHigh, false, 1, 2, 3, 15, 15}));
    }

    void marksShowWhatTheOutputsSay() {
        const Bars bars = wanderingBars(1'500);
        for (const char* name : {"SMC_Structure", "OB_FVG"}) {
            const Outputs outputs = compute(name, {}, bars);
            const std::vector<Mark> marks = marksOf(name, {}, bars);
            for (std::size_t bar = 0; bar < bars.size(); ++bar) {
                QVERIFY(shows(marks, {MarkKind::OrderBlock, MarkKind::Breaker}, bar,
                              at(outputs, bar, {"ob_upper", "ob_lower"})));
                QVERIFY(shows(marks, {MarkKind::Gap}, bar, at(outputs, bar, {"fvg_upper", "fvg_lower"})));
            }
        }
    }

    void obFvgFollowsABlockFromBirthToRemoval() {
        // Bar 2 is found on bar 4, with a gap from 11 to 15, and again on bar 5, with a gap from 11 to 13.
        const Bars bars = barsOf({{14, 11, 12},
                                  {14, 11, 12},
                                  {11, 9, 10},
                                  {17, 10, 16},
                                  {17, 15, 16},
                                  {17, 13, 14},
                                  {17, 8, 8.5},
                                  {17, 8, 12}});
        Outputs outputs = compute("OB_FVG", {}, bars);
        VERIFY_SAME(outputs["bull_ob_count"], {0, 0, 0, 0, 1, 2, 0, 0});
        VERIFY_SAME(outputs["bull_breaker_count"], {0, 0, 0, 0, 0, 0, 2, 0});
        VERIFY_SAME(outputs["ob_state"], {0, 0, 0, 0, 1, 1, 3, 0});
        VERIFY_SAME(outputs["fvg_upper"], {0, 0, 0, 0, 15, 13, 0, 0});
        VERIFY_SAME(outputs["fvg_filled"], {0, 0, 0, 0, 0, 1, 1, 0});
        VERIFY_SAME(compute("OB_FVG", {{"fill_percent", 51.0}}, bars)["fvg_upper"], {0, 0, 0, 0, 15, 15, 0, 0});
        Outputs newest = compute("OB_FVG", {{"max_obs", 1.0}}, bars);
        VERIFY_SAME(newest["bull_ob_count"], {0, 0, 0, 0, 1, 1, 0, 0});
        VERIFY_SAME(newest["fvg_filled"], {0, 0, 0, 0, 0, 0, 1, 0});
    }

    void tpoGrowsTheValueAreaFromTheFullestBin() {
        // Four bins of 1 from 10 hold 1, 3, 2 and 1 bars.
        const Bars bars = barsOf({{11.5, 10, 11}, {12.5, 11, 12}, {14, 11.2, 12}});
        const auto levels = [&](double percent) {
            return at(compute("TPO", {{"num_bins", 4.0}, {"value_area_pct", percent}}, bars), 2, {"poc", "vah", "val"});
        };
        VERIFY_SAME(levels(40), {11.5, 12, 11});
        VERIFY_SAME(levels(70), {11.5, 13, 11});
        VERIFY_SAME(levels(80), {11.5, 14, 11});
        VERIFY_SAME(levels(100), {11.5, 14, 10});
    }

    void tpoDependsOnlyOnItsWindow() {
        const Bars bars = wanderingBars(500);
        const GivenParams params{{"lookback", 12.0}, {"num_bins", 9.0}};
        const Outputs rolling = compute("TPO", params, bars);
        for (std::size_t last = 11; last < bars.size(); ++last) {
            std::vector<HighLowClose> backwards(12);
            for (std::size_t back = 0; back < 12; ++back) {
                backwards[back] = {bars.high[last - back], bars.low[last - back], bars.close[last - back]};
            }
            VERIFY_SAME(at(rolling, last, {"poc", "vah", "val"}),
                        at(compute("TPO", params, barsOf(backwards)), 11, {"poc", "vah", "val"}), 0);
        }
    }
};

GLASSBOX_TEST(StructureTest)
#include "structure_test.moc"
