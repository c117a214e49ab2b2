#pragma once

#include "core/playbook/assist/declared.h"
#include "ui/design/playbook_document.h"
#include "ui/design/source/inks.h"

#include <QWidget>

namespace gb::ui {

class FindingNotes;

/// A name that is typed but not yet accepted.
struct PendingName {
    std::string text;
    QString refusal;
};

/// By pointer and present name. They outlive the forms.
using PendingNames = std::map<std::string, PendingName>;

/// The pointer of the page that shows a value: the playbook, one of its lists, or an item with a form of its own.
std::string pageOf(std::string_view pointer);

/// One page of the inspector. Its widgets know their values by `part`, a pointer from the page's own, so that they live
/// on when the page is renamed. It is built anew only when something that decided its layout changes.
class Form : public QWidget {
    Q_OBJECT

public:
    /// Goes to a pointer's page. With `toEdit`, its first field gets the focus.
    using Navigate = std::function<void(const std::string& pointer, bool toEdit)>;

    Form(PlaybookDocument& document, PendingNames& pendingNames, std::string page, Navigate navigate);

    void goTo(const std::string& pointer, bool toEdit) const { navigate_(pointer, toEdit); }

    [[nodiscard]] PlaybookDocument& document() const { return document_; }
    [[nodiscard]] PendingNames& pendingNames() const { return pendingNames_; }
    [[nodiscard]] const assist::Declared& declared() const { return declared_; }
    [[nodiscard]] const std::string& page() const { return page_; }
    /// For when the page's own key changes.
    void movePage(const std::string& page);

    /// Gives the answer now, and outdates the form when it becomes another.
    std::string dependOn(std::function<std::string()> question);
    [[nodiscard]] bool isOutdated() const;
    /// `show` is called on each refresh.
    void follow(std::function<void()> show) { followers_.push_back(std::move(show)); }
    void refresh();

    /// Shows the findings within `part` that no deeper notes do.
    FindingNotes* makeNotes(const std::string& part);
    /// Makes the first quick fix of the notes that are nearest to `part`.
    void fix(const std::string& part);

    /// Enters what is typed but not yet in the document, and then acts. Every button does its work through this.
    void act(const std::function<void()>& work);
    /// For a page that has given way to another: enters what was still being typed in it.
    void enterLeftovers();
    /// Then its edits must leave the selection where the user has gone.
    [[nodiscard]] bool isLeft() const { return left_; }
    /// The first field at or within `pointer`; null if there is none.
    [[nodiscard]] QWidget* fieldAt(std::string_view pointer) const;

signals:
    void flushRequested();
    void revertRequested(bool& reverted);

private:
    [[nodiscard]] FindingNotes* notesFor(std::string part) const;

    PlaybookDocument& document_;
    PendingNames& pendingNames_;
    std::string page_;
    Navigate navigate_;
    assist::Declared declared_;
    std::vector<std::pair<std::function<std::string()>, std::string>> answers_;
    std::vector<std::function<void()>> followers_;
    std::map<std::string, FindingNotes*> notes_;
    bool left_ = false;
};

} // namespace gb::ui
