#pragma once

#include "ui/live/guard/guide_steps.h"
#include "ui/shell/view.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;
class QStackedWidget;

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

class DeskTable;
class LiveDesk;

/// Leads from a bare MetaTrader to a working link, and says all along which step is missing.
class ConnectionGuide : public QDialog {
    Q_OBJECT

public:
    /// It stays beside the window, and deletes itself when it is closed. One that was open is closed.
    static ConnectionGuide* open(const Shell& shell, LiveDesk& desk, QWidget* parent);

signals:
    /// A session on the terminal is to be started, or started again, with the saved connection.
    void connectWanted();

private:
    using Edit = std::function<void(workspace::TerminalConnection&)>;

    ConnectionGuide(const Shell& shell, LiveDesk& desk, QWidget* parent);

    void addFilePages();
    void addLinkPages();
    void addSymbolPage();
    QFormLayout* addPage();
    void addButtons(QFormLayout* page,
                    std::initializer_list<std::tuple<const char*, QString, std::function<void()>>> buttons);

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
    void refresh();
    void listSymbols();
    [[nodiscard]] const live::Status* terminal() const;

    Shell shell_;
    LiveDesk& desk_;
    std::string workspace_;
    workspace::LatestJob* inspecting_;
    GuideFacts facts_;
    bool hasRead_ = false;
    int missing_ = 0; ///< The first step that is not done.
    QLabel* headline_;
    QListWidget* steps_;
    QLabel* instructions_;
    QStackedWidget* pages_;
    QLabel* verdict_;
    QLabel* problem_;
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
