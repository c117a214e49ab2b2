#include "ui/review/rules/rules_watch.h"

#include "core/workspace/design/editing.h"
#include "core/workspace/job_queue.h"
#include "core/workspace/rulebooks.h"

namespace gb::ui {

RulesWatch::RulesWatch(workspace::JobQueue& queue, QObject* parent) : QObject(parent), queue_(queue) {
    connect(&watch_, &FileWatch::touched, this, &RulesWatch::read);
}

void RulesWatch::follow(const QString& path) {
    if (std::exchange(path_, path) != path) {
        known_.reset();
        watch_.watch(path);
        read();
    }
}

void RulesWatch::read() {
    if (path_.isEmpty()) {
        return;
    }
    queue_.add(
        this, [path = path_.toStdString()] { return workspace::readPlaybookText(path); },
        [this, path = path_](const Result<std::string>& text) {
            if (path != path_) {
                return;
            }
            const std::optional<std::string> before = std::exchange(known_, text ? *text : text.error().describe());
            if (!before || before == known_) {
                return;
            }
            if (text) {
                offer(*text, path);
            } else {
                emit refused(text.error());
            }
        });
}

void RulesWatch::offer(const std::string& source, const QString& name) {
    const std::string file = name.toStdString();
    if (const auto problem = document::errorsAsProblem(workspace::loadRulebook(source, file).findings, file)) {
        emit refused(*problem);
    } else {
        emit changed(source);
    }
}

} // namespace gb::ui
