"""Usage: tidy.py BUILD_FOLDER CACHE_FOLDER FILE...

Runs clang-tidy on all cores, skipping each file that has passed with the same text, includes, flags and settings.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

CLANG_TIDY = "clang-tidy-22"
QUOTED_INCLUDE = re.compile(r'^\s*#\s*include\s*"([^"]+)"', re.MULTILINE)


@dataclass
class Unit:
    """One source file, as the build compiles it."""

    file: Path
    directory: str
    arguments: list[str]
    target: str
    inputs: list[Path]


def without_gcc_flags(arguments: list[str]) -> list[str]:
    """clang cannot read GCC's precompiled header, and its own warnings are not the ones that the build is held to."""
    kept: list[str] = []
    for argument in arguments:
        if argument.endswith("cmake_pch.hxx") and kept[-1] == "-include":
            kept.pop()
        elif argument not in ("-Winvalid-pch", "-Werror"):
            kept.append(argument)
    return kept


def project_inputs(file: Path, arguments: list[str]) -> list[Path]:
    """The file and all that it includes in quotes. moc's output follows from these, so it is left out."""
    folders = [Path(argument[2:]) for argument in arguments if argument.startswith("-I")]
    found = [file]
    for source in found:
        for name in QUOTED_INCLUDE.findall(source.read_text(encoding="utf-8")):
            header = next((each / name for each in [source.parent, *folders] if (each / name).is_file()), None)
            if header and header.suffix != ".moc" and header not in found:
                found.append(header)
    return found


def read_units(build: Path) -> dict[Path, Unit]:
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        file = Path(entry["file"]).resolve()
        if file.is_file() and not file.is_relative_to(build):
            arguments = without_gcc_flags(shlex.split(entry["command"]))
            target = re.findall(r"CMakeFiles/([^/]+)\.dir/", arguments[arguments.index("-o") + 1])[0]
            units[file] = Unit(file, entry["directory"], arguments, target, project_inputs(file, arguments))
    return units


def choose_units(units: dict[Path, Unit], files: list[Path]) -> tuple[list[Unit], list[Path]]:
    """The units that cover the files, a header through one that includes it; and the files that none covers."""
    chosen = [units[file] for file in files if file in units]
    uncovered = []
    for file in files:
        if not any(file in unit.inputs for unit in chosen):
            if user := next((unit for unit in units.values() if file in unit.inputs), None):
                chosen.append(user)
            else:
                uncovered.append(file)
    return chosen, uncovered


def cache_key(unit: Unit, root: Path, build: Path, version: str) -> str:
    """The same wherever the checkout and its build folder are."""
    settings = [folder / ".clang-tidy" for folder in unit.file.parents if folder.is_relative_to(root)]
    texts = [file.read_text(encoding="utf-8") for file in unit.inputs + settings if file.is_file()]
    flags = [each.replace(str(build), "<build>").replace(str(root), "<root>") for each in unit.arguments]
    return hashlib.sha256(json.dumps([version, flags, texts]).encode()).hexdigest()


def passes(unit: Unit, database: str, stamp: Path) -> bool:
    command = [CLANG_TIDY, "--quiet", "-p", database, str(unit.file)]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if done.returncode == 0:
        stamp.touch()
    else:
        print(re.sub(r"(?m)^\d+ warnings? generated\.\n", "", done.stdout) or f"{unit.file}: failed", flush=True)
    return done.returncode == 0


def main(build: Path, cache: Path, files: list[Path]) -> int:
    root = Path(__file__).resolve().parent.parent
    jobs = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or len(os.sched_getaffinity(0)))
    make = ["cmake", "--build", str(build), "--parallel", str(jobs), "--target"]
    if subprocess.run([*make, "build.ninja"], stdout=subprocess.DEVNULL, check=False).returncode:
        return 1
    chosen, uncovered = choose_units(read_units(build), files)
    for file in uncovered:
        print(f"{file}: no target compiles or includes this file")

    version = subprocess.check_output([CLANG_TIDY, "--version"], text=True).splitlines()[0]
    cache.mkdir(parents=True, exist_ok=True)
    stamps = {unit.file: cache / cache_key(unit, root, build, version) for unit in chosen}
    stale = [unit for unit in chosen if not stamps[unit.file].exists()]
    print(f"clang-tidy: {len(stale)} to check, {len(chosen) - len(stale)} unchanged", flush=True)

    need_moc = {unit.target + "_autogen" for unit in stale if '.moc"' in unit.file.read_text(encoding="utf-8")}
    if need_moc and subprocess.run([*make, *sorted(need_moc)], check=False).returncode:
        return 1
    with tempfile.TemporaryDirectory() as database, ThreadPoolExecutor(jobs) as pool:
        entries = [{"file": str(unit.file), "directory": unit.directory, "arguments": unit.arguments} for unit in stale]
        Path(database, "compile_commands.json").write_text(json.dumps(entries), encoding="utf-8")
        results = list(pool.map(lambda unit: passes(unit, database, stamps[unit.file]), stale))
    return 0 if all(results) and not uncovered else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2]), [Path(name) for name in sys.argv[3:]]))
