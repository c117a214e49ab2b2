#pragma once

#include <QWidget>

#include <memory>

class QLineEdit;
class QStringListModel;

namespace gb::ui {

class DeskTable;
class LiveDesk;

/// The watched symbols with their quotes.
class Watchlist : public QWidget {
    Q_OBJECT

public:
    explicit Watchlist(LiveDesk& desk);

    void select(const std::string& symbol);

signals:
    void symbolChosen(const std::string& symbol);

private:
    void refresh();
    void offerFirstSymbols();
    void add(const QString& typed);
    void removeSelected();
    void watch(const std::vector<std::string>& symbols);

    LiveDesk& desk_;
    DeskTable* table_;
    QLineEdit* entry_;
    QStringListModel* names_;
    std::shared_ptr<const std::vector<std::string>> offered_; ///< The broker's symbols that `names_` has.
};

} // namespace gb::ui
