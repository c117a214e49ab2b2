#pragma once

#include "ui/live/chart/level_lines.h"
#include "ui/live/trading/typed_order.h"

#include <QTimer>
#include <QWidget>

class QAbstractButton;
class QButtonGroup;
class QGridLayout;
class QLabel;
class QLineEdit;

namespace gb::ui {

class LiveDesk;
class Preferences;

/// Makes one order by hand. It says as the user types what the order would lose, or why it would be refused.
class TicketPanel : public QWidget {
    Q_OBJECT

public:
    /// The shortcuts work while `view` is in sight.
    TicketPanel(LiveDesk& desk, Preferences& preferences, QWidget* view);

    /// Another symbol clears the prices.
    void setSymbol(const std::string& symbol);
    /// The symbol must be set first.
    void fill(const live::OpenOrder& order);
    /// An entry price makes it the limit or stop order that can wait there.
    void setLevel(ChartLevel::Kind kind, double price);
    void remember() const;

    [[nodiscard]] const std::string& symbol() const { return symbol_; }
    /// As far as it can be read, with 0 for the rest.
    [[nodiscard]] const live::ManualOrder& draft() const { return shown_.order; }
    /// The draft as it would be with one of its levels there.
    [[nodiscard]] live::ManualOrder draftWith(ChartLevel::Kind kind, double price) const;
    [[nodiscard]] const QList<QAction*>& commands() const { return commands_; }

signals:
    void edited();

private:
    using Sizing = TypedOrder::Sizing;

    QButtonGroup* addChoices(int row, const char* role, const std::vector<std::pair<const char*, QString>>& choices);
    QLineEdit* addField(int row, const char* name, QLabel* title, QWidget* beside);
    void addCommands(QWidget* view);
    void noteEdit();
    void chooseSizing(Sizing sizing);
    void suggestLevel(TypedOrder::Field kind);
    void clearPrices();

    /// In the order of `TypedOrder::Field`, whose first three are also a chart's levels.
    [[nodiscard]] std::array<QLineEdit*, 4> fields() const { return {price_, stop_, target_, size_}; }
    [[nodiscard]] TypedOrder typed() const;
    void refresh();
    void showQuote();
    void showStakes();
    void showVerdict();
    void send();
    void takeAnswer(const TypedOrder& sent, const QString& what, const Result<void>& answer);

    LiveDesk& desk_;
    Preferences& preferences_;
    std::string symbol_;
    QGridLayout* grid_;
    QLabel* title_;
    QLabel* spread_;
    QButtonGroup* sides_ = nullptr;
    QButtonGroup* types_ = nullptr;
    QButtonGroup* sizings_ = nullptr;
    QLineEdit* price_ = nullptr;
    QLineEdit* stop_ = nullptr;
    QLineEdit* target_ = nullptr;
    QLineEdit* size_ = nullptr;
    QLabel* loss_;
    QLabel* gain_;
    QLabel* verdict_;
    QAbstractButton* send_;
    QList<QAction*> commands_;

    Sizing sizing_ = Sizing::Lots;
    std::array<QString, 3> sizes_; ///< What was last typed for each way of sizing.
    TypedOrder::Reading shown_;    ///< What the button sends.
    std::uint64_t nonce_;
    bool sending_ = false;
    QTimer pause_; ///< After an answer, nothing is sent until it ends or the ticket is edited.
    std::optional<std::pair<QString, Tone>> outcome_;
    QTimer outcomeShown_;
};

} // namespace gb::ui
