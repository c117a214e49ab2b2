#pragma once

#include "core/rulebook/load.h"

namespace gb::workspace {

/// Whether a file's name ends in `.yaml` or `.yml`.
bool isRulebookPath(std::string_view path);

/// Tells a rulebook from a playbook where there is no file name: it starts with a comment, or has one of the sections.
bool isRulebookText(std::string_view text);

/// Lints a rulebook's text, whatever it holds. `name` is only for messages.
rulebook::Loaded loadRulebook(std::string yaml, const std::string& name);

/// The same, but any error among the findings is a problem.
Result<rulebook::Loaded> loadRunnableRulebook(std::string yaml, const std::string& name);

/// Reads and lints a rulebook. The problem is for a file that cannot be read; mistakes in it are findings.
Result<rulebook::Loaded> openRulebook(const std::string& path);

/// The same, but any error among the findings is a problem too.
Result<rulebook::Loaded> openRunnableRulebook(const std::string& path);

/// `zone` is for times that carry no offset, and may be empty if all do.
Result<rulebook::Calendar> openCalendar(const std::string& path, std::string_view zone);

/// Tells a calendar from a price file by its header.
bool isCalendarFile(const std::string& path);

} // namespace gb::workspace
