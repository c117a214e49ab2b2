#pragma once

#include "ui/design/inspector/fields.h"

/// Adding, opening, reordering and removing the items of a list.
namespace gb::ui {

/// A button that looks like a link, named after `value` with `suffix`.
QToolButton* makeLinkButton(const Section& value, const char* suffix, const QString& text, std::function<void()> work);

/// A button with a menu of kinds, each named `pointer:add:value`.
QToolButton* makeAddMenu(const Section& list, const QString& text, const std::vector<Option>& kinds,
                         const std::function<void(const std::string&)>& add);

/// Adds an item at the end, or under `key`, and goes to its first field.
void append(const Section& list, const QString& step, const std::string& json, const std::string& key = "-");

/// `stem`, or with the lowest number that makes it differ from the items' keys, or from their `member`.
std::string freeName(const Section& list, const std::string& stem, std::string_view member = {});

/// Move up, move down, duplicate and remove. `remove` stands in where more than the item must go.
QToolButton* makeItemMenu(const Section& item, std::function<void()> remove = {});

struct Summary {
    QString title;
    QString detail;
};

/// A row for each item, which opens its page; `hint` if there are none.
void addLinks(const Section& list, const QString& hint, const std::function<Summary(const Section&)>& summarise,
              const std::function<void(const Section&)>& remove = {});

} // namespace gb::ui
