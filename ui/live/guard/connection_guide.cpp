#include "ui/live/guard/connection_guide.h"

#include "core/workspace/data.h"
#include "ui/live/desk_table.h"
#include "ui/live/desk_words.h"
#include "ui/live/live_desk.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/file_dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QCompleter>
#include <QDesktopServices>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QStackedWidget>

namespace gb::ui {
namespace {

using workspace::TerminalConnection;

constexpr int guideLookMilliseconds = 1'500;

QLabel* makeGuideText(const char* name, Tone tone = Tone::Plain, const QFont& font = {}) {
    QLabel* label = makeLabel({}, tone, font);
    label->setObjectName(QLatin1String(name));
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QLineEdit* addGuideField(QFormLayout* page, const char* name, const QString& title) {
    auto* field = new QLineEdit;
    field->setObjectName(QLatin1String(name));
    page->addRow(title, field);
    return field;
}

void offerInField(QLineEdit* field, const QStringList& words) {
    delete field->completer();
    field->setCompleter(new QCompleter(words, field));
    field->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    field->completer()->setFilterMode(Qt::MatchContains);
}

Result<GuideFacts> readGuideFacts(const std::string& folder) {
    return workspace::readConnection(folder).map([](const TerminalConnection& connection) {
        const bool hasFolder = workspace::terminalAt(connection.dataFolder).value_or("/") == connection.dataFolder;
        return GuideFacts{connection, hasFolder,
                          hasFolder ? workspace::inspectExpert(connection.dataFolder) : workspace::ExpertFiles{}};
    });
}

} // namespace

ConnectionGuide* ConnectionGuide::open(const Shell& shell, LiveDesk& desk, QWidget* parent) {
    for (ConnectionGuide* earlier : parent->findChildren<ConnectionGuide*>()) {
        earlier->close();
    }
    auto* guide = new ConnectionGuide(shell, desk, parent);
    guide->show();
    return guide;
}

ConnectionGuide::ConnectionGuide(const Shell& shell, LiveDesk& desk, QWidget* parent)
    : QDialog(parent),
      shell_(shell),
      desk_(desk),
      workspace_(shell.preferences.workspaceFolder()),
      inspecting_(new workspace::LatestJob(this)),
      headline_(makeGuideText("guideHeadline", Tone::Plain, scaledFont(1.15, QFont::DemiBold))),
      steps_(new QListWidget),
      instructions_(makeGuideText("guideInstructions")),
      pages_(new QStackedWidget),
      verdict_(makeGuideText("guideVerdict", Tone::Plain, scaledFont(1, QFont::DemiBold))),
      problem_(makeGuideText("guideProblem", Tone::Down)) {
    setObjectName(QStringLiteral("connectionGuideDialog"));
    setWindowTitle(tr("Connect MetaTrader 5"));
    setAttribute(Qt::WA_DeleteOnClose);
    const int line = fontMetrics().height();
    steps_->setObjectName(QStringLiteral("guideSteps"));
    steps_->setAccessibleName(tr("Steps"));
    steps_->setFixedWidth(13 * line);
    steps_->setIconSize(buttonIconSize);
    steps_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addFilePages();
    addLinkPages();
    addSymbolPage();
    auto* page = new QVBoxLayout;
    page->setSpacing(12);
    for (QWidget* part : std::initializer_list<QWidget*>{instructions_, verdict_, pages_, problem_}) {
        page->addWidget(part, part == pages_ ? 1 : 0);
    }
    auto* close = new QPushButton(tr("Close"));
    close->setAutoDefault(false);
    page->addWidget(close, 0, Qt::AlignRight);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 14, 16, 12);
    grid->setSpacing(14);
    grid->addWidget(headline_, 0, 0, 1, 2);
    grid->addWidget(steps_, 1, 0);
    grid->addLayout(page, 1, 1);
    grid->setRowStretch(1, 1);
    resize(50 * line, 29 * line);

    connect(close, &QPushButton::clicked, this, &QWidget::close);
    connect(steps_, &QListWidget::currentRowChanged, this, [this] {
        problem_->clear();
        refresh();
    });
    connect(&desk, &LiveDesk::changed, this, &ConnectionGuide::refresh);
    connect(&desk, &LiveDesk::failedToStart, this, [this](const Problem& problem) { showProblem(fail(problem)); });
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
        refresh();
    });
    steps_->setCurrentRow(0);
    inspect();
}

QFormLayout* ConnectionGuide::addPage() {
    const int step = pages_->count();
    steps_->addItem(tr("%1. %2").arg(step + 1).arg(GuideSteps::title(static_cast<GuideSteps::Step>(step))));
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(0, 0, 0, 0);
    pages_->addWidget(page);
    return form;
}

void ConnectionGuide::addButtons(
    QFormLayout* page, std::initializer_list<std::tuple<const char*, QString, std::function<void()>>> buttons) {
    auto* row = new QHBoxLayout;
    for (const auto& [name, title, clicked] : buttons) {
        auto* button = new QPushButton(title);
        button->setObjectName(QLatin1String(name));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, clicked);
        row->addWidget(button);
    }
    row->addStretch();
    page->addRow(row);
}

void ConnectionGuide::addFilePages() {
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
        connect(dialog, &QFileDialog::fileSelected, this, &ConnectionGuide::useFolder);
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

void ConnectionGuide::addLinkPages() {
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
        connect(field, &QLineEdit::returnPressed, this, &ConnectionGuide::saveToken);
    }

    const auto link = [this] {
        problem_->clear();
        emit connectWanted();
    };
    addButtons(addPage(), {{"guideConnect", tr("Connect"), link}, {"guideCopyTokenAgain", tr("Copy the token"), copy}});
    addPage();

    page = addPage();
    zone_ = addGuideField(page, "guideZone", tr("Zone"));
    zone_->setPlaceholderText(tr("the last one used, or ny+7"));
    offerInField(zone_, {"ny+7", "UTC", "Europe/Athens", "Europe/London"});
    addButtons(page, {{"guideSaveZone", tr("Save"), [this] { saveZone(); }}});
    connect(zone_, &QLineEdit::returnPressed, this, &ConnectionGuide::saveZone);
}

void ConnectionGuide::addSymbolPage() {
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
    addButtons(page, {{"guideMap", tr("Map it"), map}});
    connect(brokersName_, &QLineEdit::returnPressed, this, map);
    names_ = new DeskTable("guideNames", tr("Mapped names"),
                           {{tr("In playbooks"), Qt::AlignLeft}, {tr("At the broker"), Qt::AlignLeft}, {}});
    names_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    page->addRow(names_);
    connect(names_, &DeskTable::buttonClicked, this, [this](const QString& own) { mapSymbol(own.toStdString(), {}); });
}

void ConnectionGuide::findTerminals() {
    (new workspace::LatestJob(this))
        ->start(
            [home = QDir::homePath().toStdString()](const Progress& /*progress*/) {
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

void ConnectionGuide::useFolder(const QString& folder) {
    change([own = workspace_, chosen = folder.toStdString()] {
        return workspace::terminalAt(chosen).and_then([&](const std::string& terminal) {
            return workspace::editConnection(own, [&](TerminalConnection& saved) { saved.dataFolder = terminal; });
        });
    });
}

void ConnectionGuide::saveToken() {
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
            refresh();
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

void ConnectionGuide::saveZone() {
    const std::string zone = zone_->text().trimmed().toStdString();
    change(
        [zone, save = saving([zone](TerminalConnection& saved) { saved.zone = zone; })] {
            return zone.empty() ? save()
                                : workspace::clockForZone(zone).and_then([&](const ZoneClock&) { return save(); });
        },
        [this] { reconnect(); });
}

void ConnectionGuide::mapSymbol(const std::string& own, const std::string& brokers) {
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

std::function<Result<void>()> ConnectionGuide::saving(Edit edit) const {
    return [folder = workspace_, edit = std::move(edit)] { return workspace::editConnection(folder, edit); };
}

void ConnectionGuide::change(std::function<Result<void>()> work, std::function<void()> then) {
    shell_.jobs.storage().add(this, std::move(work), [this, then = std::move(then)](const Result<void>& result) {
        showProblem(result);
        if (result && then) {
            then();
        }
        inspect();
    });
}

void ConnectionGuide::reconnect() {
    if (terminal() != nullptr) {
        emit connectWanted();
    }
}

void ConnectionGuide::showProblem(const Result<void>& result) {
    problem_->setText(result ? QString() : toQt(result.error().describe()));
}

void ConnectionGuide::inspect() {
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
                           refresh();
                       });
}

const live::Status* ConnectionGuide::terminal() const {
    return desk_.session() != nullptr && !desk_.status().replay ? &desk_.status() : nullptr;
}

void ConnectionGuide::refresh() {
    using State = GuideSteps::Verdict::State;
    const GuideSteps::Verdicts verdicts = GuideSteps::judge(facts_, terminal());
    const auto missing = static_cast<int>(
        std::ranges::find_if(verdicts, [](const auto& each) { return each.state != State::Done; }) - verdicts.begin());
    // It goes on only from the step that has just been done, so that it never takes a page away from the user.
    if (const int before = std::exchange(missing_, missing); missing > before && steps_->currentRow() == before) {
        steps_->setCurrentRow(std::min(missing, GuideSteps::Count - 1));
    }
    const bool isComplete = missing == GuideSteps::Count;
    headline_->setText(isComplete ? tr("Nothing is missing.")
                                  : tr("Step %1 is missing: %2")
                                        .arg(missing + 1)
                                        .arg(GuideSteps::title(static_cast<GuideSteps::Step>(missing))));
    setTone(headline_, isComplete ? Tone::Up : Tone::Plain);
    const std::array tones{Tone::Up, Tone::Warning, Tone::Dim};
    const std::array icons{"check", "warning", "dots"};
    const std::array states{tr("Done"), tr("Missing"), tr("Not known yet")};
    for (int row = 0; const GuideSteps::Verdict& verdict : verdicts) {
        const auto state = static_cast<std::size_t>(verdict.state);
        if (QListWidgetItem* item = steps_->item(row++); item->toolTip() != states.at(state)) {
            item->setToolTip(states.at(state));
            item->setIcon(themedIcon(QLatin1String(icons.at(state)), tones.at(state)));
        }
    }
    const auto step = static_cast<GuideSteps::Step>(std::max(steps_->currentRow(), 0));
    pages_->setCurrentIndex(step);
    pages_->setEnabled(facts_.hasFolder || step == GuideSteps::Folder || step > GuideSteps::Compiled);
    instructions_->setText(GuideSteps::instructions(step));
    verdict_->setText(verdicts.at(step).sentence);
    setTone(verdict_, tones.at(static_cast<std::size_t>(verdicts.at(step).state)));
    listSymbols();
}

void ConnectionGuide::listSymbols() {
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
        offerInField(brokersName_, names);
    }
}

} // namespace gb::ui
