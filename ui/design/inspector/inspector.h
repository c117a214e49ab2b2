#pragma once

#include "ui/design/inspector/form.h"
#include "ui/design/inspector/form_pane.h"

namespace gb::ui {

/// Forms for whatever the document's selection points at.
///
/// A value's field is named by its JSON pointer (for an `{"expr": …}`, by that object's). Other controls add a suffix
/// to one: `:name` of a phase or variable; `:add`, `:addGroup` and the menu items `:add:KIND` of a list; `:open`,
/// `:menu`, `:up`, `:down`, `:duplicate` and `:remove` of an item; `:kind` of an action; `:type` and `:size` of an
/// order; `:H1` of `evaluate_on`; and `:notes` for findings.
class Inspector : public FormPane {
    Q_OBJECT

public:
    explicit Inspector(PlaybookDocument& document, QWidget* parent = nullptr);
    ~Inspector() override;

    /// Selects it and shows its page, even one such as `/risk` that the text does not have yet.
    void showPointer(const std::string& pointer, bool toEdit = false);

    /// What is typed as a new name for something that still exists, and has not been accepted.
    [[nodiscard]] QStringList namesNotEntered() const;

    [[nodiscard]] QSize sizeHint() const override { return {360, 480}; }

protected:
    bool revertTyping() override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void follow();
    void rebuild(const std::string& page);
    void showTrail();
    void scrollToSelection();

    PlaybookDocument& document_;
    PendingNames pendingNames_;
    QWidget* trail_;
    QWidget* notice_;
    Form* form_ = nullptr;
    QStringList trailWords_;
};

} // namespace gb::ui
