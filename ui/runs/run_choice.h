#pragma once

#include "core/workspace/backtest.h"

#include <QCoreApplication>
#include <QStringList>

#include <span>

namespace gb::ui {

class Preferences;

/// One of a run's settings. It is known by its command-line flag, because the core's remedies name that.
struct RunField {
    enum class Group { Data, Period, Costs, Account, News };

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
inline constexpr QLatin1String calendarFlag("--calendar");
inline constexpr QLatin1String noPauseFlag("--no-drawdown-pause");

/// Every flag that has a place in the settings panel.
QStringList runFlags();

/// A run's rulebook, and where its later versions come from.
struct RulesChoice {
    QString path;       ///< Empty is none.
    QString source;     ///< If it is not empty, this is run, and `path` is only its name.
    QString linkedFile; ///< These three say whose text `source` is.
    std::int64_t libraryKey = 0;
    QString draftId;
    bool gates = false; ///< It gates the playbook. Otherwise its models trade, and the playbook waits.

    [[nodiscard]] bool tradesAlone() const { return !path.isEmpty() && !gates; }
    /// Empty if it has none that can change.
    [[nodiscard]] QString file() const;
};

/// What the user has chosen to run, as it was typed.
struct RunChoice {
    QString playbook;                       ///< Empty is the first example.
    std::vector<workspace::DataFile> files; ///< None is the demo market.
    std::vector<workspace::DataFile> rateFiles;
    std::map<QString, QString> settings; ///< By flag; only those that are set.
    QString playbookSource;              ///< If it is not empty, this is run, and `playbook` is only its name.
    QString runFile;                     ///< If it is not empty, this saved run is opened, and the rest waits.
    RulesChoice rules;
    QString calendar; ///< For a rulebook's news filter.

    /// A rulebook that traded alone makes way.
    void usePlaybook(const QString& path);
    /// It gates the playbook if the one before it did.
    void useRules(RulesChoice other);
    void useCalendar(const QString& path);
    void useData(const QStringList& paths);
    /// A `.json` file is the playbook, a `.yaml` the rulebook and a `.gbrun` a saved run; the others are a calendar or
    /// price data. What is not among them stays as it is.
    Result<void> useFiles(const QStringList& paths);
    /// Empty while a rulebook trades alone.
    [[nodiscard]] std::string playbookPath() const;
    [[nodiscard]] Result<workspace::BacktestRequest> request() const;

    void remember(Preferences& preferences) const;
    static RunChoice remembered(const Preferences& preferences);

    Q_DECLARE_TR_FUNCTIONS(RunChoice)
};

} // namespace gb::ui
