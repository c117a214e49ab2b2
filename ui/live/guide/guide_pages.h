#pragma once

#include "ui/live/guide/guide_steps.h"
#include "ui/shell/view.h"

#include <QStackedWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

class DeskTable;
class LiveDesk;

/// The form of each step of the connection guide. They change the saved connection and the terminal's files.
class GuidePages : public QStackedWidget {
    Q_OBJECT

public:
    GuidePages(const Shell& shell, LiveDesk& desk);

    void showStep(GuideSteps::Step step);
    [[nodiscard]] GuideSteps::Verdicts verdicts() const { return GuideSteps::judge(facts_, terminal()); }

signals:
    /// The verdicts may be others now.
    void changed();
    /// `problem` is empty if it worked.
    void tried(const QString& problem);
    void connectWanted();

private:
    using Edit = std::function<void(workspace::TerminalConnection&)>;

    void addFilePages();
    void addLinkPages();
    void addSymbolPage();
    QFormLayout* addPage();

    void findTerminals();
    void useFolder(const QString& folder);
    void saveToken();
    void saveZone();
    void mapSymbol(const std::string& own, const std::string& brokers);
    /// Does it off this thread, shows its problem if it has one, and reads the disk again.
    void change(std::function<Result<void>()> work, std::function<void()> then = {});
    [[nodiscard]] std::function<Result<void>()> saving(Edit edit) const;
    void reconnect();
    void showProblem(const Result<void>& result);

    void inspect();
    void listSymbols();
    [[nodiscard]] const live::Status* terminal() const;

    Shell shell_;
    LiveDesk& desk_;
    std::string workspace_;
    workspace::LatestJob* inspecting_;
    GuideFacts facts_;
    bool hasRead_ = false;
    QComboBox* terminals_ = nullptr;
    QLineEdit* token_ = nullptr;
    QLineEdit* commandPort_ = nullptr;
    QLineEdit* eventPort_ = nullptr;
    QLineEdit* zone_ = nullptr;
    QLineEdit* ownName_ = nullptr;
    QLineEdit* brokersName_ = nullptr;
    DeskTable* names_ = nullptr;
    std::shared_ptr<const std::vector<std::string>> offered_;
};

} // namespace gb::ui
