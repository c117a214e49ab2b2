"""Checks that includes point only down the layers, and that the lower layers reach nothing outside the program."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Highest first. Layers on one line do not include each other.
LINES = [
    "app",
    "ui/window",
    "ui/data ui/design ui/journal ui/live ui/research ui/review",
    "ui/api ui/chart ui/chat ui/help ui/runs",
    "ui/shell",
    "ui/widgets",
    "ui/theme",
    "charts",
    "core/api",
    "core/workspace",
    "core/importers core/store core/mt5 core/ai",
    "core/live",
    "core/research",
    "core/journal",
    "core/sim",
    "core/playbook core/rulebook",
    "core/engine",
    "core/indicators core/expr",
    "core/document",
    "core/market",
    "core/base",
]
DEPTH = {layer: depth for depth, line in enumerate(LINES) for layer in line.split()}
ADAPTERS = {layer for layer in DEPTH if DEPTH[layer] == DEPTH["core/importers"]}
# The faces act only through the workspace, and charts draw what they are given.
FACES = {"app", "core/api"} | {layer for layer in DEPTH if layer.startswith("ui/")}
BARRED = {face: ADAPTERS for face in FACES} | {"charts": ADAPTERS | {"core/api", "core/workspace"}}

INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])([^>"]+)')
OUTSIDE_HEADER = re.compile(
    r"Q\w+(/.*)?|q\w+\.h|fstream|filesystem|iostream|cstdio|ctime|(stdio|time|unistd|fcntl|netdb|windows|httplib)\.h"
    r"|(sys|netinet|arpa)/.*|zmq.*|fmt/os\.h"
)
OUTSIDE_CALL = re.compile(r"\b((system|steady|high_resolution|utc|file)_clock|std::(time|clock)|clock_gettime|fopen)\b")
COMMENT_OR_STRING = re.compile(r'//.*|"(\\.|[^"\\])*"')


def layer_of(path: str) -> str | None:
    return next((layer for layer in DEPTH if path.startswith(layer + "/")), None)


def include_faults(root: Path, file: Path, layer: str, quoted: bool, name: str) -> Iterator[str]:
    target = layer_of(name)
    if ".." in name.split("/") or (quoted and not target and (file.parent / name).exists()):
        yield f"include {name} by its path from the root"
    elif target and target != layer and (DEPTH[target] <= DEPTH[layer] or target in BARRED.get(layer, ())):
        yield f"{layer} may not include {target}"
    elif not target and (root / name).is_file():
        yield f"{name} is in no layer"
    elif DEPTH[layer] >= DEPTH["core/live"] and OUTSIDE_HEADER.fullmatch(name):
        yield f"{layer} may use no Qt, file, socket or wall clock, but includes {name}"


def violations(root: Path) -> Iterator[str]:
    folders = [each for each in root.iterdir() if not re.fullmatch(r"\..*|build.*|tests", each.name)]
    for file in sorted(each for folder in folders for each in folder.rglob("*") if each.suffix in (".h", ".cpp")):
        path = file.relative_to(root).as_posix()
        layer = layer_of(path)
        if not layer:
            yield f"{path}: its folder is not in the list of layers in .ci/layers.py"
            continue
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            if include := INCLUDE.match(line):
                for fault in include_faults(root, file, layer, include[1] == '"', include[2]):
                    yield f"{path}:{number}: {fault}"
            elif DEPTH[layer] >= DEPTH["core/live"] and (call := OUTSIDE_CALL.search(COMMENT_OR_STRING.sub("", line))):
                yield f"{path}:{number}: {layer} may use no file or wall clock, but uses {call[0]}"


if __name__ == "__main__":
    sys.exit("\n".join(violations(Path(__file__).resolve().parent.parent)) or None)
