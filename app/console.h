#pragma once

namespace gb {

/// Makes Windows treat the standard streams as Linux does: UTF-8 on a console, and every byte unchanged in a file or a
/// pipe. A program that has no console prints to the one that started it. Call it before anything is printed.
void useUtf8Console();

} // namespace gb
