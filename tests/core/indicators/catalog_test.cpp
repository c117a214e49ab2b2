#include "core/indicators/marks.h"
#include "tests/core/indicators/fixtures.h"
#include "tests/support/test.h"

#include <QFile>

#include <fmt/core.h>

#include <set>

using namespace gb;
using namespace gb::indicators;
using namespace gb::test;

namespace {

Result<double> read(std::string_view indicator, std::string_view param, const GivenParam& given) {
    const IndicatorSpec& spec = *findIndicator(indicator);
    return readParam(spec.params[spec.findParam(param).value()], given);
}

template <typename Specs>
std::vector<std::string_view> namesAndAliases(const Specs& specs) {
    std::vector<std::string_view> names;
    for (const auto& spec : specs) {
        names.push_back(spec.name);
        names.insert(names.end(), spec.aliases.begin(), spec.aliases.end());
    }
    return names;
}

} // namespace

class CatalogTest : public QObject {
    Q_OBJECT

private slots:
    void findsNamesAndAliases() {
        QCOMPARE(findIndicator("smc_structure")->name, "SMC_Structure");
        QVERIFY(findIndicator("Ichimoku") == nullptr);
        const IndicatorSpec& adx = *findIndicator("ADX");
        QCOMPARE(adx.findParam("length").value(), adx.findParam("period").value());
        QCOMPARE(adx.findOutput("value").value(), adx.findOutput("adx").value());
        QVERIFY(!adx.findParam("adx") && !adx.findOutput("period"));
    }

    void everyEntryIsWellFormed() {
        for (const IndicatorSpec* spec : catalog()) {
            QCOMPARE(findIndicator(spec->name), spec);
            QVERIFY(spec->outputs.size() <= OutputSet().size());
            for (const auto& names : {namesAndAliases(spec->params), namesAndAliases(spec->outputs)}) {
                QCOMPARE(std::set(names.begin(), names.end()).size(), names.size());
            }
            for (const ParamSpec& param : spec->params) {
                QVERIFY(param.defaultValue >= param.lowest && param.defaultValue <= param.highest);
            }
            for (const OutputSpec& output : spec->outputs) {
                QVERIFY(output.plot == Plot::None ||
                        (output.unit == Unit::Price) == (spec->placement == Placement::OnPrice));
            }
        }
    }

    void readsParameters() {
        QCOMPARE(read("EMA", "period", 50.0).value(), 50.0);
        QCOMPARE(read("EMA", "period", " 1e5 ").value(), 100'000.0);
        QCOMPARE(read("Bollinger", "deviation", "2.5").value(), 2.5);
        QCOMPARE(read("SMC_Structure", "break_mode", "close").value(), 1.0);
        QCOMPARE(read("RSI_Kernel", "kernel_smooth", false).value(), 0.0);
        QCOMPARE(read("RSI_Kernel", "kernel_smooth", "True").value(), 1.0);
    }

    void refusesBadParametersWithARemedy() {
        for (const GivenParam& given : std::vector<GivenParam>{0.0, -3.0, 2.5, 100'001.0, noValue, true, "ten", ""}) {
            QCOMPARE(read("EMA", "period", given).error().remedy, "Use a whole number from 1 to 100000.");
        }
        QCOMPARE(read("EMA", "length", 2.5).error().cause, "The parameter \"period\" cannot be 2.5.");
        QCOMPARE(read("NW_Envelope", "h", 0.0).error().remedy, "Use a number from 0.01 to 100000.");
        QCOMPARE(read("RSI_Kernel", "kernel_smooth", 2.0).error().remedy, "Use true or false.");
        VERIFY_CONTAINS(read("EMA", "applied_price", "clsoe").error().remedy, "Did you mean \"close\"?");
        VERIFY_CONTAINS(read("ATR", "smoothing", 1.0).error().remedy, "sma, wilder");
    }

    void aCancelledSeriesGoesOnWhereItStopped() {
        const IndicatorSpec& spec = *findIndicator("EMA");
        const Bars bars = wanderingBars(20'000);
        Series series(spec, spec.defaults(), 1);
        QVERIFY(!series.catchUp(bars, bars.size(), Progress([](double) { return false; })));
        QVERIFY(series.column(0).size() < bars.size());
        QVERIFY(series.catchUp(bars, bars.size()));
        QVERIFY(series.catchUp(bars, 10));
        VERIFY_SAME(series.column(0), compute("EMA", {}, bars).at("value"), 0);
    }

    void costlyBarsComeInSmallBatches() {
        const IndicatorSpec& spec = *findIndicator("CCI");
        Series series(spec, paramsOf(spec, {{"period", 100'000.0}}), 1);
        Column reports;
        QVERIFY(series.catchUp(wanderingBars(1'000), 1'000, Progress([&](double done) {
                                   reports.push_back(done);
                                   return true;
                               })));
        QVERIFY(reports.size() >= 20 && std::ranges::is_sorted(reports));
        QCOMPARE(reports.back(), 1.0);
    }

    void findingMarksCanBeCancelled() {
        const IndicatorSpec& spec = *findIndicator("OB_FVG");
        const Progress cancel([](double) { return false; });
        QVERIFY(findMarks(spec, spec.defaults(), wanderingBars(50), 50, cancel).error().cancelled);
    }

    void theReferenceCoversTheCatalog() {
        QFile file(QString::fromStdString(sourcePath("docs/indicators.md")));
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        const std::string page = file.readAll().toStdString();
        for (const IndicatorSpec* spec : catalog()) {
            const std::size_t start = page.find(fmt::format("\n### {}\n", spec->name));
            QVERIFY2(start != std::string::npos, std::string(spec->name).c_str());
            const std::string section = page.substr(start, page.find("\n##", start + 1) - start);
            for (const auto& names : {namesAndAliases(spec->params), namesAndAliases(spec->outputs)}) {
                for (const std::string_view name : names) {
                    VERIFY_CONTAINS(section, fmt::format("`{}`", name));
                }
            }
            for (const ParamSpec& param : spec->params) {
                const std::size_t row = section.find(fmt::format("\n| `{}`", param.name));
                QVERIFY2(row != std::string::npos, std::string(param.name).c_str());
                const std::string line = section.substr(row, section.find('\n', row + 1) - row);
                if (param.kind == ParamKind::Choice) {
                    VERIFY_CONTAINS(line, fmt::format("| `{}` |", param.choices[std::size_t(param.defaultValue)]));
                } else if (param.kind != ParamKind::Flag) {
                    VERIFY_CONTAINS(line,
                                    fmt::format("| {} | {} to {} |", param.defaultValue, param.lowest, param.highest));
                }
            }
        }
    }
};

GLASSBOX_TEST(CatalogTest)
#include "catalog_test.moc"
