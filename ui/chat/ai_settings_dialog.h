#pragma once

#include "core/workspace/ai/access.h"
#include "ui/theme/theme.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace gb::workspace {
class JobQueue;
class LatestJob;
} // namespace gb::workspace

namespace gb::ui {

/// The provider, its key and its models. It is accepted once they are saved.
class AiSettingsDialog : public QDialog {
    Q_OBJECT

public:
    AiSettingsDialog(std::string workspaceFolder, workspace::JobQueue& storage, QWidget* parent);
    ~AiSettingsDialog() override;

private:
    [[nodiscard]] workspace::AiSettings entered() const;
    void showSettings(const workspace::AiSettings& settings);
    void findKey();
    void test();
    void save();
    void forgetKey();
    void tell(const QString& text, Tone tone);
    void tell(const Problem& problem);

    std::string folder_;
    workspace::JobQueue& storage_;
    workspace::LatestJob* testJob_;
    workspace::AiSettings saved_;
    std::pair<std::string, std::string> storedKey_; ///< Its name, and the key.

    QComboBox* provider_;
    QLineEdit* address_;
    QLineEdit* key_;
    QLabel* keyNote_;
    QComboBox* buildModel_;
    QComboBox* refineModel_;
    QLabel* outcome_;
    QPushButton* forget_ = nullptr;
};

} // namespace gb::ui
