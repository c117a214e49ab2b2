#include "tests/app/shell.h"
#include "tests/support/test.h"

#include <QJsonDocument>

using namespace gb::test;

class DataCliTest : public QObject {
    Q_OBJECT

private slots:
    void inspectStoresNothing() {
        const Shell shell;
        const QStringList before = shell.files();
        const auto json =
            QJsonDocument::fromJson(QByteArray::fromStdString(shell.run("inspect XAUUSD.csv --json").out));
        QCOMPARE(json["bars"].toInt(), 5);
        QCOMPARE(json["timeframe"].toString(), "H1");
        QCOMPARE(json["last"]["close"].toDouble(), 2020.0);
        VERIFY_CONTAINS(shell.run("inspect XAUUSD.csv").out, "Nothing odd");
        QCOMPARE(shell.files(), before);
    }

    void importedHistoryTradesAsItsFileDoes() {
        const Shell shell;
        VERIFY_CONTAINS(shell.run("import XAUUSD.csv").out, "5 new");
        VERIFY_CONTAINS(shell.run("import XAUUSD.csv").out, "Nothing changed");
        const Outcome stored = shell.run("backtest --playbook ok.json --trades -");
        VERIFY_CONTAINS(stored.out, "BUY");
        QCOMPARE(stored.out, shell.run(backtestOk + "--trades -").out);
        VERIFY_CONTAINS(shell.run("history").out, "XAUUSD");
        QCOMPARE(shell.run("backtest --playbook ok.json --workspace other").status, 1);
        VERIFY_CONTAINS(shell.run("history --delete xauusd").out, "no imported history");
    }

    void theFlagThatARefusalNamesSettlesItEverywhere() {
        const Shell shell;
        shell.write("EURUSD.csv", "time,open,high,low,close\n01/02/2024 10:00,2,3,1,2\n01/02/2024 11:00,2,3,1,2\n");
        for (const QString command : {"inspect ", "import ", "bars --timeframe H1 --data "}) {
            const Outcome refused = shell.run(command + "EURUSD.csv");
            QCOMPARE(refused.status, 1);
            VERIFY_CONTAINS(refused.errors, "--date-order");
            VERIFY_CONTAINS(shell.run(command + "EURUSD.csv --date-order dmy").out, "2024-02-01T10:00:00Z");
        }
    }

    void resavedFilesInAnyFolderGiveTheSameTrades() {
        const Shell shell;
        const auto asNotepadsUnicode = [](const QString& text) {
            const QString marked = QChar(0xFEFF) + QString(text).replace("\n", "\r\n");
            return std::string(reinterpret_cast<const char*>(marked.utf16()),
                               2 * static_cast<std::size_t>(marked.size()));
        };
        QVERIFY(QDir(QString::fromStdString(shell.path())).mkdir("Мои données"));
        shell.write("Мои données/ok.json", asNotepadsUnicode(QString::fromStdString(shell.read("ok.json"))));
        shell.write(
            "Мои données/XAUUSD.csv",
            asNotepadsUnicode(QString::fromStdString(shell.read("XAUUSD.csv")).replace(',', ';').replace('.', ',')));
        const Outcome resaved =
            shell.run("backtest --playbook \"Мои données/ok.json\" --data \"Мои données/XAUUSD.csv\" --trades -");
        VERIFY_CONTAINS(resaved.out + resaved.errors, "BUY");
        QCOMPARE(resaved.out, shell.run(backtestOk + "--trades -").out);
    }
};

GLASSBOX_TEST(DataCliTest)
#include "data_cli_test.moc"
