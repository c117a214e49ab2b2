#include "ui/live/playbooks/playbook_choice.h"

#include "core/workspace/examples.h"
#include "core/workspace/playbooks.h"
#include "core/workspace/rulebooks.h"
#include "core/workspace/stored/library.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/file_dialogs.h"

#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>

namespace gb::ui {

std::string libraryRulebookName(std::int64_t key) {
    return "rulebook-" + std::to_string(key) + ".yaml";
}

PlaybookChoice::PlaybookChoice(const Shell& shell, const QString& path, Of kind)
    : kind_(kind), pick_(new QComboBox), about_(makeLabel({}, Tone::Dim)) {
    const bool ofRules = kind == Of::Rulebooks;
    const QString name = ofRules ? QStringLiteral("rulebook") : QStringLiteral("playbook");
    setObjectName(name + "Choice");
    pick_->setObjectName(name + "Pick");
    pick_->setAccessibleName(ofRules ? tr("Rulebook") : tr("Playbook"));
    pick_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    pick_->setMaxVisibleItems(20);
    setRole(pick_, "pick");
    about_->setObjectName(name + "About");
    about_->setWordWrap(true);
    about_->setAlignment(Qt::AlignTop);
    about_->setFixedHeight((ofRules ? 3 : 5) * fontMetrics().lineSpacing());
    const auto browse = [this, ofRules] {
        askForFiles(window(),
                    {ofRules ? tr("Open a rulebook") : tr("Open a playbook"),
                     ofRules ? tr("Rulebooks (*.yaml *.yml);;All files (*)") : tr("Playbooks (*.json);;All files (*)")},
                    false, [this](const QStringList& paths) { chooseFile(paths.front()); });
    };
    QAction* file = ofRules ? makeAction(this, {"chooseRulebookFile", tr("File…"), tr("Ctrl+U")}, browse)
                            : makeAction(this, {"choosePlaybookFile", tr("File…"), QKeySequence::Open}, browse);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(pick_, 0, 0);
    grid->addWidget(makeButton(file, "plain", Qt::ToolButtonTextOnly), 0, 1);
    grid->addWidget(about_, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);

    connect(pick_, &QComboBox::currentIndexChanged, this, &PlaybookChoice::read);
    for (const workspace::Example& example : ofRules ? workspace::exampleRulebooks() : workspace::examples()) {
        offer(tr("Example: %1").arg(toQt(example.name)), [kind, &example] { return open(kind, example.path); });
    }
    offerLibrary(shell);
    if (!path.isEmpty()) {
        chooseFile(path);
    }
}

Result<PlaybookChoice::Read> PlaybookChoice::open(Of kind, const std::string& path) {
    if (kind == Of::Rulebooks) {
        return workspace::openRulebook(path).map(
            [](const auto& file) { return Read{{}, file.rulebook, file.findings}; });
    }
    return workspace::openPlaybook(path).map([](const auto& file) { return Read{file.playbook, {}, file.findings}; });
}

PlaybookChoice::Read PlaybookChoice::load(Of kind, std::string source, const std::string& name) {
    if (kind == Of::Rulebooks) {
        const rulebook::Loaded loaded = workspace::loadRulebook(std::move(source), name);
        return {{}, loaded.rulebook, loaded.findings};
    }
    const playbook::Loaded loaded = workspace::loadPlaybook(std::move(source), name);
    return {loaded.playbook, {}, loaded.findings};
}

void PlaybookChoice::offer(const QString& title, Reader reader) {
    readers_.push_back(std::move(reader));
    pick_->addItem(title);
}

void PlaybookChoice::offerLibrary(const Shell& shell) {
    const std::string folder = shell.preferences.workspaceFolder();
    shell.jobs.storage().add(
        this, [folder] { return workspace::listLibrary(folder); },
        [this, folder](const Result<std::vector<workspace::LibraryEntry>>& entries) {
            if (!entries) {
                offer(tr("The library cannot be read"),
                      [problem = entries.error()]() -> Result<Read> { return fail(problem); });
                return;
            }
            for (const workspace::LibraryEntry& entry : *entries) {
                if (entry.isRulebook != (kind_ == Of::Rulebooks)) {
                    continue;
                }
                const QString title =
                    tr("%1 · v%2")
                        .arg(entry.name.empty() ? tr("Untitled") : toQt(entry.name), QString::number(entry.version));
                offer(title, [folder, entry, kind = kind_,
                              name = entry.isRulebook ? libraryRulebookName(entry.key) : title.toStdString()] {
                    return workspace::readVersion(folder, entry.key, entry.version).map([&](std::string source) {
                        return load(kind, std::move(source), name);
                    });
                });
            }
        });
}

void PlaybookChoice::chooseFile(const QString& path) {
    const QFileInfo file(path);
    offer(file.fileName(), [kind = kind_, whole = file.absoluteFilePath().toStdString()] { return open(kind, whole); });
    pick_->setCurrentIndex(pick_->count() - 1);
}

void PlaybookChoice::read() {
    read_ = {};
    about_->setText(tr("Reading…"));
    setTone(about_, Tone::Dim);
    emit changed();
    job_.start(
        [reader = readers_[pick_->currentIndex()]](const Progress& /*progress*/) { return reader(); },
        [this](const Result<Read>& loaded) {
            const auto problem = loaded ? document::errorsAsProblem(loaded->findings, {}) : loaded.error();
            if (problem) {
                about_->setText(tr("It cannot run; Design shows each mistake. %1").arg(toQt(problem->describe())));
            } else {
                read_ = *loaded;
                about_->setText((loaded->findings.empty() ? QString() : tr("It has warnings; Design shows them. ")) +
                                toQt(read_.playbook ? read_.playbook->description : read_.rulebook->meta.description));
            }
            about_->setToolTip(tipText(about_->text()));
            setTone(about_, problem ? Tone::Down : Tone::Dim);
            emit changed();
        });
}

} // namespace gb::ui
