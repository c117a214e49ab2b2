#pragma once

#include "charts/candle_chart.h"
#include "tests/support/test.h"
#include "ui/review/review_view.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/window/main_window.h"
#include "ui/window/views.h"

#include <QTemporaryDir>

namespace gb::test {

/// A folder that serves as the workspace, with a small playbook and price file in it.
class Desk {
public:
    [[nodiscard]] QString folder() const { return folder_.path(); }
    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
    QString write(const QString& name, const QByteArray& content) const;
    [[nodiscard]] QByteArray read(const QString& name) const;

    /// It buys when it can and closes three hours later, at most three times a day.
    [[nodiscard]] QString playbook(const QByteArray& name = "Hourly", const QByteArray& lowestPrice = "0") const;
    /// Five days of hourly bars in UTC from 2024-01-08, each a dollar above the last.
    [[nodiscard]] QString prices(const QString& name = "XAUUSD_H1.csv") const;

private:
    QTemporaryDir folder_;
};

/// The window as the program puts it together.
class OpenWindow {
public:
    explicit OpenWindow(const Desk& desk);

    /// The view in sight is searched first.
    template <typename Widget>
    [[nodiscard]] Widget* find(const QString& name) const {
        auto* found = window.currentView()->findChild<Widget*>(name);
        found = found != nullptr ? found : window.findChild<Widget*>(name);
        if (found == nullptr) {
            qFatal("There is no widget named %s", qPrintable(name));
        }
        return found;
    }
    /// Of a label, or of the sheet that has this name or is inside the widget that has.
    [[nodiscard]] std::string text(const QString& name) const;
    [[nodiscard]] charts::CandleChart& chart() const { return *find<charts::CandleChart>("chart"); }

    /// These three wait until the jobs that they start have ended.
    void drop(const QStringList& paths);
    void click(const QString& button) const;
    void enter(const QString& flag, const QString& typed) const;
    void settle() const;

    ui::Preferences preferences;
    ui::MainWindow window;
    ui::Views views;
    ui::ReviewView* review;
};

} // namespace gb::test
