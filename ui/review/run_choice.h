#pragma once

#include "core/workspace/backtest.h"

#include <QCoreApplication>
#include <QStringList>

#include <span>

namespace gb::ui {

class Preferences;

/// One of a run's settings. It is known by its command-line flag, because the core's remedies name that.
struct RunField {
    enum class Group { Data, Period, Account, Costs };

    const char* flag = "";
    Group group = Group::Data;
    const char* label = ""; ///< These two are for `RunChoice::tr`.
    const char* whenEmpty = "";
    /// Null for a switch, which is on when its text is not empty.
    Result<void> (*read)(const QString& typed, workspace::BacktestRequest& request) = nullptr;
    bool belongsToData = false; ///< It would be wrong for other data, so choosing other data clears it.
};

std::span<const RunField> runFields();

inline constexpr QLatin1String dataFlag("--data");
inline constexpr QLatin1String rateDataFlag("--rate-data");
inline constexpr QLatin1String noPauseFlag("--no-drawdown-pause");

/// Every flag that has a place in the settings panel.
QStringList runFlags();

/// What the user has chosen to run, as it was typed.
struct RunChoice {
    QString playbook;                       ///< Empty is the first example.
    std::vector<workspace::DataFile> files; ///< None is the demo market.
    std::vector<workspace::DataFile> rateFiles;
    std::map<QString, QString> settings; ///< By flag; only those that are set.
    QString playbookSource;              ///< If it is not empty, this is run, and `playbook` is only its name.
    QString runFile;                     ///< If it is not empty, this saved run is opened, and the rest waits.

    void usePlaybook(const QString& path);
    void useData(const QStringList& paths);
    /// A `.json` file is the playbook, a `.gbrun` a saved run, and all others are price data. What is not among them
    /// stays as it is.
    Result<void> useFiles(const QStringList& paths);
    [[nodiscard]] std::string playbookPath() const;
    [[nodiscard]] Result<workspace::BacktestRequest> request() const;

    void remember(Preferences& preferences) const;
    static RunChoice remembered(const Preferences& preferences);

    Q_DECLARE_TR_FUNCTIONS(RunChoice)
};

} // namespace gb::ui
