#include "core/workspace/secrets.h"

#include "core/base/text.h"
#include "core/workspace/log_file.h"

#include <QEventLoop>
#include <QTimer>
#include <qt6keychain/keychain.h>

#include <map>

namespace gb::workspace {
namespace {

constexpr const char* keychainService = "Glassbox";

QString keychainMode() {
    return qEnvironmentVariable("GLASSBOX_KEYCHAIN");
}

std::map<std::string, std::string>& secretsInMemory() {
    static std::map<std::string, std::string> secrets;
    return secrets;
}

tl::unexpected<Problem> noKeychain(const QString& detail) {
    return fail(Text::tr("The system's keychain cannot be used ({0}).", detail.toStdString()),
                Text::tr("Unlock it, or install GNOME Keyring or KWallet."));
}

/// Starts the job, which deletes itself.
template <typename Job, typename Done>
void startKeychainJob(Job* job, const std::string& name, QObject* receiver, Done done) {
    job->setInsecureFallback(false);
    job->setKey(QString::fromStdString(name));
    QObject::connect(job, &QKeychain::Job::finished, receiver, [job, done = std::move(done)] {
        done(*job, job->error() == QKeychain::NoError || job->error() == QKeychain::EntryNotFound);
    });
    job->start();
}

} // namespace

void Secrets::read(const std::string& name, QObject* receiver, std::function<void(Result<std::string>)> done) {
    if (keychainMode() == "off") {
        QTimer::singleShot(0, receiver, [done] { done(noKeychain("GLASSBOX_KEYCHAIN=off")); });
    } else if (keychainMode() == "memory") {
        QTimer::singleShot(0, receiver, [done, secret = secretsInMemory()[name]] { done(secret); });
    } else {
        startKeychainJob(new QKeychain::ReadPasswordJob(keychainService), name, receiver,
                         [done = std::move(done)](const QKeychain::ReadPasswordJob& job, bool worked) {
                             keepOutOfLog(job.textData().toStdString());
                             done(worked ? Result<std::string>(job.textData().toStdString())
                                         : noKeychain(job.errorString()));
                         });
    }
}

void Secrets::write(const std::string& name, const std::string& secret, QObject* receiver,
                    std::function<void(Result<void>)> done) {
    keepOutOfLog(secret);
    const auto finish = [done](const QKeychain::Job& job, bool worked) {
        done(worked ? Result<void>() : noKeychain(job.errorString()));
    };
    if (keychainMode() == "off") {
        QTimer::singleShot(0, receiver, [done = std::move(done)] { done(noKeychain("GLASSBOX_KEYCHAIN=off")); });
    } else if (keychainMode() == "memory") {
        secretsInMemory()[name] = secret;
        QTimer::singleShot(0, receiver, [done = std::move(done)] { done({}); });
    } else if (secret.empty()) {
        startKeychainJob(new QKeychain::DeletePasswordJob(keychainService), name, receiver, finish);
    } else {
        auto* job = new QKeychain::WritePasswordJob(keychainService);
        job->setTextData(QString::fromStdString(secret));
        startKeychainJob(job, name, receiver, finish);
    }
}

Result<std::string> Secrets::await(const std::string& name) {
    QEventLoop loop;
    Result<std::string> secret;
    read(name, &loop, [&](Result<std::string> found) {
        secret = std::move(found);
        loop.quit();
    });
    loop.exec();
    return secret;
}

} // namespace gb::workspace
