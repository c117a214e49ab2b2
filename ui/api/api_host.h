#pragma once

#include "core/api/server.h"

#include <QObject>

class QAction;
class QMainWindow;

namespace gb::workspace {
class JobQueue;
}

namespace gb::ui {

class Preferences;

/// Serves the REST API from the window, for as long as the setting says so. Only the destructor waits.
class ApiHost : public QObject {
    Q_OBJECT

public:
    enum class TokenSource : std::uint8_t { Environment, Keychain, ThisRun };

    ApiHost(Preferences& preferences, workspace::JobQueue& storage, QObject* parent);

    /// Serves, if the setting says so.
    void resume() { restart(); }

    [[nodiscard]] bool isWanted() const;
    [[nodiscard]] int port() const;
    /// Stores the setting, and starts, moves or stops the server.
    void choose(bool wanted, int port);
    /// The old one stops working.
    void renewToken();

    /// Empty while it is not being served.
    [[nodiscard]] QString address() const;
    /// Empty until it has first been wanted.
    [[nodiscard]] const std::string& token() const { return token_; }
    [[nodiscard]] TokenSource tokenSource() const { return tokenSource_; }
    /// Why it is wanted but not served; empty if nothing is wrong.
    [[nodiscard]] const QString& trouble() const { return trouble_; }

signals:
    void changed();
    /// A request has changed the library, a chat or the journal.
    void workspaceChanged();

private:
    void restart();
    void findToken();
    void start();
    [[nodiscard]] std::string tokenName() const;

    Preferences& preferences_;
    workspace::JobQueue& storage_;
    std::shared_ptr<api::Server> server_;
    std::string token_;
    TokenSource tokenSource_ = TokenSource::Environment;
    QString trouble_;
    bool starting_ = false;
    bool overtaken_ = false; ///< The setting or the token has changed while it was starting.
};

/// Marks the window's status bar while the API is on, and gives the action that shows the setting and the token.
QAction* addApiControls(ApiHost& host, QMainWindow& window);

} // namespace gb::ui
