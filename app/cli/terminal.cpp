#include "app/cli/terminal.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/workspace/files.h"

#include <unistd.h>

#include <cstdio>

namespace gb::cli {
namespace {

using namespace std::chrono_literals;

void toStderr(const std::string& text) {
    std::fputs(text.c_str(), stderr);
}

bool print(std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0;
}

} // namespace

Status deliver(const std::string& path, std::string_view text) {
    if (path == "-") {
        return print(text) ? Status::Done
                           : report({.cause = Text::tr("The output could not be written."),
                                     .remedy = Text::tr("Check that there is room where it goes.")});
    }
    const auto saved = workspace::saveFile(path, text);
    return saved ? Status::Done : report(saved.error());
}

void prompt(const std::string& text) {
    if (isatty(fileno(stdin)) != 0) {
        toStderr(text);
    }
}

void warn(const std::string& sentence) {
    toStderr(Text::tr("warning: {0}", printable(sentence)) + "\n");
}

Status report(const Problem& problem, Status status) {
    Problem alone = problem;
    alone.others.clear();
    toStderr(Text::tr("error: {0}", printable(alone.describe())) + "\n");
    for (const Problem& other : problem.others) {
        report(other);
    }
    return status;
}

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)),
      onTerminal_(isatty(fileno(stderr)) != 0),
      nextDraw_(std::chrono::steady_clock::now() + 250ms) {}

Progress ProgressBar::progress() {
    return Progress([this](double fraction) {
        if (const auto now = std::chrono::steady_clock::now(); onTerminal_ && now >= nextDraw_) {
            nextDraw_ = now + 50ms;
            draw(std::clamp(fraction, 0.0, 1.0));
        }
        return true;
    });
}

void ProgressBar::draw(double fraction) {
    constexpr double cells = 30;
    const std::string line = fmt::format("{} [{:-<30}] {:3.0f}%", label_,
                                         std::string(static_cast<std::size_t>(fraction * cells), '#'), 100 * fraction);
    width_ = line.size();
    toStderr("\r" + line);
}

void ProgressBar::makeWayForOutput() {
    if (isatty(fileno(stdout)) != 0) {
        onTerminal_ = false;
        clear();
    }
}

void ProgressBar::clear() {
    if (width_ > 0) {
        toStderr("\r" + std::string(std::exchange(width_, 0), ' ') + "\r");
    }
}

} // namespace gb::cli
