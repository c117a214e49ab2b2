#pragma once

#include <QCoreApplication>
#include <QWidget>

class QTableWidget;

namespace gb::ui {

class ContentSlot;
class PlaybookDocument;

/// The document's errors and then its warnings. Choosing one leads to its place, and an evident fix is a click away.
class FindingsPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FindingsPanel)

public:
    explicit FindingsPanel(PlaybookDocument& document);

    void refresh();
    /// Goes to the one after the last that was chosen, and round again.
    void showNext();

private:
    void wrapRows();
    void choose(int row, int column);

    PlaybookDocument& document_;
    QTableWidget* table_;
    ContentSlot* slot_ = nullptr;
    std::vector<std::size_t> order_; ///< For each row, its finding.
};

} // namespace gb::ui
