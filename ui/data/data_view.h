#pragma once

#include "core/workspace/history/store.h"
#include "ui/shell/view.h"

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

class Banner;
class ContentSlot;
class PricePreview;
class RecordTable;
class Sheet;
class SpecForm;

/// The imported history: what each symbol covers, its specification and its candles.
class DataView : public View {
    Q_OBJECT

public:
    explicit DataView(const Shell& shell);

    /// Opens the import dialog.
    bool openFiles(const QStringList& paths) override;
    void fillMenu(QMenu& menu) override;
    void remember() override {}

signals:
    /// The path of a symbol's history file.
    void backtestRequested(const QString& path);

protected:
    void arrangePanels() override;
    void showEvent(QShowEvent* event) override;

private:
    void buildActions();
    void buildPanels();
    /// Then selects this symbol, or else the one that is selected.
    void refresh(const std::string& symbol = {});
    void fillTable(const std::string& symbol);
    void showSelected();
    void loadChart();
    void saveSpec();
    void askToDelete();
    [[nodiscard]] const workspace::StoredSymbol* selected() const;

    Shell shell_;
    workspace::LatestJob* chartJob_;
    workspace::LatestJob* readingJob_;
    std::vector<workspace::StoredSymbol> stored_;
    QString importFolder_;

    QAction* import_ = nullptr;
    QAction* backtest_ = nullptr;
    QAction* delete_ = nullptr;
    QAction* refresh_ = nullptr;
    QAction* saveSpec_ = nullptr;
    Banner* error_;
    RecordTable* table_;
    ContentSlot* tableSlot_;
    PricePreview* chart_;
    SpecForm* spec_;
    Sheet* coverage_;
    ContentSlot* symbolSlot_ = nullptr;
    QDockWidget* symbolPanel_ = nullptr;
    QDockWidget* chartPanel_ = nullptr;
};

} // namespace gb::ui
