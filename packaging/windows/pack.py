"""Makes the Windows installer and the portable zip from a folder that `cmake --install` has filled.

It adds every DLL that the programs and plugins need. MetaTrader loads libzmq.dll from a folder of its own, so that one
gets its own copies of those that it needs.
"""

import argparse
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent


def imports_of(binary: Path, objdump: str) -> list[str]:
    headers = subprocess.run([objdump, "-p", binary], check=True, capture_output=True, text=True, errors="replace")
    return re.findall(r"DLL Name: (\S+)", headers.stdout)


def add_needed_dlls(binaries: Iterable[Path], folder: Path, available: dict[str, Path], objdump: str) -> None:
    """A DLL that is not among those available is taken to be part of Windows."""
    unread = list(binaries)
    while unread:
        for name in imports_of(unread.pop(), objdump):
            if (dll := available.get(name.lower())) and not (folder / dll.name).exists():
                unread.append(Path(shutil.copy(dll, folder)))


def gather_dlls(stage: Path, dll_folders: list[Path], objdump: str) -> None:
    available = {dll.name.lower(): dll for folder in dll_folders for dll in folder.glob("*.dll")}
    for_terminal = stage / "mt5" / "Libraries"
    binaries = [each for each in stage.rglob("*") if each.suffix in (".exe", ".dll")]
    add_needed_dlls([each for each in binaries if each.parent != for_terminal], stage, available, objdump)
    add_needed_dlls([each for each in binaries if each.parent == for_terminal], for_terminal, available, objdump)


def removals(stage: Path) -> str:
    """The uninstaller's commands, with each folder after what it holds."""
    lines = []
    for each in sorted(stage.rglob("*"), reverse=True):
        name = "\\".join(each.relative_to(stage).parts).replace("$", "$$")
        lines.append(f'{"RMDir" if each.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def make_installer(stage: Path, version: str, output: Path) -> None:
    kilobytes = sum(each.stat().st_size for each in stage.rglob("*") if each.is_file()) // 1024
    with tempfile.TemporaryDirectory() as folder:
        commands = Path(folder, "removals.nsh")
        commands.write_text(removals(stage), encoding="utf-8")
        values = {"VERSION": version, "STAGE": stage, "OUTPUT": output, "KILOBYTES": kilobytes, "REMOVALS": commands}
        # On Windows NSIS takes only backslashes, and MSYS2's Python writes slashes.
        separator = "\\" if os.name == "nt" else "/"
        defines = [f"-D{name}={value}".replace("/", separator) for name, value in values.items()]
        subprocess.run(["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, "installer.nsi"], cwd=HERE, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stage", type=Path, help="the installed folder, whose name the zip keeps")
    parser.add_argument("output", type=Path, help="the folder for the installer and the zip")
    parser.add_argument("--version", required=True)
    parser.add_argument("--dlls", type=Path, action="append", required=True, help="a folder of DLLs; may be repeated")
    parser.add_argument("--objdump", default="objdump")
    arguments = parser.parse_args()
    stage, output = arguments.stage.resolve(), arguments.output.resolve()
    output.mkdir(parents=True, exist_ok=True)
    gather_dlls(stage, arguments.dlls, arguments.objdump)
    name = f"Glassbox-{arguments.version}-windows-x64"
    make_installer(stage, arguments.version, output / f"{name}-setup.exe")
    shutil.make_archive(str(output / name), "zip", stage.parent, stage.name)


if __name__ == "__main__":
    main()
