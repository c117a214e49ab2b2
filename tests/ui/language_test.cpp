#include "core/workspace/language.h"
#include "tests/app/shell.h"
#include "tests/ui/window_fixture.h"

#include <QMenu>
#include <QMutex>
#include <QTranslator>

using namespace gb;
using namespace gb::test;

namespace {

/// Installed before the catalogs, it is asked only for what they lack.
class MissedStrings final : public QTranslator {
public:
    MissedStrings() { QCoreApplication::installTranslator(this); }

    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*comment*/, int /*count*/) const override {
        const bool isOurs = context[0] != 'Q' || qstrcmp(context, "QObject") == 0;
        const bool hasWords = !QByteArray(source).isUpper(); // A field's default, such as 100 or USD, has none.
        if (isOurs && hasWords) {
            const QMutexLocker lock(&mutex_);
            missed_.insert(QString::fromUtf8(context) + ": " + QString::fromUtf8(source));
        }
        return {};
    }
    [[nodiscard]] QString all() const {
        const QMutexLocker lock(&mutex_);
        return missed_.values().join('\n');
    }

private:
    mutable QMutex mutex_;
    mutable QSet<QString> missed_;
};

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { workspace::useLanguage({"en"}); }

    void everyViewFindsItsStringsInTheCatalog_data() {
        QTest::addColumn<QString>("wish");
        QTest::addColumn<QString>("design");
        QTest::newRow("Spanish") << "es_MX" << "Diseño";
        QTest::newRow("Chinese") << "zh-Hans-CN" << "设计";
    }
    void everyViewFindsItsStringsInTheCatalog() {
        QFETCH(const QString, wish);
        QFETCH(const QString, design);
        const MissedStrings missed;
        workspace::useLanguage({"fi", wish});
        const Desk desk;
        OpenWindow open(desk);
        open.drop({desk.playbook(), desk.prices()});
        for (const char* view : {"research", "journal", "data", "live", "design"}) {
            open.window.showView(view);
            open.settle();
        }
        QCOMPARE(open.window.currentView()->windowTitle(), design);
        QVERIFY2(missed.all().isEmpty(), qPrintable(missed.all()));
    }

    void theMenuKeepsTheChoiceAndAnswersInThatLanguage() {
        const Desk desk;
        OpenWindow open(desk);
        open.find<QMenu>("languageMenu")->actions().last()->trigger();
        QCOMPARE(open.preferences.value("language").toString(), "zh_CN");
        VERIFY_CONTAINS(open.text("windowNotice"), "语言");
    }

    void filesAreTheSameInEveryLanguage() {
        Shell shell;
        const QString backtest = "backtest --demo --from 2024-03-01 --to 2024-04-01 --trades ";
        const Outcome english = shell.run(backtest + "en.csv");
        shell.variables.insert("LC_ALL", "es_ES.UTF-8");
        shell.variables.insert("GLASSBOX_LANGUAGE", "es");
        const Outcome spanish = shell.run(backtest + "es.csv --save es.gbrun");
        QCOMPARE(spanish.status, 0);
        VERIFY_CONTAINS(spanish.out, "peraciones");
        QVERIFY(english.out != spanish.out);
        QVERIFY(shell.read("en.csv").size() > 500);
        QCOMPARE(shell.read("es.csv"), shell.read("en.csv"));

        shell.variables.clear();
        const Outcome replayed = shell.run("replay es.gbrun");
        QCOMPARE(replayed.status, 0);
        QVERIFY2(replayed.errors.find("reproduce") == std::string::npos, replayed.errors.c_str());
        VERIFY_CONTAINS(replayed.out, "Asks how the market stands.");
    }
};

GLASSBOX_TEST(LanguageTest)
#include "language_test.moc"
