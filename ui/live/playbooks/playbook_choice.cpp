#include "ui/live/playbooks/playbook_choice.h"

#include "core/workspace/examples.h"
#include "core/workspace/playbooks.h"
#include "core/workspace/stored/library.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/file_dialogs.h"

#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>

namespace gb::ui {

PlaybookChoice::PlaybookChoice(const Shell& shell, const QString& path)
    : pick_(new QComboBox), about_(makeLabel({}, Tone::Dim)) {
    setObjectName(QStringLiteral("playbookChoice"));
    pick_->setObjectName(QStringLiteral("playbookPick"));
    pick_->setAccessibleName(tr("Playbook"));
    pick_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    pick_->setMaxVisibleItems(20);
    setRole(pick_, "pick");
    about_->setObjectName(QStringLiteral("playbookAbout"));
    about_->setWordWrap(true);
    about_->setAlignment(Qt::AlignTop);
    about_->setFixedHeight(5 * fontMetrics().lineSpacing());
    QAction* open = makeAction(this, {"choosePlaybookFile", tr("File…"), QKeySequence::Open}, [this] {
        askForFiles(window(), {tr("Open a playbook"), tr("Playbooks (*.json);;All files (*)")}, false,
                    [this](const QStringList& paths) { chooseFile(paths.front()); });
    });
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(pick_, 0, 0);
    grid->addWidget(makeButton(open, "plain", Qt::ToolButtonTextOnly), 0, 1);
    grid->addWidget(about_, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);

    connect(pick_, &QComboBox::currentIndexChanged, this, &PlaybookChoice::read);
    for (const workspace::Example& example : workspace::examples()) {
        offer(tr("Example: %1").arg(toQt(example.name)), [&example] { return workspace::openPlaybook(example.path); });
    }
    offerLibrary(shell);
    if (!path.isEmpty()) {
        chooseFile(path);
    }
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
                      [problem = entries.error()]() -> Result<playbook::Loaded> { return fail(problem); });
                return;
            }
            for (const workspace::LibraryEntry& entry : *entries) {
                const QString title =
                    tr("%1 · v%2")
                        .arg(entry.name.empty() ? tr("Untitled") : toQt(entry.name), QString::number(entry.version));
                offer(title, [folder, entry, name = title.toStdString()] {
                    return workspace::readVersion(folder, entry.key, entry.version).map([&](std::string source) {
                        return workspace::loadPlaybook(std::move(source), name);
                    });
                });
            }
        });
}

void PlaybookChoice::chooseFile(const QString& path) {
    const QFileInfo file(path);
    offer(file.fileName(), [whole = file.absoluteFilePath().toStdString()] { return workspace::openPlaybook(whole); });
    pick_->setCurrentIndex(pick_->count() - 1);
}

void PlaybookChoice::read() {
    playbook_.reset();
    about_->setText(tr("Reading…"));
    setTone(about_, Tone::Dim);
    emit changed();
    job_.start(
        [reader = readers_[pick_->currentIndex()]](const Progress& /*progress*/) { return reader(); },
        [this](const Result<playbook::Loaded>& loaded) {
            const auto problem = loaded ? document::errorsAsProblem(loaded->findings, {}) : loaded.error();
            if (problem) {
                about_->setText(tr("It cannot run; Design shows each mistake. %1").arg(toQt(problem->describe())));
            } else {
                playbook_ = loaded->playbook;
                about_->setText((loaded->findings.empty() ? QString() : tr("It has warnings; Design shows them. ")) +
                                toQt(playbook_->description));
            }
            about_->setToolTip(tipText(about_->text()));
            setTone(about_, problem ? Tone::Down : Tone::Dim);
            emit changed();
        });
}

} // namespace gb::ui
