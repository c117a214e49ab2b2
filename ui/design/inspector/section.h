#pragma once

#include "core/playbook/assist/shape.h"
#include "ui/design/inspector/form.h"
#include "ui/widgets/controls.h"

class QBoxLayout;

namespace gb::ui {

/// A value of the document, with the column of a form in which its widgets go. It is cheap to copy, and fields keep
/// one.
class Section {
public:
    Section(Form& form, QBoxLayout* column) : form_(&form), column_(column) {}

    [[nodiscard]] Section operator/(std::string_view key) const;
    [[nodiscard]] Section operator/(std::size_t index) const { return *this / std::to_string(index); }
    [[nodiscard]] Section parent() const;

    [[nodiscard]] Form& form() const { return *form_; }
    [[nodiscard]] PlaybookDocument& document() const { return form_->document(); }
    [[nodiscard]] const std::string& part() const { return part_; }
    [[nodiscard]] std::string pointer() const { return form_->page() + part_; }
    /// The format's entry for it; a blank one for a list's item or a parameter.
    [[nodiscard]] const assist::Key& key() const;
    [[nodiscard]] QString label() const;

    /// Null when it is absent or null.
    [[nodiscard]] const document::Node* node() const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::size_t count() const;
    /// The first of these members that it has; empty if it has none.
    [[nodiscard]] std::string firstOf(const std::vector<std::string>& keys) const;

    /// These two outdate the form when their answer changes.
    [[nodiscard]] bool isPresent() const;
    [[nodiscard]] std::vector<Section> items() const;

    /// One undo step. `change` is given this value's pointer.
    void edit(const QString& name, const std::function<void(document::JsonEdit&, const std::string&)>& change,
              const std::string& mergeKey = {}) const;
    /// An edit that is named after the key.
    void set(const std::string& json, const std::string& mergeKey = {}) const;

    /// Names it by pointer, with `suffix` for anything but the value's own field.
    void name(QWidget* widget, const QString& accessibleName, const char* suffix = "") const;

    void add(QWidget* widget) const;
    /// Side by side; a null stands for free space.
    void addLine(std::initializer_list<QWidget*> widgets) const;
    /// The same, under a line across the form.
    void addHeading(std::initializer_list<QWidget*> widgets) const;
    void addHint(const QString& text) const;
    void addLabelled(const QString& label, QWidget* field) const;
    /// The same, with the value's findings beneath.
    void addRow(const QString& label, QWidget* field) const;
    void addNotes() const;
    /// The same value, with a framed column of its own.
    [[nodiscard]] Section inFrame(const char* role) const;

private:
    Form* form_;
    QBoxLayout* column_;
    std::string part_;
};

QLabel* makeTitle(const QString& text);
QLabel* makeParagraph(const QString& text, Tone tone = Tone::Dim);

} // namespace gb::ui
