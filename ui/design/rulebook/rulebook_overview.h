#pragma once

#include <QWidget>

#include <memory>

namespace gb::workspace {
struct Backtest;
}

namespace gb::ui {

class PlaybookDocument;
class Sheet;

/// What stands in the graph's place for a rulebook: its hours through a day, and what each model, each session and the
/// gate came to in the latest backtest.
class RulebookOverview : public QWidget {
    Q_OBJECT

public:
    explicit RulebookOverview(PlaybookDocument& document);

    /// It may be null.
    void showRun(const std::shared_ptr<const workspace::Backtest>& run);

private:
    Sheet* models_;
    Sheet* sessions_;
    Sheet* refusals_;
};

} // namespace gb::ui
