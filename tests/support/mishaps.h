#pragma once

#include <QOperatingSystemVersion>

#include <cstdint>
#include <functional>

/// Comes before the use of anything here, or of `QProcess::terminate`.
#ifdef _WIN32
#define NEEDS_POSIX() QSKIP("Windows cannot fork, signal a program or limit the size of files.")
#else
#define NEEDS_POSIX() static_cast<void>(0)
#endif

namespace gb::test {

constexpr bool onWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

/// While it lasts, this process's writes fail past so many bytes of any file, as on a full disk.
class FileSizeLimit {
public:
    explicit FileSizeLimit(std::uint64_t bytes);
    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;
    ~FileSizeLimit();

private:
    std::function<void()> lift_;
};

/// For a new process to call. A write past the limit then fails, or kills the process then and there.
std::function<void()> withRoomFor(std::uint64_t bytes, bool kills);

/// A copy of this process that does `work` and ends.
class ForkedProcess {
public:
    enum class Ending { Succeeded, Failed, Killed };

    explicit ForkedProcess(const std::function<bool()>& work);
    [[nodiscard]] Ending wait() const;

private:
    int id_ = 0;
};

/// As a power cut would: nothing is flushed or closed.
void dieAtOnce();

/// Root ignores permissions. False if it could not become an ordinary user.
bool giveUpRoot();

} // namespace gb::test
