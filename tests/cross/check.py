"""Usage: check.py LINUX_BUILD MINGW_BUILD

Checks under Wine that the installer works, and that the Windows build of the engine trades exactly as Linux's does.
The driver stands in for glassbox.exe, since Debian has no Qt for MinGW.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMPILER = "x86_64-w64-mingw32-g++-posix"
ASSOCIATION = r"HKCU\Software\Classes\Glassbox.Run\shell\open\command"
AWKWARD_NAME = "año 交易"


def output(*command: str | Path) -> str:
    """Read as bytes, so that a line ending that Windows has changed shows."""
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, stdin=subprocess.DEVNULL).stdout.decode()


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, check=False, capture_output=True).returncode == 0


def require(holds: bool, claim: str) -> None:
    if not holds:
        sys.exit(f"FAIL: {claim}")
    print(f"ok: {claim}")


def backtests() -> dict[str, list[str | Path]]:
    examples = sorted((ROOT / "resources/examples").glob("*.json"))
    runs: dict[str, list[str | Path]] = {f"example {each.stem}": ["--playbook", each, "--demo"] for each in examples}
    if not os.environ.get("GLASSBOX_SHARED"):
        print("GLASSBOX_SHARED is not set, so only the examples are compared.")
        return runs
    shared = Path(os.environ["GLASSBOX_SHARED"])
    for file in sorted(shared.glob("cases/*/case.json")):
        case = json.loads(file.read_text(encoding="utf-8"))
        inputs: list[str | Path] = ["--playbook", file.with_name("playbook.json"), "--data", file.parent / case["data"]]
        runs[f"case {file.parent.name}"] = inputs + case["args"]
    for file in sorted(shared.glob("data/playbooks/*.json")):
        runs[f"playbook {file.stem}"] = ["--playbook", file, "--data", shared / "data/bars/XAUUSD_M5_2025.csv"]
    return runs


def compare_trades(linux: Path, program: Path, folder: Path) -> None:
    expected = {}
    for name, arguments in backtests().items():
        output(linux / "bin/glassbox-cli", "backtest", *arguments, "--save", folder / "run.gbrun")
        expected[name] = output(linux / "tests/bin/glassbox_pack_run", folder / "run.gbrun", folder / f"{name} {AWKWARD_NAME}")
    found = output("wine", program, *(folder / f"{name} {AWKWARD_NAME}" for name in expected)).split("\n\n")[:-1]
    differing = [name for name, text in zip(expected, found, strict=True) if expected[name] != text + "\n"]
    trades = sum(text.count("\n") - 1 for text in expected.values())
    require(not differing, f"{len(expected)} runs with {trades} trades are the same on Windows {differing or ''}".strip())


def make_packages(driver: Path, folder: Path) -> tuple[Path, Path]:
    stage = folder / "Glassbox"
    (stage / "mt5/Libraries").mkdir(parents=True)
    shutil.copy(driver, stage / "glassbox.exe")
    libraries = [Path(output(COMPILER, f"-print-file-name={name}").strip()) for name in ("libstdc++-6.dll", "libwinpthread-1.dll")]
    # Like libzmq.dll, this needs other DLLs in turn.
    shutil.copy(libraries[0], stage / "mt5/Libraries")
    output(sys.executable, "-B", ROOT / "packaging/windows/pack.py", stage, folder, "--version", "0.0.0",
           "--objdump", "x86_64-w64-mingw32-objdump", *(f"--dlls={each.parent}" for each in libraries))
    require((stage / "mt5/Libraries/libwinpthread-1.dll").exists(), "MetaTrader's DLL has those that it needs beside it")
    return next(folder.glob("*-setup.exe")), next(folder.glob("*.zip"))


def files_in(folder: Path) -> set[str]:
    return {each.relative_to(folder).as_posix() for each in folder.rglob("*") if each.is_file()}


def check(linux: Path, mingw: Path, folder: Path) -> None:
    installer, portable = make_packages(mingw / "bin/glassbox_driver.exe", folder)
    packed = files_in(folder / "Glassbox")
    with zipfile.ZipFile(portable) as archive:
        require({f"Glassbox/{name}" for name in packed} <= set(archive.namelist()), "the zip holds every file")

    output("wineboot", "--init")
    installed = folder / "wine/drive_c/交易"
    install: list[str | Path] = ["wine", installer, "/S", r"/D=C:\交易"]
    output(*install)
    require(files_in(installed) == packed | {"Uninstall Glassbox.exe"}, "it installs every file")
    require(succeeds("wine", "reg", "query", ASSOCIATION), "it associates .gbrun")
    require(any((folder / "wine/drive_c/users").rglob("Glassbox.lnk")), "it is in the Start menu")
    compare_trades(linux, installed / "glassbox.exe", folder)

    with subprocess.Popen(["wine", installed / "glassbox.exe"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as running:
        assert running.stdout and running.stdout.readline()
        require(not succeeds(*install) and packed <= files_in(installed), "it does not replace a running Glassbox")
    (installed / "mt5/mine.json").write_text("{}", encoding="utf-8")
    require(succeeds(*install) and packed <= files_in(installed), "it installs over itself")

    output("wine", installed / "Uninstall Glassbox.exe", "/S")
    output("wineserver", "--wait")
    require(files_in(installed) == {"mt5/mine.json"}, "it uninstalls all but the user's file")
    require(not succeeds("wine", "reg", "query", ASSOCIATION), "it removes the association")


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as name:
        os.environ.update(WINEPREFIX=f"{name}/wine", WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=",
                          LC_ALL="C.UTF-8", GLASSBOX_WORKSPACE=f"{name}/workspace")
        try:
            check(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve(), Path(name))
        finally:
            succeeds("wineserver", "--kill")
            succeeds("wineserver", "--wait")


if __name__ == "__main__":
    main()
