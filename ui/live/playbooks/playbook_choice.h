#pragma once

#include "core/workspace/job.h"
#include "ui/shell/view.h"

class QComboBox;

namespace gb::playbook {
struct Playbook;
struct Loaded;
} // namespace gb::playbook

namespace gb::ui {

/// Picks a playbook from the examples, the library or a file, reads it, and says what it is or what is wrong with it.
class PlaybookChoice : public QWidget {
    Q_OBJECT

public:
    /// With a `path`, that file is chosen.
    PlaybookChoice(const Shell& shell, const QString& path);

    /// Null while it is being read, and when it cannot run.
    [[nodiscard]] const std::shared_ptr<const playbook::Playbook>& playbook() const { return playbook_; }
    void chooseFile(const QString& path);

signals:
    void changed();

private:
    using Reader = std::function<Result<playbook::Loaded>()>;

    void offer(const QString& title, Reader reader);
    void offerLibrary(const Shell& shell);
    void read();

    QComboBox* pick_;
    QLabel* about_;
    workspace::LatestJob job_;
    std::vector<Reader> readers_; ///< For each of the picker's items.
    std::shared_ptr<const playbook::Playbook> playbook_;
};

} // namespace gb::ui
