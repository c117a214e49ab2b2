#include "core/workspace/live/rules_reloader.h"

#include "core/importers/text_file.h"
#include "core/workspace/rulebooks.h"

#include <QDir>

namespace gb::workspace {
namespace {

constexpr std::chrono::milliseconds betweenLooksAtRules(250);

void handOver(live::LiveEngine& engine, const std::string& path, const Result<rulebook::Loaded>& read) {
    if (const Result<void> taken =
            read.and_then([&](const auto& loaded) { return engine.reloadRules(loaded.rulebook); });
        !taken) {
        engine.refuseRules(path, taken.error());
    }
}

} // namespace

void RulesReloader::offer(live::LiveEngine& engine, const std::string& name, const std::string& text) {
    if (std::ranges::count(engine.rulesFiles(), name) > 0) {
        handOver(engine, name, loadRunnableRulebook(text, name));
    }
}

RulesReloader::Files RulesReloader::look(const std::vector<std::string>& paths, Files before) {
    Files now;
    for (const std::string& path : paths) {
        Seen& seen = now[path] = {importers::readTextFile(path, document::mostBytes)};
        const Seen& last = before[path];
        const bool same = seen.text ? last.text && *seen.text == *last.text : !last.text;
        seen.looks = same ? std::min(last.looks + 1, 3) : 1;
        // Half of a rulebook is a rulebook too, so a text counts only once it has stopped changing.
        if (seen.looks == 2) {
            seen.news = seen.text.and_then([&](const std::string& text) { return loadRunnableRulebook(text, path); });
        }
    }
    return now;
}

bool RulesReloader::work(live::LiveEngine& engine) {
    bool offered = false;
    if (looking_.valid() && looking_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        files_ = looking_.get();
        lookAt_ = std::chrono::steady_clock::now() + betweenLooksAtRules;
        for (const auto& [path, seen] : files_) {
            if (seen.news) {
                handOver(engine, path, *seen.news);
                offered = true;
            }
        }
    }
    if (!looking_.valid() && std::chrono::steady_clock::now() >= lookAt_) {
        lookAt_ = std::chrono::steady_clock::now() + betweenLooksAtRules;
        std::vector<std::string> paths = engine.rulesFiles();
        std::erase_if(paths,
                      [](const std::string& path) { return QDir::isRelativePath(QString::fromStdString(path)); });
        if (paths.empty()) {
            files_.clear();
        } else {
            looking_ = std::async(std::launch::async, look, std::move(paths), std::move(files_));
        }
    }
    return offered;
}

} // namespace gb::workspace
