#pragma once

#include "core/base/problem.h"

#include <functional>
#include <string_view>

class QIODevice;

namespace gb::workspace {

/// The system's words for the file's last failure, without the full stop that Windows gives them.
std::string failureOf(const QIODevice& file);

/// Takes text a piece at a time. False stops the writing.
using TextSink = std::function<bool(std::string_view text)>;
using TextSource = std::function<Result<void>(const TextSink& sink)>;

/// Both replace the file whole or not at all. `path` is UTF-8.
Result<void> saveFile(const std::string& path, std::string_view content);
Result<void> saveStream(const std::string& path, const TextSource& source);

} // namespace gb::workspace
