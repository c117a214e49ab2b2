#include "ui/chat/ai_settings_dialog.h"

#include "core/workspace/job_queue.h"
#include "core/workspace/secrets.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace gb::ui {

using workspace::AiProvider;
using workspace::AiSettings;
using workspace::Secrets;

AiSettingsDialog::AiSettingsDialog(std::string workspaceFolder, workspace::JobQueue& storage, QWidget* parent)
    : QDialog(parent),
      folder_(std::move(workspaceFolder)),
      storage_(storage),
      testJob_(new workspace::LatestJob(this)),
      provider_(new QComboBox),
      address_(new QLineEdit),
      key_(new QLineEdit),
      keyNote_(makeLabel({}, Tone::Dim)),
      buildModel_(new QComboBox),
      refineModel_(new QComboBox),
      outcome_(makeLabel({})) {
    setObjectName(QStringLiteral("aiSettingsDialog"));
    setWindowTitle(tr("AI settings"));
    setAttribute(Qt::WA_DeleteOnClose);
    provider_->addItems({tr("Anthropic"), tr("OpenAI-compatible (Ollama, LM Studio, llama.cpp, OpenAI…)")});
    key_->setEchoMode(QLineEdit::Password);
    for (QComboBox* box : {provider_, buildModel_, refineModel_}) {
        setRole(box, "pick");
        box->setEditable(box != provider_);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    for (const auto& [label, lines] : {std::pair(keyNote_, 3), std::pair(outcome_, 4)}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
        label->setMinimumHeight(lines * fontMetrics().height());
    }
    auto* form = new QFormLayout(this);
    const auto add = [form](const char* name, const QString& label, QWidget* field) {
        field->setObjectName(QLatin1String(name));
        form->addRow(makeLabel(label), field);
        field->setAccessibleName(label);
    };
    add("aiProvider", tr("Provider"), provider_);
    add("aiAddress", tr("Address"), address_);
    add("aiKey", tr("API key"), key_);
    add("aiKeyNote", {}, keyNote_);
    add("aiBuildModel", tr("Model to build"), buildModel_);
    add("aiRefineModel", tr("Model to refine"), refineModel_);
    outcome_->setObjectName(QStringLiteral("aiOutcome"));
    form->addRow(outcome_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const auto addButton = [this, buttons](const char* name, const QString& text, QDialogButtonBox::ButtonRole role,
                                           void (AiSettingsDialog::*click)()) {
        QPushButton* button = buttons->addButton(text, role);
        button->setObjectName(QLatin1String(name));
        connect(button, &QPushButton::clicked, this, click);
        return button;
    };
    addButton("testAiButton", tr("Test the connection"), QDialogButtonBox::ResetRole, &AiSettingsDialog::test);
    forget_ =
        addButton("forgetKeyButton", tr("Forget the key"), QDialogButtonBox::ResetRole, &AiSettingsDialog::forgetKey);
    forget_->setEnabled(false);
    addButton("saveAiButton", tr("Save"), QDialogButtonBox::AcceptRole, &AiSettingsDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
    setMinimumWidth(36 * fontMetrics().height());

    connect(provider_, &QComboBox::activated, this, [this] {
        const AiProvider provider = entered().provider;
        showSettings(provider == saved_.provider ? saved_ : AiSettings{provider});
    });
    connect(address_, &QLineEdit::editingFinished, this, &AiSettingsDialog::findKey);
    storage_.add(
        this, [folder = folder_] { return workspace::readAiSettings(folder); },
        [this](const Result<AiSettings>& settings) {
            showSettings(saved_ = settings.value_or(AiSettings()));
            if (!settings) {
                tell(settings.error());
            } else if (std::ranges::any_of(std::array{"GLASSBOX_AI_PROVIDER", "GLASSBOX_AI_URL", "GLASSBOX_AI_MODEL"},
                                           qEnvironmentVariableIsSet)) {
                tell(tr("GLASSBOX_AI_PROVIDER, _URL or _MODEL is set, and comes before what is saved here."),
                     Tone::Warning);
            }
        });
}

AiSettingsDialog::~AiSettingsDialog() {
    address_->disconnect(this); // The base class hides the dialog, which ends the editing when the members are gone.
}

AiSettings AiSettingsDialog::entered() const {
    const auto trimmed = [](const QString& text) { return text.trimmed().toStdString(); };
    return {provider_->currentIndex() == 0 ? AiProvider::Anthropic : AiProvider::OpenAi, trimmed(address_->text()),
            trimmed(buildModel_->currentText()), trimmed(refineModel_->currentText())};
}

void AiSettingsDialog::showSettings(const AiSettings& settings) {
    const bool anthropic = settings.provider == AiProvider::Anthropic;
    testJob_->cancel();
    provider_->setCurrentIndex(anthropic ? 0 : 1);
    address_->setText(toQt(settings.url));
    address_->setPlaceholderText(anthropic ? toQt(AiSettings().address()) : tr("such as http://localhost:11434/v1"));
    key_->clear();
    for (QComboBox* box : {buildModel_, refineModel_}) {
        box->clear();
        box->setEditText(toQt(box == buildModel_ ? settings.buildModel : settings.refineModel));
        box->lineEdit()->setPlaceholderText(!anthropic           ? tr("Test the connection to list them, or type one")
                                            : box == buildModel_ ? tr("Claude Opus")
                                                                 : tr("Claude Sonnet"));
    }
    outcome_->clear();
    findKey();
}

void AiSettingsDialog::findKey() {
    const AiSettings settings = entered();
    Secrets::read(settings.keyName(), this, [this, settings](const Result<std::string>& key) {
        if (settings.keyName() != entered().keyName()) {
            return;
        }
        const QString variable = toQt(settings.keyVariable());
        storedKey_ = {settings.keyName(), key.value_or("")};
        forget_->setEnabled(!storedKey_.second.empty());
        key_->setPlaceholderText(storedKey_.second.empty() ? QString() : tr("One is stored for this address"));
        if (!settings.keyFromEnvironment().empty()) {
            keyNote_->setText(tr("%1 is set, and its key is used instead.").arg(variable));
        } else if (!key) {
            keyNote_->setText(toQt(key.error().describe()) + u' ' + tr("Or put the key in %1.").arg(variable));
        } else {
            keyNote_->setText((settings.provider == AiProvider::Anthropic ? tr("Get one at platform.claude.com.")
                                                                          : tr("A local server needs none.")) +
                              u' ' + tr("It is kept in the system's keychain, and sent only to this address."));
        }
    });
}

void AiSettingsDialog::test() {
    workspace::AiAccess access{entered(), entered().keyFromEnvironment(), {.retries = 0}};
    if (access.key.empty()) {
        access.key = key_->text().trimmed().toStdString();
    }
    if (access.key.empty() && storedKey_.first == access.settings.keyName()) {
        access.key = storedKey_.second;
    }
    tell(tr("Asking for the list of models…"), Tone::Dim);
    testJob_->start([access](const Progress& progress) { return workspace::listAiModels(access, progress); },
                    [this](const Result<std::vector<std::string>>& models) {
                        if (!models) {
                            tell(models.error());
                            return;
                        }
                        for (QComboBox* box : {buildModel_, refineModel_}) {
                            const QString typed = box->currentText();
                            box->clear();
                            for (const std::string& model : *models) {
                                box->addItem(toQt(model));
                            }
                            box->setEditText(typed);
                        }
                        tell(tr("It answers. Models listed: %1.").arg(models->size()), Tone::Up);
                    });
}

void AiSettingsDialog::save() {
    const workspace::AiAccess access{entered(), key_->text().trimmed().toStdString()};
    const auto write = [folder = folder_, access] {
        return (access.key.empty() ? Result<void>() : access.ready()).and_then([&] {
            return workspace::saveAiSettings(folder, access.settings);
        });
    };
    const auto conclude = [this](const Result<void>& saved) {
        if (saved) {
            accept();
        } else {
            tell(tr("All but the key is saved.") + u' ' + toQt(saved.error().describe()), Tone::Down);
        }
    };
    storage_.add(this, write, [this, access, conclude](const Result<void>& saved) {
        if (!saved) {
            tell(saved.error());
        } else if (access.key.empty()) {
            accept();
        } else {
            Secrets::write(access.settings.keyName(), access.key, this, conclude);
        }
    });
}

void AiSettingsDialog::forgetKey() {
    Secrets::write(storedKey_.first, {}, this, [this](const Result<void>& forgotten) {
        if (forgotten) {
            tell(tr("The key is gone from the keychain."), Tone::Plain);
        } else {
            tell(forgotten.error());
        }
        findKey();
    });
}

void AiSettingsDialog::tell(const QString& text, Tone tone) {
    outcome_->setText(text);
    setTone(outcome_, tone);
    resize(width(), std::max(height(), heightForWidth(width())));
}

void AiSettingsDialog::tell(const Problem& problem) {
    tell(toQt(problem.describe()), Tone::Down);
}

} // namespace gb::ui
