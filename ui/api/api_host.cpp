#include "ui/api/api_host.h"

#include "core/workspace/job_queue.h"
#include "core/workspace/secrets.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>
#include <QDir>
#include <QPointer>

namespace gb::ui {
namespace {
constexpr QLatin1String apiWantedKey("api/serve");
constexpr QLatin1String apiPortKey("api/port");
} // namespace

ApiHost::ApiHost(Preferences& preferences, workspace::JobQueue& storage, QObject* parent)
    : QObject(parent), preferences_(preferences), storage_(storage), token_(api::tokenFromEnvironment()) {}

bool ApiHost::isWanted() const {
    return preferences_.value(apiWantedKey).toString() == u"true";
}

int ApiHost::port() const {
    bool isNumber = false;
    const int stored = preferences_.value(apiPortKey).toInt(&isNumber);
    return isNumber ? stored : api::usualPort;
}

QString ApiHost::address() const {
    return server_ ? toQt(server_->address()) : QString();
}

std::string ApiHost::tokenName() const {
    return "api/" + QDir(toQt(preferences_.workspaceFolder())).absolutePath().toStdString();
}

void ApiHost::choose(bool wanted, int port) {
    preferences_.setValue(apiWantedKey, wanted);
    preferences_.setValue(apiPortKey, port);
    // Now, so that a crash cannot turn it back on. Closing the window tries again, and reports a failure.
    std::ignore = preferences_.save();
    restart();
}

void ApiHost::renewToken() {
    token_ = api::newToken();
    tokenSource_ = TokenSource::ThisRun;
    workspace::Secrets::write(tokenName(), token_, this, [this](const Result<void>& kept) {
        tokenSource_ = kept ? TokenSource::Keychain : TokenSource::ThisRun;
        emit changed();
    });
    restart();
}

void ApiHost::restart() {
    trouble_.clear();
    if (server_) {
        auto stop = [ending = std::make_shared<std::shared_ptr<api::Server>>(std::move(server_))] {
            ending->reset();
            return Result<void>();
        };
        storage_.add(this, std::move(stop), [](const Result<void>& /*stopped*/) {});
    }
    overtaken_ = starting_;
    if (isWanted() && !std::exchange(starting_, true)) {
        token_.empty() ? findToken() : start();
    }
    emit changed();
}

void ApiHost::findToken() {
    workspace::Secrets::read(tokenName(), this, [this](const Result<std::string>& kept) {
        starting_ = false;
        if (kept && kept->empty()) {
            renewToken();
            return;
        }
        token_ = kept.value_or(api::newToken());
        tokenSource_ = kept ? TokenSource::Keychain : TokenSource::ThisRun;
        restart();
    });
}

void ApiHost::start() {
    const auto tell = [host = QPointer(this)] {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [host] {
            if (host) {
                emit host->workspaceChanged();
            }
        });
    };
    const api::ServerOptions options{
        .folder = preferences_.workspaceFolder(), .port = port(), .token = token_, .changed = tell};
    storage_.add(
        this, [options] { return api::Server::start(options); },
        [this](Result<std::unique_ptr<api::Server>> started) {
            starting_ = false;
            if (started) {
                server_ = std::move(*started);
            } else {
                trouble_ = toQt(started.error().describe()).trimmed();
            }
            overtaken_ ? restart() : emit changed();
        });
}

} // namespace gb::ui
