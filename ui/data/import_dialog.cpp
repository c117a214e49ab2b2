#include "ui/data/import_dialog.h"

#include "ui/data/pages.h"
#include "ui/data/reading_form.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QProgressBar>

#include <atomic>

namespace gb::ui {

using workspace::Merge;

struct ImportDialog::Preview {
    std::optional<workspace::FileStart> start;
    std::vector<workspace::Inspection> inspections;
    std::vector<PricePreview::Candles> candles;
    std::vector<Merge> merges;      ///< Empty if there is a problem.
    std::optional<Problem> problem; ///< With reading, or else with merging.
};

struct ImportDialog::Storing {
    std::atomic<bool> wanted = true;
    std::atomic<int> percent = 0;
};

ImportDialog::ImportDialog(QStringList paths, const Shell& shell, workspace::LatestJob& reading, QWidget* parent)
    : QDialog(parent),
      paths_(std::move(paths)),
      shell_(shell),
      reading_(reading),
      form_(new ReadingForm),
      error_(new Banner("importError", Tone::Down, ReadingForm::flags())),
      chart_(new PricePreview("importChart", shell)),
      report_(new Sheet("importReport", tr("How the files are read"))),
      symbols_(new QComboBox),
      onConflict_(new QComboBox),
      summary_(makeLabel({})),
      progress_(new QProgressBar),
      import_(makeAction(this, {"import", tr("Import"), tr("Ctrl+Return")}, [this] { store(); })) {
    setObjectName(QStringLiteral("importDialog"));
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(paths_.size() == 1 ? tr("Import %1").arg(paths_.front().section(u'/', -1))
                                      : tr("Import %1 files").arg(paths_.size()));
    resize(parent->window()->size() * 0.92);
    arrange();

    typing_.setSingleShot(true);
    typing_.setInterval(300);
    connect(&typing_, &QTimer::timeout, this, &ImportDialog::read);
    connect(&storingProgress_, &QTimer::timeout, this, [this] { progress_->setValue(storing_->percent); });
    connect(&reading, &workspace::LatestJob::progressed, this,
            [this](double done) { progress_->setValue(qRound(100 * done)); });
    connect(form_, &ReadingForm::changed, this, &ImportDialog::readSoon);
    connect(error_, &Banner::linkClicked, form_, &ReadingForm::focusField);
    connect(report_, &Sheet::linkClicked, form_, &ReadingForm::focusField);
    connect(symbols_, &QComboBox::activated, this, &ImportDialog::showSymbol);
    connect(onConflict_, &QComboBox::activated, this, &ImportDialog::enableImport);
    chart_->showInstead(tr("Reading…"));
    readSoon();
    read();
}

void ImportDialog::arrange() {
    for (const auto& [picker, name, label] : {std::tuple{symbols_, "importedSymbol", tr("Symbol shown")},
                                              {onConflict_, "onConflict", tr("Bars in conflict")}}) {
        picker->setObjectName(QLatin1String(name));
        picker->setAccessibleName(label);
        picker->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        picker->hide();
        setRole(picker, "pick");
    }
    // In the order of `OnConflict`.
    onConflict_->addItems({tr("Settle the conflicts…"), tr("Keep the stored bars"), tr("Take the file's bars")});
    summary_->setObjectName(QStringLiteral("importSummary"));
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress_->setTextVisible(false);
    progress_->setFixedWidth(8 * fontMetrics().height());

    auto* left = new QVBoxLayout;
    left->addWidget(form_);
    left->addWidget(error_);
    left->addWidget(onCard({chart_}), 1);
    auto* right = new QVBoxLayout;
    right->addWidget(symbols_);
    right->addWidget(onCard({report_}), 1);
    report_->setFixedWidth(22 * fontMetrics().height());
    auto* panes = new QHBoxLayout;
    panes->setSpacing(8);
    panes->addLayout(left, 1);
    panes->addLayout(right);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(summary_, 1);
    buttons->addWidget(progress_);
    buttons->addWidget(onConflict_);
    buttons->addWidget(makeButton(import_, "primary", Qt::ToolButtonTextOnly));
    buttons->addWidget(makeButton(makeAction(this, {"cancelImport", tr("Cancel")}, [this] { reject(); }), "plain",
                                  Qt::ToolButtonTextOnly));
    auto* column = new QVBoxLayout(this);
    column->addLayout(panes, 1);
    column->addLayout(buttons);
}

void ImportDialog::readSoon() {
    reading_.cancel();
    preview_.reset();
    summary_->setText(tr("Reading…"));
    progress_->setValue(0);
    progress_->show();
    enableImport();
    typing_.start();
}

ImportDialog::Preview ImportDialog::previewOf(const std::string& folder, const Result<workspace::DataRequest>& request,
                                              const Progress& progress) {
    Preview preview;
    const auto merges = request
                            .and_then([&](const workspace::DataRequest& each) {
                                return workspace::inspectFiles(each, progress.part(0, 0.8));
                            })
                            .and_then([&](std::vector<workspace::Inspection> inspections) {
                                preview.inspections = std::move(inspections);
                                return previewImport(folder, preview.inspections, progress.part(0.8, 1));
                            });
    for (const workspace::Inspection& inspection : preview.inspections) {
        preview.candles.push_back(PricePreview::candlesOf(inspection.history));
    }
    if (merges) {
        preview.merges = *merges;
    } else {
        preview.problem = merges.error();
    }
    return preview;
}

void ImportDialog::read() {
    typing_.stop();
    Result<workspace::DataRequest> request = form_->request();
    for (qsizetype index = 0; request && index < paths_.size(); ++index) {
        request->files.push_back({paths_[index].toStdString()});
    }
    reading_.start(
        [folder = shell_.preferences.workspaceFolder(), first = paths_.front().toStdString(),
         request](const Progress& progress) -> Result<Preview> {
            Preview preview = previewOf(folder, request, progress);
            if (auto start = workspace::readFileStart(first, 5)) {
                preview.start = std::move(*start);
            }
            return preview;
        },
        [this](Result<Preview> preview) {
            preview_ =
                std::make_shared<const Preview>(preview ? std::move(*preview) : Preview{.problem = preview.error()});
            showPreview();
        });
}

void ImportDialog::showPreview() {
    if (preview_->start && !std::exchange(showsRows_, true)) {
        form_->showRows(*preview_->start);
    }
    if (preview_->problem) {
        error_->showProblem({}, *preview_->problem);
    } else {
        error_->hide();
    }
    const int shown = symbols_->currentIndex();
    symbols_->clear();
    for (const workspace::Inspection& inspection : preview_->inspections) {
        symbols_->addItem(toQt(inspection.history->symbol.name));
    }
    symbols_->setCurrentIndex(shown > 0 && shown < symbols_->count() ? shown : 0);
    symbols_->setVisible(symbols_->count() > 1);
    QStringList sentences;
    for (const Merge& merge : preview_->merges) {
        sentences.append(toQt(merge.summary()));
    }
    summary_->setText(sentences.join(u' '));
    summary_->setToolTip(tipText(sentences.join(u'\n')));
    progress_->hide();
    onConflict_->setCurrentIndex(0);
    onConflict_->setVisible(std::ranges::any_of(preview_->merges, &Merge::conflicts));
    showSymbol();
    enableImport();
}

void ImportDialog::showSymbol() {
    if (!preview_) {
        return;
    }
    Page page(ReadingForm::flags());
    if (preview_->inspections.empty()) {
        chart_->showInstead(tr("The candles appear here once the file can be read."));
        page.sentence(tr("What was read, assumed and found odd appears here."), Tone::Dim);
    } else {
        const auto index = static_cast<std::size_t>(symbols_->currentIndex());
        chart_->showCandles(preview_->candles[index]);
        describeImport(page, preview_->inspections[index],
                       preview_->merges.empty() ? nullptr : &preview_->merges[index], shell_.zone);
    }
    report_->setPage(page);
}

void ImportDialog::enableImport() {
    import_->setEnabled(preview_ && !preview_->problem && !storing_ &&
                        (onConflict_->isHidden() || onConflict_->currentIndex() > 0));
    form_->setEnabled(!storing_);
    onConflict_->setEnabled(!storing_);
}

void ImportDialog::store() {
    storing_ = std::make_shared<Storing>();
    enableImport();
    progress_->setValue(0);
    progress_->show();
    storingProgress_.start(50);
    // A job that is cancelled gives no result, yet it may have stored the bars by then. The queue always answers.
    shell_.jobs.storage().add(
        this,
        [folder = shell_.preferences.workspaceFolder(), inspections = preview_->inspections, storing = storing_,
         onConflict = static_cast<workspace::OnConflict>(onConflict_->currentIndex())] {
            return importHistory(folder, inspections, onConflict, Progress([storing](double done) {
                                     storing->percent = qRound(100 * done);
                                     return storing->wanted.load();
                                 }));
        },
        [this](const Result<std::vector<Merge>>& merges) { finishStoring(merges); });
}

void ImportDialog::finishStoring(const Result<std::vector<Merge>>& merges) {
    storingProgress_.stop();
    storing_.reset();
    progress_->hide();
    if (merges) {
        emit imported(*merges);
        accept();
    } else if (merges.error().cancelled) {
        reject();
    } else {
        error_->showProblem(tr("Nothing was imported."), merges.error());
        onConflict_->setVisible(!onConflict_->isHidden() || !merges.error().others.empty());
        enableImport();
    }
}

void ImportDialog::reject() {
    if (storing_) {
        storing_->wanted = false;
        return;
    }
    typing_.stop();
    reading_.cancel();
    QDialog::reject();
}

} // namespace gb::ui
