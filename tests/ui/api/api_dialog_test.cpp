#include "core/api/server.h"
#include "tests/ui/window_fixture.h"
#include "ui/api/api_host.h"
#include "ui/design/design_session.h"
#include "ui/design/design_view.h"

#include <QCheckBox>
#include <QClipboard>
#include <QLineEdit>
#include <QTcpServer>
#include <QTcpSocket>

using namespace gb;
using namespace gb::test;

namespace {

/// The status of the answer; 0 without one.
int postPlaybook(quint16 port, const QString& token, const QByteArray& playbook) {
    const QByteArray body = "{\"config\": " + playbook + "}";
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, port);
    if (!socket.waitForConnected()) {
        return 0;
    }
    socket.write("POST /api/playbooks HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + token.toLatin1() +
                 "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
    socket.waitForDisconnected();
    return socket.readAll().mid(9, 3).toInt();
}

void openApiDialog(const OpenWindow& app) {
    app.find<QAction>("restApi")->trigger();
}

void clickServe(const OpenWindow& app) {
    QTest::keyClick(app.find<QCheckBox>("apiServe"), Qt::Key_Space);
}

void typePort(const OpenWindow& app, const QString& typed) {
    auto* port = app.find<QLineEdit>("apiPort");
    port->setText(typed);
    QTest::keyClick(port, Qt::Key_Return);
}

} // namespace

class ApiDialogTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        keychain_ = qgetenv("GLASSBOX_KEYCHAIN");
        qputenv("GLASSBOX_KEYCHAIN", "memory");
        qunsetenv("GLASSBOX_API_TOKEN");
    }
    void cleanup() { qputenv("GLASSBOX_KEYCHAIN", keychain_); }

    void theSettingServesTheApiUntilItIsTurnedOff() {
        const Desk desk;
        const QByteArray playbook = desk.read(QFileInfo(desk.playbook()).fileName());
        QTcpServer holder;
        QVERIFY(holder.listen(QHostAddress::LocalHost));
        const quint16 port = holder.serverPort();
        QString token;
        {
            const OpenWindow app(desk);
            app.find<ui::ApiHost>({})->resume();
            QVERIFY(!app.find<QLabel>("apiMark")->isVisible());
            openApiDialog(app);
            QCOMPARE(app.text("apiState"), "It is off.");
            typePort(app, "http");
            VERIFY_CONTAINS(app.text("apiState"), "not a port");
            typePort(app, QString::number(port));
            clickServe(app);
            QTRY_VERIFY(app.text("apiState").find("in use") != std::string::npos);

            holder.close();
            typePort(app, QString::number(port));
            QTRY_VERIFY(app.text("apiState").starts_with("Serving at"));
            QVERIFY(app.find<QLabel>("apiMark")->isVisible());
            app.click("apiCopyButton");
            token = QApplication::clipboard()->text();
            QCOMPARE(postPlaybook(port, "wrong", playbook), 401);
            QCOMPARE(postPlaybook(port, token, playbook), 201);
            QTRY_COMPARE(app.views.design->session().library().size(), 1U);
        }
        QVERIFY(!desk.read("window.ini").contains(token.toLatin1()));

        const OpenWindow again(desk);
        again.find<ui::ApiHost>({})->resume();
        QTRY_VERIFY(again.find<QLabel>("apiMark")->text().contains(QString::number(port)));
        QCOMPARE(postPlaybook(port, token, playbook), 201);
        openApiDialog(again);
        again.click("apiRenewButton");
        QTRY_VERIFY(again.text("apiState").starts_with("Serving at"));
        QCOMPARE(postPlaybook(port, token, playbook), 401);
        QCOMPARE(postPlaybook(port, again.find<QLineEdit>("apiToken")->text(), playbook), 201);
        clickServe(again);
        again.settle();
        QVERIFY(holder.listen(QHostAddress::LocalHost, port));
        QVERIFY(!again.find<QLabel>("apiMark")->isVisible());
    }

    void withNoKeychainTheTokenLastsForTheRun() {
        qputenv("GLASSBOX_KEYCHAIN", "off");
        const Desk desk;
        desk.write("window.ini", "format=1\n[api]\nserve=true\nport=0\n");
        const OpenWindow app(desk);
        app.find<ui::ApiHost>({})->resume();
        openApiDialog(app);
        QTRY_VERIFY(app.text("apiState").starts_with("Serving at"));
        VERIFY_CONTAINS(app.text("apiTokenNote"), "until you quit");
        QCOMPARE(app.find<QLineEdit>("apiToken")->text().size(), std::ssize(api::newToken()));
    }

private:
    QByteArray keychain_;
};

GLASSBOX_TEST(ApiDialogTest)
#include "api_dialog_test.moc"
