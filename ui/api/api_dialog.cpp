#include "ui/api/api_host.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QMainWindow>
#include <QStatusBar>

namespace gb::ui {
namespace {

class ApiDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ApiDialog)

public:
    ApiDialog(ApiHost& host, QWidget* parent) : QDialog(parent), host_(host) {
        setObjectName(QStringLiteral("apiDialog"));
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("REST API"));
        serve_->setObjectName(QStringLiteral("apiServe"));
        serve_->setChecked(host.isWanted());
        port_->setObjectName(QStringLiteral("apiPort"));
        port_->setAccessibleName(tr("Port"));
        port_->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 10);
        token_->setObjectName(QStringLiteral("apiToken"));
        token_->setAccessibleName(tr("Token"));
        token_->setPlaceholderText(tr("Made when the API is turned on"));
        token_->setReadOnly(true);
        token_->setFont(fixedWidthFont());
        token_->setMinimumWidth(token_->fontMetrics().horizontalAdvance(u'0') * 52);
        state_->setObjectName(QStringLiteral("apiState"));
        state_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        tokenNote_->setObjectName(QStringLiteral("apiTokenNote"));
        layOut();

        connect(serve_, &QCheckBox::clicked, this, [this] { choose(); });
        connect(port_, &QLineEdit::editingFinished, this, [this] {
            if (port_->text() != QString::number(host_.port()) || !host_.trouble().isEmpty()) {
                choose();
            }
        });
        connect(&host, &ApiHost::changed, this, [this] { showHost(); });
        showHost();
    }

private:
    void layOut() {
        QLabel* about = makeLabel(tr("Programs on this computer that have the token can edit and backtest playbooks, "
                                     "arm them on paper, read the journal and throw the kill switch. They cannot arm "
                                     "or reload anything on a real account."),
                                  Tone::Dim);
        for (QLabel* label : {about, state_, tokenNote_}) {
            label->setWordWrap(true);
        }
        state_->setMinimumHeight(2 * fontMetrics().lineSpacing());
        QAction* done = makeAction(this, {"apiClose", tr("Close"), tr("Ctrl+W")}, [this] { accept(); });
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(18, 16, 18, 14);
        grid->setSpacing(10);
        grid->setColumnStretch(1, 1);
        grid->addWidget(serve_, 0, 0, 1, 4);
        grid->addWidget(about, 1, 0, 1, 4);
        grid->addWidget(makeLabel(port_->accessibleName()), 2, 0);
        grid->addWidget(port_, 2, 1);
        grid->addWidget(makeLabel(token_->accessibleName()), 3, 0);
        grid->addWidget(token_, 3, 1);
        grid->addWidget(makeButton(copy_, "", Qt::ToolButtonTextOnly), 3, 2);
        grid->addWidget(makeButton(renew_, "", Qt::ToolButtonTextOnly), 3, 3);
        grid->addWidget(tokenNote_, 4, 1, 1, 3);
        grid->addWidget(state_, 5, 0, 1, 3);
        grid->addWidget(makeButton(done, "primary", Qt::ToolButtonTextOnly), 5, 3, Qt::AlignRight);
    }

    void choose() {
        const int port = port_->text().toInt();
        const bool fits = port >= 1 && port <= 65'535;
        setTone(port_, fits ? Tone::Plain : Tone::Down);
        if (fits || (host_.isWanted() && !serve_->isChecked())) {
            host_.choose(serve_->isChecked(), fits ? port : host_.port());
            return;
        }
        serve_->setChecked(host_.isWanted());
        state_->setText(tr("That is not a port. Use a number from 1024 to 65535."));
        setTone(state_, Tone::Down);
    }

    void showHost() {
        const std::array notes{tr("It is the one in GLASSBOX_API_TOKEN."), tr("It is kept in the system's keychain."),
                               tr("It lasts until you quit, since the system's keychain does not hold it.")};
        const bool hasToken = !host_.token().empty();
        token_->setText(toQt(host_.token()));
        tokenNote_->setText(hasToken ? notes[static_cast<std::size_t>(host_.tokenSource())] : QString());
        copy_->setEnabled(hasToken);
        renew_->setEnabled(hasToken && host_.tokenSource() != ApiHost::TokenSource::Environment);
        if (!host_.trouble().isEmpty()) {
            state_->setText(host_.trouble());
            setTone(state_, Tone::Down);
        } else if (!host_.address().isEmpty()) {
            state_->setText(tr("Serving at %1. /api/openapi.json describes it.").arg(host_.address()));
            setTone(state_, Tone::Up);
        } else {
            state_->setText(host_.isWanted() ? tr("Starting…") : tr("It is off."));
            setTone(state_, Tone::Dim);
        }
    }

    ApiHost& host_;
    QCheckBox* serve_ = new QCheckBox(tr("Serve the REST API while Glassbox is open"));
    QLineEdit* port_ = new QLineEdit(QString::number(host_.port()));
    QLineEdit* token_ = new QLineEdit;
    QLabel* tokenNote_ = makeLabel({}, Tone::Dim);
    QLabel* state_ = makeLabel({});
    QAction* copy_ = makeAction(this, {"apiCopy", tr("Copy"), tr("Alt+C")},
                                [this] { QApplication::clipboard()->setText(token_->text()); });
    QAction* renew_ = makeAction(this, {"apiRenew", tr("New token"), tr("Alt+N")}, [this] { host_.renewToken(); });
};

} // namespace

QAction* addApiControls(ApiHost& host, QMainWindow& window) {
    QLabel* mark = makeLabel({});
    mark->setObjectName(QStringLiteral("apiMark"));
    mark->setContentsMargins(8, 0, 10, 0);
    window.statusBar()->addPermanentWidget(mark);
    mark->hide();
    QObject::connect(&host, &ApiHost::changed, mark, [&host, mark] {
        const bool failed = !host.trouble().isEmpty();
        mark->setText(failed ? ApiDialog::tr("The REST API could not start")
                             : ApiDialog::tr("REST API at %1").arg(host.address()));
        mark->setToolTip(failed ? tipText(host.trouble()) : QString());
        setTone(mark, failed ? Tone::Down : Tone::Dim);
        mark->setVisible(failed || !host.address().isEmpty());
    });
    return makeAction(&window, {"restApi", ApiDialog::tr("REST API…"), ApiDialog::tr("Ctrl+Shift+F")},
                      [&host, &window] { (new ApiDialog(host, &window))->open(); });
}

} // namespace gb::ui
