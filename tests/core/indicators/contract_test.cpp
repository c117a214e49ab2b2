#include "core/indicators/marks.h"
#include "tests/core/indicators/fixtures.h"
#include "tests/support/test.h"

#include <fmt/core.h>
#include <rapidcheck.h>

#include <cstring>

using namespace gb;
using namespace gb::indicators;
using namespace gb::test;

namespace {

void addEveryIndicator() {
    QTest::addColumn<QString>("name");
    for (const std::string& name : indicatorNames()) {
        QTest::newRow(name.c_str()) << QString::fromStdString(name);
    }
}

const IndicatorSpec& specUnderTest() {
    QFETCH_GLOBAL(QString, name);
    return *findIndicator(name.toStdString());
}

/// Small enough for the indicator to warm up on a few hundred bars.
Params anyParams(const IndicatorSpec& spec) {
    Params params;
    for (const ParamSpec& param : spec.params) {
        const int lowest = static_cast<int>(std::ceil(param.lowest));
        const int highest = static_cast<int>(std::min(param.highest, 2 * param.defaultValue + 6));
        params.push_back(*rc::gen::resize(100, rc::gen::inRange(lowest, highest + 1)));
    }
    return params;
}

Bars anyBars() {
    return wanderingBars(300, *rc::gen::resize(100, rc::gen::arbitrary<unsigned>()));
}

std::size_t anyIndexUnder(std::size_t limit) {
    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, limit));
}

Bars firstBars(const Bars& bars, std::size_t count) {
    Bars first;
    for (std::size_t i = 0; i < count; ++i) {
        first.append(bars.at(i));
    }
    return first;
}

bool startsWithSameBytes(const Column& whole, const Column& start) {
    return start.size() <= whole.size() &&
           (start.empty() || std::memcmp(whole.data(), start.data(), start.size() * sizeof(double)) == 0);
}

bool fits(const OutputSpec& output, double value) {
    const bool whole = output.unit == Unit::Flag || output.unit == Unit::Code || output.unit == Unit::Count;
    return std::isfinite(value) && value >= output.lowest.value_or(value) && value <= output.highest.value_or(value) &&
           (!whole || value == std::floor(value));
}

/// The first value that comes too early, comes too late or is not what its output declares; empty when there is none.
QString firstBreach(const IndicatorSpec& spec, const Params& params, const Bars& bars) {
    const Outputs outputs = compute(spec, params, bars);
    const std::size_t first = spec.firstValueIndex(params);
    for (const OutputSpec& output : spec.outputs) {
        const Column& column = outputs.at(std::string(output.name));
        for (std::size_t i = 0; i < bars.size(); ++i) {
            if (i < first ? hasValue(column.at(i)) : !fits(output, column.at(i))) {
                return QString::fromStdString(
                    fmt::format("{} is {} on bar {} with {}", output.name, column[i], i, rc::toString(params)));
            }
        }
    }
    return {};
}

} // namespace

/// What every entry of the catalog must do.
class ContractTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addEveryIndicator(); }

    void warmsUpAndStaysInRange() {
        const IndicatorSpec& spec = specUnderTest();
        QCOMPARE(firstBreach(spec, spec.defaults(), wanderingBars(3'000)), QString());
        QVERIFY(rc::check([&] { RC_ASSERT(firstBreach(spec, anyParams(spec), anyBars()).toStdString().empty()); }));
    }

    void laterBarsChangeNothing() {
        const IndicatorSpec& spec = specUnderTest();
        QVERIFY(rc::check([&] {
            const Params params = anyParams(spec);
            const Bars bars = anyBars();
            const Outputs whole = compute(spec, params, bars);
            const std::size_t closed = anyIndexUnder(bars.size());
            for (const auto& [name, column] : compute(spec, params, firstBars(bars, closed))) {
                RC_ASSERT(column.size() == closed);
                RC_ASSERT(startsWithSameBytes(whole.at(name), column));
            }
        }));
    }

    void anyCutGivesTheSameBytesWithoutReadingTheFormingBar() {
        const IndicatorSpec& spec = specUnderTest();
        QVERIFY(rc::check([&] {
            const Params params = anyParams(spec);
            const Bars bars = anyBars();
            const std::size_t longestStep = *rc::gen::element<std::size_t>(1, 3, 70);
            Bars seen = barsAround(Column(bars.size(), 9'999));
            Series series(spec, params, OutputSet().set());
            for (std::size_t closed = 0; closed < bars.size();) {
                const std::size_t end = std::min(closed + 1 + (closed * 7 + closed / 3) % longestStep, bars.size());
                for (; closed < end; ++closed) {
                    for (const auto prices : {&Bars::open, &Bars::high, &Bars::low, &Bars::close}) {
                        (seen.*prices)[closed] = (bars.*prices)[closed];
                    }
                }
                series.catchUp(seen, closed);
            }
            const Outputs inPieces = outputsOf(series);
            for (const auto& [name, column] : compute(spec, params, bars)) {
                RC_ASSERT(startsWithSameBytes(inPieces.at(name), column));
            }
        }));
    }

    void anOutputDoesNotDependOnWhichOthersAreStored() {
        const IndicatorSpec& spec = specUnderTest();
        const Bars bars = wanderingBars(600);
        const Outputs all = compute(spec, spec.defaults(), bars);
        for (std::size_t output = 0; output < spec.outputs.size(); ++output) {
            for (const OutputSet stored : {OutputSet().set(output), OutputSet().set(output).flip()}) {
                Series series(spec, spec.defaults(), stored);
                QVERIFY(series.catchUp(bars, bars.size()));
                for (std::size_t i = 0; i < spec.outputs.size(); ++i) {
                    VERIFY_SAME(series.column(i), stored[i] ? all.at(std::string(spec.outputs[i].name)) : Column(), 0);
                }
            }
        }
    }

    void flatPricesGiveFlatValuesAndNoSignal() {
        const IndicatorSpec& spec = specUnderTest();
        for (const double price : {0.00731, 1.16583, 104'321.17}) {
            const Bars bars = barsOf(std::vector<HighLowClose>(700, {price, price, price}));
            QCOMPARE(firstBreach(spec, spec.defaults(), bars), QString());
            const Outputs outputs = compute(spec, spec.defaults(), bars);
            for (const OutputSpec& output : spec.outputs) {
                const Column& column = outputs.at(std::string(output.name));
                for (const double value : std::span(column).subspan(spec.firstValueIndex(spec.defaults()))) {
                    if (output.unit == Unit::Price) {
                        QVERIFY(value == price || (output.zeroIsAbsent && value == 0));
                    } else if (output.unit == Unit::Oscillator) {
                        QVERIFY(value == column.back());
                    } else if (output.unit != Unit::Code && !output.name.starts_with("in_")) { // Those tell the time.
                        QVERIFY(value == 0);
                    }
                }
            }
        }
    }

    void takesExtremeParameters() {
        const IndicatorSpec& spec = specUnderTest();
        const Bars bars = wanderingBars(400);
        for (const auto extreme : {&ParamSpec::lowest, &ParamSpec::highest}) {
            Params all = spec.defaults();
            for (std::size_t i = 0; i < spec.params.size(); ++i) {
                Params one = spec.defaults();
                all[i] = one[i] = spec.params[i].*extreme;
                QCOMPARE(firstBreach(spec, one, bars), QString());
            }
            QCOMPARE(firstBreach(spec, all, bars), QString());
            QCOMPARE(firstBreach(spec, all, {}), QString());
        }
    }

    void marksAreWhatWasKnownAtTheTime() {
        const IndicatorSpec& spec = specUnderTest();
        QVERIFY(rc::check([&] {
            const Params params = anyParams(spec);
            const Bars bars = anyBars();
            const std::size_t closed = anyIndexUnder(bars.size());
            std::vector<Mark> known = findMarks(spec, params, bars, bars.size()).value();
            RC_ASSERT(std::ranges::is_sorted(known, {}, &Mark::knownBar));
            std::erase_if(known, [&](const Mark& mark) { return mark.knownBar >= closed; });
            for (Mark& mark : known) {
                RC_ASSERT(mark.originBar < mark.knownBar && mark.knownBar <= mark.endBar && mark.bottom <= mark.top);
                mark.endBar = mark.endBar < closed ? mark.endBar : Mark::stillStanding;
            }
            RC_ASSERT(findMarks(spec, params, firstBars(bars, closed), closed).value() == known);
        }));
    }
};

GLASSBOX_TEST(ContractTest)
#include "contract_test.moc"
