"""Usage: tidy.py BUILD_FOLDER CACHE_FOLDER FILE...

Runs clang-tidy on all cores, skipping each file that has passed with the same text, includes, flags and settings.
Files with the same flags are checked as one, and any that fails there is checked alone, which decides.
"""

import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import tidy_batches

CLANG_TIDY = "clang-tidy-22"
ROOT = Path(__file__).resolve().parent.parent
QUOTED_INCLUDE = re.compile(r'^\s*#\s*include\s*"([^"]+)"', re.MULTILINE)


@dataclass
class Unit:
    """One source file, as the build compiles it."""

    file: Path
    directory: str
    arguments: list[str]
    target: str
    inputs: list[Path]

    def text(self) -> str:
        return self.file.read_text(encoding="utf-8")

    def flags(self) -> tuple[str, ...]:
        return tuple(self.arguments[: self.arguments.index("-o")])


def without_gcc_flags(arguments: list[str]) -> list[str]:
    """clang cannot read GCC's precompiled header, and its own warnings are not the ones that the build is held to."""
    kept: list[str] = []
    for argument in arguments:
        if argument.endswith("cmake_pch.hxx") and kept[-1] == "-include":
            kept.pop()
        elif argument not in ("-Winvalid-pch", "-Werror", "-Wshadow=local", "-Wno-subobject-linkage"):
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


def settings_files(file: Path, root: Path) -> list[Path]:
    candidates = [folder / ".clang-tidy" for folder in file.parents if folder.is_relative_to(root)]
    return [each for each in candidates if each.is_file()]


def cache_key(unit: Unit, root: Path, build: Path, version: str) -> str:
    """The same wherever the checkout and its build folder are."""
    texts = [file.read_text(encoding="utf-8") for file in unit.inputs + settings_files(unit.file, root)]
    flags = [each.replace(str(build), "<build>").replace(str(root), "<root>") for each in unit.arguments]
    return hashlib.sha256(json.dumps([version, flags, texts]).encode()).hexdigest()


def batches_of(units: list[Unit]) -> list[list[Unit]]:
    """The largest first, so that the cores finish together. A batch is checked with the root's settings."""
    by_flags: dict[tuple[str, ...], list[Unit]] = {}
    for unit in units:
        has_own_settings = len(settings_files(unit.file, ROOT)) > 1
        by_flags.setdefault((str(unit.file),) if has_own_settings else unit.flags(), []).append(unit)
    batches = [
        [alike[index] for index in batch]
        for alike in by_flags.values()
        for batch in tidy_batches.split_into_batches([unit.text() for unit in alike])
    ]
    return sorted(batches, key=len, reverse=True)


def complaints(file: Path, like: Unit) -> str:
    """What clang-tidy says of the file when it is compiled like that unit; nothing if it passes."""
    command = [CLANG_TIDY, "--quiet", str(file), "--", *like.flags()[1:]]
    done = subprocess.run(
        command, cwd=like.directory, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )
    if done.returncode == 0:
        return ""
    return re.sub(r"(?m)^\d+ warnings? generated\.\n", "", done.stdout) or f"{file}: failed"


def passing(batch: list[Unit]) -> list[Unit]:
    """The units that pass. What is wrong with the others is printed."""
    if not batch:
        return []
    if len(batch) == 1:
        if said := complaints(batch[0].file, batch[0]):
            print(said, flush=True)
            return []
        return batch
    joined = tidy_batches.join([unit.text() for unit in batch])
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "joined.cpp")
        file.write_text(joined.text, encoding="utf-8")
        shutil.copy(ROOT / ".clang-tidy", folder)
        said = complaints(file, batch[0])
    if not said:
        return batch
    blamed = {joined.file_at(int(line)) for line in re.findall(r"joined\.cpp:(\d+):\d+: error", said)}
    alone = [unit for index, unit in enumerate(batch) if index in blamed or not blamed]
    rest = [unit for unit in batch if unit not in alone]
    return [unit for part in [*([each] for each in alone), rest] for unit in passing(part)]


def main(build: Path, cache: Path, files: list[Path]) -> int:
    jobs = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or len(os.sched_getaffinity(0)))
    make = ["cmake", "--build", str(build), "--parallel", str(jobs), "--target"]
    if subprocess.run([*make, "build.ninja"], stdout=subprocess.DEVNULL, check=False).returncode:
        return 1
    chosen, uncovered = choose_units(read_units(build), files)
    for file in uncovered:
        print(f"{file}: no target compiles or includes this file")

    version = subprocess.check_output([CLANG_TIDY, "--version"], text=True).splitlines()[0]
    cache.mkdir(parents=True, exist_ok=True)
    stamps = {unit.file: cache / cache_key(unit, ROOT, build, version) for unit in chosen}
    stale = [unit for unit in chosen if not stamps[unit.file].exists()]
    print(f"clang-tidy: {len(stale)} to check, {len(chosen) - len(stale)} unchanged", flush=True)

    need_moc = {unit.target + "_autogen" for unit in stale if '.moc"' in unit.text()}
    if need_moc and subprocess.run([*make, *sorted(need_moc)], check=False).returncode:
        return 1
    with ThreadPoolExecutor(jobs) as pool:
        for passed in pool.map(passing, batches_of(stale)):
            for unit in passed:
                stamps[unit.file].touch()
    return 0 if all(stamp.exists() for stamp in stamps.values()) and not uncovered else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2]), [Path(name) for name in sys.argv[3:]]))
