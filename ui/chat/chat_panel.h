#pragma once

#include "ui/chat/chat_session.h"
#include "ui/shell/view.h"

class QCheckBox;
class QPlainTextEdit;

namespace gb::ui {

class Banner;
class Transcript;

/// The chat about the playbook that a view has in front of it, or about one that is to be built. It reads nothing
/// until it is shown.
class ChatPanel : public QWidget {
    Q_OBJECT

public:
    ChatPanel(const Shell& shell, View& view, std::function<workspace::ChatSubject()> subject);

    /// For `View::addPanel`, whose result goes to `settleIn`.
    static ActionSpec panelSpec();
    void settleIn(QDockWidget* dock);
    /// Docks it on the left, closed, behind `partner` if there is one.
    void arrange(QDockWidget* partner);
    [[nodiscard]] QToolButton* makeToggle() const;
    /// Adds the action that attaches the subject's trade, with a button at the foot of `tradePanel`. The view enables
    /// it.
    QAction* addAskAboutTrade(QDockWidget& tradePanel);
    [[nodiscard]] QAction* askAboutTrade() const { return askAboutTrade_; }

    /// The view calls it whenever its subject may be another.
    void noteSubject();
    [[nodiscard]] const ChatSession& session() const { return *session_; }

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* buildHeader();
    QWidget* buildSetUp();
    QWidget* buildAttachment();
    QLayout* buildFooter();
    void connectSession();
    void connectTranscript();

    [[nodiscard]] workspace::ChatSubject chosenSubject() const;
    void attach(std::optional<workspace::ChatTrade> trade);
    void send();
    void preview();
    void openSettings();
    void showHistory();
    void showState();

    Shell shell_;
    View& view_;
    std::function<workspace::ChatSubject()> subject_;
    ChatSession* session_;
    std::optional<workspace::ChatTrade> trade_;
    bool building_ = false; ///< By the user's choice; with no playbook, it builds anyway.
    int partnerWidth_ = 0;  ///< From before the chat widened its place.

    Transcript* transcript_;
    Banner* errorBanner_;
    QPlainTextEdit* input_;
    QDockWidget* dock_ = nullptr;
    QDockWidget* partner_ = nullptr;
    QWidget* setUp_ = nullptr;
    QLabel* lack_ = nullptr;
    QWidget* attachment_ = nullptr;
    QLabel* tradeTitle_ = nullptr;
    QCheckBox* mayShorten_ = nullptr;
    QAction* askAboutTrade_ = nullptr;
    QAction* refine_ = nullptr;
    QAction* build_ = nullptr;
    QAction* clear_ = nullptr;
    QAction* preview_ = nullptr;
    QToolButton* send_ = nullptr;
    QToolButton* stop_ = nullptr;
};

} // namespace gb::ui
