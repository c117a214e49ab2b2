#pragma once

#include "core/document/finding.h"
#include "core/workspace/job.h"
#include "ui/shell/view.h"

class QComboBox;

namespace gb::playbook {
struct Playbook;
} // namespace gb::playbook

namespace gb::rulebook {
struct Rulebook;
} // namespace gb::rulebook

namespace gb::ui {

/// What a rulebook of the library is armed as, for want of a file.
std::string libraryRulebookName(std::int64_t key);

/// Picks a playbook or a rulebook from the examples, the library or a file, reads it, and says what it is or what is
/// wrong with it.
class PlaybookChoice : public QWidget {
    Q_OBJECT

public:
    enum class Of : std::uint8_t { Playbooks, Rulebooks };

    /// With a `path`, that file is chosen.
    PlaybookChoice(const Shell& shell, const QString& path, Of kind = Of::Playbooks);

    /// Null while it is being read, and when it cannot run.
    [[nodiscard]] const std::shared_ptr<const playbook::Playbook>& playbook() const { return read_.playbook; }
    [[nodiscard]] const std::shared_ptr<const rulebook::Rulebook>& rulebook() const { return read_.rulebook; }
    void chooseFile(const QString& path);

signals:
    void changed();

private:
    struct Read {
        std::shared_ptr<const playbook::Playbook> playbook;
        std::shared_ptr<const rulebook::Rulebook> rulebook;
        std::vector<document::Finding> findings;
    };
    using Reader = std::function<Result<Read>()>;

    static Result<Read> open(Of kind, const std::string& path);
    static Read load(Of kind, std::string source, const std::string& name);
    void offer(const QString& title, Reader reader);
    void offerLibrary(const Shell& shell);
    void read();

    Of kind_;
    QComboBox* pick_;
    QLabel* about_;
    workspace::LatestJob job_;
    std::vector<Reader> readers_; ///< For each of the picker's items.
    Read read_;
};

} // namespace gb::ui
