#pragma once

#include <QThreadPool>

#include <string_view>

namespace gb::workspace {

/// While one exists, `logLine` and Qt's warnings go to `logs/glassbox.log` in the workspace, from a thread of its own.
/// A full file becomes `glassbox.1.log`, and the one before that `glassbox.2.log`. Only the destructor waits.
class LogFile {
public:
    explicit LogFile(const std::string& workspaceFolder, qint64 mostBytes = 1'000'000);
    LogFile(const LogFile&) = delete;
    LogFile& operator=(const LogFile&) = delete;
    ~LogFile();

    /// Waits until the lines that came before are written.
    void flush() { writer_.waitForDone(); }

private:
    friend void logLine(std::string_view text);
    void append(const QByteArray& line) const;

    QString folder_;
    qint64 mostBytes_;
    QThreadPool writer_;
};

/// From any thread. With no log open, it does nothing.
void logLine(std::string_view text);

/// From now on the log has `[secret]` in place of this. So it has for variables named like a key, token or password.
void keepOutOfLog(const std::string& secret);

/// The versions, the system and the end of the log, with `~` for the home folder. It reads files, so it blocks.
std::string diagnostics(const std::string& workspaceFolder);

} // namespace gb::workspace
