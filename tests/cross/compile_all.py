"""Has MinGW check every C++ file of a finished Linux build as it would on Windows. Nothing is linked.

Linux's headers stand in for those of Qt and the other libraries, since Debian has none of them for MinGW.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

LIBRARY_HEADERS = (
    "CLI benchmark fast_float fmt httplib.h nlohmann qt6keychain rapidcheck rapidcheck.h tl valijson yaml-cpp "
    "zmq.h zmq.hpp zmq_addon.hpp"
).split()
WINDOWS_FLAGS = ["-fsyntax-only", "-DNOMINMAX", "-DWIN32_LEAN_AND_MEAN", "-DUNICODE", "-D_UNICODE"]
LINUX_FLAG = re.compile(r"-Winvalid-pch|-fPI[CE]|-mno-direct-extern-access|-fcf-protection.*|-DCPPHTTPLIB_.*")
GENERATED_OR_LINUX_ONLY = re.compile(r"cmake_pch|qrc_|thread_sanitizer")


def gather_headers(folder: Path) -> None:
    """Links the libraries' headers into a folder of their own, away from those of Linux's C library."""
    (folder / "QtGui").mkdir(parents=True, exist_ok=True)
    for name in LIBRARY_HEADERS:
        for home in [Path("/usr/include"), *Path("/usr/include").glob("*-linux-gnu")]:
            if (home / name).exists() and not (folder / name).is_symlink():
                (folder / name).symlink_to(home / name)
    # The one header that Qt installs only on Windows. It declares the system's handles.
    handles = "HBITMAP HICON HMONITOR HRGN HWND".split()
    (folder / "QtGui/qwindowdefs_win.h").write_text("".join(f"using {name} = struct {name}__*;\n" for name in handles))


def flags_of(command: str) -> list[str]:
    words = shlex.split(command)[1:]
    output = words.index("-o")
    del words[output : output + 2]
    return [word for word in words if not LINUX_FLAG.fullmatch(word)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--compiler", default="x86_64-w64-mingw32-g++-posix")
    parser.add_argument("--only", default="", help="a pattern for the paths to check")
    options = parser.parse_args()
    headers = options.build.resolve() / "windows-include"
    gather_headers(headers)
    units = [
        unit
        for unit in json.loads((options.build / "compile_commands.json").read_text(encoding="utf-8"))
        if re.search(options.only, unit["file"]) and not GENERATED_OR_LINUX_ONLY.search(unit["file"])
    ]

    def compiles(unit: dict[str, str]) -> bool:
        command = [options.compiler, *WINDOWS_FLAGS, "-isystem", str(headers), *flags_of(unit["command"])]
        return subprocess.run(command, cwd=unit["directory"], check=False).returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = sum(pool.map(compiles, units))
    print(f"{passed} of {len(units)} units compile for Windows.")
    return 0 if units and passed == len(units) else 1


if __name__ == "__main__":
    sys.exit(main())
