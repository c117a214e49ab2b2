#pragma once

#include "ui/runs/run_choice.h"

#include <QScrollArea>

class QGridLayout;

namespace gb::ui {

/// The fields of a run's settings, which edit a choice in place.
class SettingsForm : public QScrollArea {
    Q_OBJECT

public:
    /// `choice` must outlive the form.
    explicit SettingsForm(RunChoice& choice);

    /// For when something else has changed the choice.
    void refresh();
    /// Outlines the fields whose flags this text names, and no others. Returns the first of those flags.
    QString markFieldsNamedIn(const QString& text);
    void focusField(const QString& flag);
    void askForCalendar();

signals:
    void runRequested();
    void filesRequested(bool rateFiles);

private:
    void addHeading(const QString& title);
    void addField(const RunField& field);
    QWidget* addFileList(const QString& flag, const QString& invitation, bool rateFiles);
    void addCalendar();
    void listFiles(QWidget* list, std::vector<workspace::DataFile>& files);
    void set(const QString& flag, const QString& typed);

    RunChoice& choice_;
    QGridLayout* grid_;
    QWidget* calendarRow_ = nullptr;
    QWidget* fileList_ = nullptr;
    QWidget* rateFileList_ = nullptr;
    std::map<QString, QWidget*> editors_; ///< By flag.
};

} // namespace gb::ui
