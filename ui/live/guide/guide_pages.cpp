#include "ui/live/guide/guide_pages.h"

#include "core/workspace/data.h"
#include "ui/live/desk_table.h"
#include "ui/live/live_desk.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/suggestions.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace gb::ui {
namespace {

using workspace::TerminalConnection;

constexpr int guideLookMilliseconds = 1'500;

QLineEdit* addGuideField(QFormLayout* page, const char* name, const QString& title) {
    auto* field = new QLineEdit;
    field->setObjectName(QLatin1String(name));
    page->addRow(title, field);
    return field;
}

struct GuideButton {
    const char* name = "";
    QString title;
    std::function<void()> clicked;

    [[nodiscard]] QPushButton* make() const {
        auto* button = new QPushButton(title);
        button->setObjectName(QLatin1String(name));
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, button, clicked);
        return button;
    }
};

void addButtons(QFormLayout* page, std::initializer_list<GuideButton> buttons) {
    auto* row = new QHBoxLayout;
    for (const GuideButton& button : buttons) {
        row->addWidget(button.make());
    }
    row->addStretch();
    page->addRow(row);
}

/// For the page's last field, whose suggestions would cover a button under it.
void addButtonBeside(QFormLayout* page, QLineEdit* field, const GuideButton& button) {
    page->removeWidget(field);
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(button.make());
    page->setLayout(page->rowCount() - 1, QFormLayout::FieldRole, row);
}

Result<GuideFacts> readGuideFacts(const std::string& folder) {
    return workspace::readConnection(folder).map([](const TerminalConnection& connection) {
        const bool hasFolder = workspace::terminalAt(connection.dataFolder).value_or("/") == connection.dataFolder;
        return GuideFacts{connection, hasFolder,
                          hasFolder ? workspace::inspectExpert(connection.dataFolder) : workspace::ExpertFiles{}};
    });
}

} // namespace

GuidePages::GuidePages(const Shell& shell, LiveDesk& desk)
    : shell_(shell),
      desk_(desk),
      workspace_(shell.preferences.workspaceFolder()),
      inspecting_(new workspace::LatestJob(this)) {
    addFilePages();
    addLinkPages();
    addSymbolPage();
    connect(&desk, &LiveDesk::changed, this, &GuidePages::changed);
    connect(&desk, &LiveDesk::failedToStart, this, [this](const Problem& problem) { showProblem(fail(problem)); });
    connect(this, &GuidePages::changed, this, &GuidePages::listSymbols);
    auto* looking = new QTimer(this);
    connect(looking, &QTimer::timeout, this, [this] {
        if (!inspecting_->running()) {
            inspect();
        }
    });
    looking->start(guideLookMilliseconds);
    workspace::askToken(workspace_, this, [this](const std::string& token) {
        token_->setText(toQt(token));
        facts_.hasToken = !token.empty();
        emit changed();
    });
    inspect();
}

void GuidePages::showStep(GuideSteps::Step step) {
    setCurrentIndex(step);
    setEnabled(facts_.hasFolder || step == GuideSteps::Folder || step > GuideSteps::Compiled);
}

QFormLayout* GuidePages::addPage() {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(0, 0, 0, 0);
    addWidget(page);
    return form;
}

void GuidePages::addFilePages() {
    QFormLayout* page = addPage();
    terminals_ = new QComboBox;
    terminals_->setObjectName(QStringLiteral("guideTerminals"));
    terminals_->setPlaceholderText(tr("None in the usual places"));
    terminals_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setRole(terminals_, "pick");
    page->addRow(tr("Found"), terminals_);
    connect(terminals_, &QComboBox::activated, this, [this] { useFolder(terminals_->currentData().toString()); });
    const auto browse = [this] {
        auto* dialog = new QFileDialog(this, tr("MetaTrader's data folder"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::Directory);
        connect(dialog, &QFileDialog::fileSelected, this, &GuidePages::useFolder);
        dialog->open();
    };
    addButtons(page, {{"guideBrowse", tr("Choose another folder…"), browse}});

    const auto install = [this] {
        change([folder = facts_.connection.dataFolder, program = QApplication::applicationDirPath().toStdString()] {
            return workspace::installExpert(folder, program);
        });
    };
    addButtons(addPage(), {{"guideInstall", tr("Install the files"), install}});

    const auto chooseLibrary = [this] {
        askForFiles(this, {tr("Choose libzmq"), tr("Libraries (*.dll)")}, false, [this](const QStringList& paths) {
            change([folder = facts_.connection.dataFolder, dll = paths.front().toStdString()] {
                return workspace::installZmq(folder, dll);
            });
        });
    };
    addButtons(addPage(), {{"guideLibrary", tr("Choose the DLL…"), chooseLibrary}});

    const auto reveal = [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(toQt(workspace::expertFolderOf(facts_.connection.dataFolder))));
    };
    addButtons(addPage(), {{"guideReveal", tr("Show its folder"), reveal}});
}

void GuidePages::addLinkPages() {
    QFormLayout* page = addPage();
    token_ = addGuideField(page, "guideToken", tr("Token"));
    token_->setEchoMode(QLineEdit::Password);
    commandPort_ = addGuideField(page, "guideCommandPort", tr("Command port"));
    eventPort_ = addGuideField(page, "guideEventPort", tr("Event port"));
    const auto copy = [this] { QApplication::clipboard()->setText(token_->text().trimmed()); };
    const auto make = [this, copy] {
        token_->setText(toQt(workspace::newToken()));
        copy();
    };
    addButtons(page, {{"guideNewToken", tr("Make one and copy it"), make},
                      {"guideCopyToken", tr("Copy"), copy},
                      {"guideSaveToken", tr("Save"), [this] { saveToken(); }}});
    for (const QLineEdit* field : {token_, commandPort_, eventPort_}) {
        connect(field, &QLineEdit::returnPressed, this, &GuidePages::saveToken);
    }

    const auto link = [this] {
        showProblem({});
        emit connectWanted();
    };
    addButtons(addPage(), {{"guideConnect", tr("Connect"), link}, {"guideCopyTokenAgain", tr("Copy the token"), copy}});
    addPage();

    page = addPage();
    zone_ = addGuideField(page, "guideZone", tr("Zone"));
    zone_->setPlaceholderText(tr("the last one used, or ny+7"));
    suggestZones(zone_);
    addButtonBeside(page, zone_, {"guideSaveZone", tr("Save"), [this] { saveZone(); }});
    connect(zone_, &QLineEdit::returnPressed, this, &GuidePages::saveZone);
}

void GuidePages::addSymbolPage() {
    QFormLayout* page = addPage();
    ownName_ = addGuideField(page, "guideOwnName", tr("In playbooks"));
    brokersName_ = addGuideField(page, "guideBrokersName", tr("At the broker"));
    const auto map = [this] {
        const std::string own = ownName_->text().trimmed().toStdString();
        const std::string brokers = brokersName_->text().trimmed().toStdString();
        if (own.empty() || brokers.empty()) {
            showProblem(fail(tr("A name is missing.").toStdString(), tr("Give both.").toStdString()));
        } else if (offered_ && std::ranges::find(*offered_, brokers) == offered_->end()) {
            showProblem(fail(tr("The broker has no symbol %1.").arg(toQt(brokers)).toStdString(),
                             tr("Spell it as MetaTrader's Market Watch does.").toStdString()));
        } else {
            mapSymbol(own, brokers);
        }
    };
    addButtonBeside(page, brokersName_, {"guideMap", tr("Map it"), map});
    connect(brokersName_, &QLineEdit::returnPressed, this, map);
    names_ = new DeskTable("guideNames", tr("Mapped names"),
                           {{tr("In playbooks"), Qt::AlignLeft}, {tr("At the broker"), Qt::AlignLeft}, {}});
    names_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    page->addRow(names_);
    connect(names_, &DeskTable::buttonClicked, this, [this](const QString& own) { mapSymbol(own.toStdString(), {}); });
}

void GuidePages::findTerminals() {
    // Qt follows HOME on Linux but not USERPROFILE on Windows, where a test would then install into a real terminal.
    const QString profile = QDir::fromNativeSeparators(qEnvironmentVariable("USERPROFILE", QDir::homePath()));
    (new workspace::LatestJob(this))
        ->start(
            [home = profile.toStdString()](const Progress& /*progress*/) {
                return Result<std::vector<std::string>>(workspace::findTerminals(home));
            },
            [this](const Result<std::vector<std::string>>& found) {
                for (const std::string& folder : found.value_or(std::vector<std::string>())) {
                    terminals_->addItem(QDir::toNativeSeparators(toQt(folder)), toQt(folder));
                }
                if (terminals_->count() > 0) {
                    terminals_->setPlaceholderText(tr("Choose one"));
                }
                if (terminals_->count() == 1 && facts_.connection.dataFolder.empty()) {
                    useFolder(terminals_->itemData(0).toString());
                }
                terminals_->setCurrentIndex(terminals_->findData(toQt(facts_.connection.dataFolder)));
            });
}

void GuidePages::useFolder(const QString& folder) {
    change([own = workspace_, chosen = folder.toStdString()] {
        return workspace::terminalAt(chosen).and_then([&](const std::string& terminal) {
            return workspace::editConnection(own, [&](TerminalConnection& saved) { saved.dataFolder = terminal; });
        });
    });
}

void GuidePages::saveToken() {
    const std::string token = token_->text().trimmed().toStdString();
    if (const auto fits = workspace::checkToken(token); !fits) {
        showProblem(fits);
        return;
    }
    const auto setPorts = [command = commandPort_->text().toInt(),
                           event = eventPort_->text().toInt()](TerminalConnection& saved) {
        saved.commandPort = command;
        saved.eventPort = event;
    };
    change(saving(setPorts), [this, token] {
        workspace::keepToken(workspace_, token, this, [this](const Result<void>& kept) {
            facts_.hasToken = true;
            emit changed();
            reconnect();
            showProblem(kept.map_error([](Problem problem) {
                problem.remedy += ' ' + tr("Until then the token lasts only for this run, unless GLASSBOX_MT5_TOKEN "
                                           "holds it.")
                                            .toStdString();
                return problem;
            }));
        });
    });
}

void GuidePages::saveZone() {
    const std::string zone = zone_->text().trimmed().toStdString();
    change(
        [zone, save = saving([zone](TerminalConnection& saved) { saved.zone = zone; })] {
            return zone.empty() ? save()
                                : workspace::clockForZone(zone).and_then([&](const ZoneClock&) { return save(); });
        },
        [this] { reconnect(); });
}

void GuidePages::mapSymbol(const std::string& own, const std::string& brokers) {
    const auto edit = [own, brokers](TerminalConnection& saved) {
        saved.symbolNames[own] = brokers;
        std::erase_if(saved.symbolNames, [](const auto& names) { return names.second.empty(); });
    };
    change(saving(edit), [this] {
        ownName_->clear();
        brokersName_->clear();
        if (terminal() != nullptr) {
            desk_.ask(tr("The symbol names were not read."),
                      [](LiveDesk::Session& session) { return session.rereadSymbolNames(); });
        }
    });
}

std::function<Result<void>()> GuidePages::saving(Edit edit) const {
    return [folder = workspace_, edit = std::move(edit)] { return workspace::editConnection(folder, edit); };
}

void GuidePages::change(std::function<Result<void>()> work, std::function<void()> then) {
    shell_.jobs.storage().add(this, std::move(work), [this, then = std::move(then)](const Result<void>& result) {
        showProblem(result);
        if (result && then) {
            then();
        }
        inspect();
    });
}

void GuidePages::reconnect() {
    if (terminal() != nullptr) {
        emit connectWanted();
    }
}

void GuidePages::showProblem(const Result<void>& result) {
    emit tried(result ? QString() : toQt(result.error().describe()));
}

void GuidePages::inspect() {
    inspecting_->start([folder = workspace_](const Progress& /*progress*/) { return readGuideFacts(folder); },
                       [this](Result<GuideFacts> read) {
                           if (!read) {
                               showProblem(fail(read.error()));
                               return;
                           }
                           read->hasToken = facts_.hasToken;
                           facts_ = std::move(*read);
                           if (!std::exchange(hasRead_, true)) {
                               commandPort_->setText(QString::number(facts_.connection.commandPort));
                               eventPort_->setText(QString::number(facts_.connection.eventPort));
                               zone_->setText(toQt(facts_.connection.zone));
                               findTerminals();
                           }
                           terminals_->setCurrentIndex(terminals_->findData(toQt(facts_.connection.dataFolder)));
                           emit changed();
                       });
}

const live::Status* GuidePages::terminal() const {
    return desk_.session() != nullptr && !desk_.status().replay ? &desk_.status() : nullptr;
}

void GuidePages::listSymbols() {
    std::vector<DeskTable::Row> rows;
    rows.reserve(facts_.connection.symbolNames.size());
    for (const auto& [own, brokers] : facts_.connection.symbolNames) {
        rows.push_back({toQt(own), {{toQt(own)}, {toQt(brokers)}, {tr("Remove"), Tone::Plain, {}, true}}});
    }
    names_->setVisible(!rows.empty());
    names_->setRows(std::move(rows));
    const auto offered = terminal() != nullptr ? terminal()->brokerSymbols : nullptr;
    if (std::exchange(offered_, offered) != offered && offered) {
        QStringList names;
        std::ranges::transform(*offered, std::back_inserter(names), toQt);
        suggestWords(brokersName_, names);
    }
}

} // namespace gb::ui
