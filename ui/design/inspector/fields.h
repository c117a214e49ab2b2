#pragma once

#include "core/playbook/refactor/rename.h"
#include "ui/design/inspector/section.h"

/// Widgets that are bound to one value. Each writes only when the user changes it, and follows the document otherwise.
namespace gb::ui {

class TextBox;

enum class TextKind : std::uint8_t {
    Text,
    Number,
    Expression,
    Computed,         ///< An `{"expr": …}`.
    ComputedOrNumber, ///< The same, or a plain number.
    Words,            ///< A list of texts, typed with commas between.
};

/// Each keystroke goes to the document, valid or not. Emptying it removes the key, unless that is required.
TextBox* makeTextField(const Section& value, TextKind kind, bool required = false);

/// A row for the name of the page's phase, variable or indicator: `value` is the page or its id. It renames on Enter or
/// on leaving.
void addNameRow(const Section& value, playbook::NameKind kind);

struct Option {
    std::string value;
    QString label;
    QString tip;
};

struct Picking {
    std::function<std::vector<Option>()> options;
    std::function<std::string()> current;
    std::function<void(const std::string&)> pick;
};

/// A drop-down list. A current value that is not among the options is shown as it is.
QWidget* makePicker(const Section& value, Picking picking);
/// What the format offers for the value, in any spelling that it accepts.
Picking pickingOf(const Section& value);
QWidget* makeChoiceField(const Section& value);

QWidget* makeFlagField(const Section& value, const QString& text, bool fallback = false);
/// A box that adds the value as `json`, or removes it.
QWidget* makePresenceField(const Section& value, std::function<std::string()> json);
QWidget* makeTimeframesField(const Section& list);

/// The row that the format's table calls for.
void addField(const Section& value);
void addFields(const Section& object, std::initializer_list<std::string_view> keys);

} // namespace gb::ui
