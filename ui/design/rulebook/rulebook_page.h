#pragma once

#include "ui/design/playbook_document.h"

#include <QWidget>

class QVBoxLayout;

namespace gb::rulebook {
struct Key;
}

namespace gb::ui {

class FindingNotes;

/// The fields of some of a rulebook's sections, made from the format's table of keys. Each is named `rules:` and its
/// pointer; a box of a list adds `:` and its value, and the windows' buttons `:add` and `:remove`.
class RulebookPage : public QWidget {
    Q_OBJECT

public:
    /// `keys` are those at the top of the file.
    RulebookPage(PlaybookDocument& document, std::vector<std::string_view> keys, QWidget* parent);

    void refresh();
    /// It shows another number of windows than the document has.
    [[nodiscard]] bool isOutdated() const;
    /// The field of this value or of the nearest that holds it; null if there is none.
    [[nodiscard]] QWidget* fieldAt(std::string pointer) const;

private:
    void addKey(const rulebook::Key& key, const std::string& pointer, int depth);
    void addWindows(const rulebook::Key& key, const std::string& pointer);
    void addHeading(const QString& title, const QString& tip, QWidget* beside = nullptr);
    void addRow(const rulebook::Key& key, const std::vector<QWidget*>& fields);
    void addNotes(const std::string& pointer);

    QWidget* makeText(const rulebook::Key& key, const std::string& pointer);
    QWidget* makeFlag(const rulebook::Key& key, const std::string& pointer);
    QWidget* makeChoice(const rulebook::Key& key, const std::string& pointer);
    QWidget* makeChip(const rulebook::Key& key, const std::string& pointer, std::size_t index);

    void change(const QString& step, const std::string& pointer, const PlaybookDocument::TextEdit& edit,
                bool merges = false);
    void write(const char* label, const std::string& pointer, const std::string& yaml, bool merges = false);

    PlaybookDocument& document_;
    std::vector<std::string_view> keys_;
    QVBoxLayout* column_;
    std::optional<std::size_t> windows_;
    std::vector<std::function<void()>> followers_;
    std::map<std::string, FindingNotes*> notes_;
    bool writing_ = false;
};

} // namespace gb::ui
