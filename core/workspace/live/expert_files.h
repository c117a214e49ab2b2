#pragma once

#include "core/base/problem.h"

/// The Expert Advisor's files in a MetaTrader 5 terminal. A terminal is known by its data folder, which holds `MQL5`.
/// Paths are UTF-8, and all of this reads the disk.
namespace gb::workspace {

/// Those of the user whose home this is: installed on Windows or under Wine, or portable. The latest used is first.
std::vector<std::string> findTerminals(const std::string& home);
/// The data folder that a chosen folder is, or lies in.
Result<std::string> terminalAt(const std::string& folder);

struct ExpertFiles {
    enum class Sources : std::uint8_t { Missing, OtherVersion, Installed };
    enum class Library : std::uint8_t { Missing, Not64Bit, Present };

    Sources sources = Sources::Missing;
    Library library = Library::Missing; ///< `libzmq.dll`
    bool isCompiled = false;            ///< Since the sources were last changed.

    bool operator==(const ExpertFiles&) const = default;
};

std::string expertFolderOf(const std::string& terminal);
ExpertFiles inspectExpert(const std::string& terminal);
/// Writes this version's sources to `MQL5/Experts/Glassbox`. Those that are there already are not touched.
/// The DLLs that a package has in `mt5/Libraries` under `programFolder` go to `MQL5/Libraries`.
Result<void> installExpert(const std::string& terminal, const std::string& programFolder);
/// Copies the user's own build of libzmq to `MQL5/Libraries/libzmq.dll`, with any libsodium that lies beside it.
/// Here as above, another DLL of the same name is kept, with `.old` added.
Result<void> installZmq(const std::string& terminal, const std::string& dll);

} // namespace gb::workspace
