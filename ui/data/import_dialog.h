#pragma once

#include "core/workspace/history/store.h"
#include "ui/data/price_preview.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QProgressBar;

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

class Banner;
class ReadingForm;
class Sheet;

/// Shows how price files are read, lets the user correct that, and imports them. One serves for one set of files.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `reading` is the job in which it reads.
    ImportDialog(QStringList paths, const Shell& shell, workspace::LatestJob& reading, QWidget* parent);

    /// While it stores, this asks the import to stop, and the dialog closes only when the outcome is known.
    void reject() override;

signals:
    void imported(const std::vector<gb::workspace::Merge>& merges);

private:
    struct Preview;
    struct Storing;

    static Preview previewOf(const std::string& folder, const Result<workspace::DataRequest>& request,
                             const Progress& progress);

    void arrange();
    void readSoon();
    void read();
    void showPreview();
    void showSymbol();
    void enableImport();
    void store();
    void finishStoring(const Result<std::vector<workspace::Merge>>& merges);

    QStringList paths_;
    Shell shell_;
    workspace::LatestJob& reading_;
    ReadingForm* form_;
    Banner* error_;
    PricePreview* chart_;
    Sheet* report_;
    QComboBox* symbols_;
    QComboBox* onConflict_;
    QLabel* summary_;
    QProgressBar* progress_;
    QAction* import_;
    QTimer typing_;
    QTimer storingProgress_;
    std::shared_ptr<const Preview> preview_; ///< Null while it is out of date.
    std::shared_ptr<Storing> storing_;
    bool showsRows_ = false;
};

} // namespace gb::ui
