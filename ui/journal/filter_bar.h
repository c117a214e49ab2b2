#pragma once

#include "core/workspace/stored/journal_filter.h"
#include "core/workspace/stored/kept_runs.h"
#include "ui/widgets/controls.h"

#include <QToolBar>

class QLineEdit;

namespace gb::ui {

/// The journal's filters. Each picker offers only what the journal holds.
class FilterBar : public QToolBar {
    Q_OBJECT

public:
    FilterBar();

    [[nodiscard]] const workspace::JournalFilter& filter() const { return filter_; }
    [[nodiscard]] journal::Source source() const { return source_; }
    /// It clears the filters.
    void chooseSource(journal::Source source);
    /// Drops a choice that is no longer on offer, and then gives true.
    bool offer(const workspace::Journal& journal, const std::vector<workspace::KeptRun>& runs);
    void chooseDays(const decltype(workspace::JournalFilter::days)& days);
    /// In place of all other filters.
    void chooseRun(std::int64_t run);

    QAction* clearFilters;
    QAction* find;

signals:
    void changed();
    void sourceChanged();

private:
    template <typename Value>
    using Choices = std::vector<std::pair<Value, QString>>;

    QToolButton* addPicker(const ActionSpec& spec);
    void addDates();
    void offerSources(const std::vector<journal::Source>& inUse);
    template <typename Value>
    bool fill(QToolButton* picker, std::optional<Value>& chosen, const Choices<Value>& choices, const QString& all);
    bool showChoices();
    void change();

    journal::Source source_ = journal::Source::Backtest;
    workspace::JournalFilter filter_;
    Choices<std::string> playbooks_;
    Choices<std::int64_t> runs_;
    Choices<std::string> symbols_;
    Choices<std::string> currencies_;
    Choices<std::string> tags_;
    std::pair<std::int64_t, std::int64_t> allDays_;

    QToolButton* sources_ = nullptr;
    QAction* sourcesPlace_ = nullptr;
    QToolButton* playbook_ = nullptr;
    QToolButton* run_ = nullptr;
    QToolButton* symbol_ = nullptr;
    QToolButton* currency_ = nullptr;
    QAction* currencyPlace_ = nullptr;
    QToolButton* side_ = nullptr;
    QToolButton* outcome_ = nullptr;
    QToolButton* tag_ = nullptr;
    QToolButton* dates_ = nullptr;
    QLineEdit* text_;
};

} // namespace gb::ui
