"""Tests of the layer check, the clang-tidy cache and the package set-up."""

import contextlib
import io
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import layers
import tidy
import tidy_batches


class InFolder(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name: str, text: str) -> Path:
        file = self.root / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text + "\n", encoding="utf-8")
        return file


class LayersTest(InFolder):
    def faults(self, name: str, text: str) -> list[str]:
        file = self.write(name, text)
        found = list(layers.violations(self.root))
        file.unlink()
        return found

    def test_allows_what_points_down(self) -> None:
        for name, text in [
            ("ui/review/a.cpp", '#include "core/workspace/jobs.h"\n#include "ui/theme/a.h"\n#include <QWidget>'),
            ("core/workspace/a.cpp", '#include "core/importers/zones.h"\nauto now = std::chrono::steady_clock::now();'),
            ("core/market/a.cpp", '#include <chrono>\n#include "core/market/time.h"\nint a; // not system_clock'),
            ("tests/core/a.cpp", '#include "app/a.h"'),
        ]:
            with self.subTest(name):
                self.assertEqual(self.faults(name, text), [])

    def test_catches_each_kind_of_violation(self) -> None:
        self.write("tests/support/test.h", "")
        for name, text, message in [
            ("core/engine/a.h", '#include "core/sim/run.h"', "core/engine may not include core/sim"),
            ("core/expr/a.h", "#include <core/indicators/a.h>", "may not include core/indicators"),
            ("core/store/a.h", '#include "core/importers/a.h"', "may not include core/importers"),
            ("ui/data/a.cpp", '#include "core/importers/a.h"', "ui/data may not include"),
            ("ui/live/a.cpp", '#include "ui/review/a.h"', "ui/live may not include ui/review"),
            ("app/cli/a.cpp", '#include "core/store/a.h"', "app may not include"),
            ("charts/a.cpp", '#include "core/workspace/a.h"', "charts may not include"),
            ("core/base/a.h", '#include "../sim/a.h"', "from the root"),
            ("core/base/a.h", '#include "tests/support/test.h"', "in no layer"),
            ("core/live/a.cpp", "#include <QString>", "includes QString"),
            ("core/sim/a.cpp", "#include <fstream>", "includes fstream"),
            ("core/sim/a.cpp", "#include <sys/socket.h>", "includes sys/socket.h"),
            ("core/sim/a.cpp", "auto now = std::chrono::system_clock::now();", "uses system_clock"),
            ("core/extras/a.cpp", "", "not in the list"),
        ]:
            with self.subTest(name=name, text=text):
                self.assertIn(message, "\n".join(self.faults(name, text)))


class TidyCacheTest(InFolder):
    def key(self, checkout: str, header: str = "int a;", settings: str = "Checks: a", flag: str = "-O2") -> str:
        root = self.root / checkout
        self.write(f"{checkout}/.clang-tidy", settings)
        self.write(f"{checkout}/core/inner.h", header)
        self.write(f"{checkout}/core/outer.h", '#include "core/inner.h"')
        file = self.write(f"{checkout}/core/a.cpp", '#include "core/outer.h"')
        arguments = ["c++", f"-I{root}", f"-I{root}/build/generated", flag, str(file)]
        unit = tidy.Unit(file, str(root), arguments, "a", tidy.project_inputs(file, arguments))
        return tidy.cache_key(unit, root, root / "build", "22")

    def test_key_follows_the_inputs_but_not_the_place(self) -> None:
        self.assertEqual(self.key("here"), self.key("there"))
        keys = {self.key("a"), self.key("a", header="int b;"), self.key("a", settings=""), self.key("a", flag="-O0")}
        self.assertEqual(len(keys), 4)

    def test_strips_the_precompiled_header(self) -> None:
        arguments = ["c++", "-Winvalid-pch", "-include", "/b/cmake_pch.hxx", "-include", "own.h"]
        self.assertEqual(tidy.without_gcc_flags(arguments), ["c++", "-include", "own.h"])


class TidyBatchTest(InFolder):
    def test_keeps_apart_files_that_define_the_same_local_name(self) -> None:
        bodies = ["constexpr int gap = 1;", "struct Row {", "double gap(int a) {", "enum class Row { A };"]
        texts = ["namespace {\n" + body + "\n} // namespace" for body in bodies]
        self.assertEqual(tidy_batches.split_into_batches(texts), [[0, 1], [2, 3]])

    @unittest.skipUnless(shutil.which(tidy.CLANG_TIDY), "clang-tidy is not installed; ./dev lint installs it")
    def test_a_batch_gives_each_file_its_own_verdict(self) -> None:
        shutil.copy(tidy.ROOT / ".clang-tidy", self.root)
        sources = {
            "clean": "#include <cstddef>\nstatic int twin = 1;",
            "clashing": "#include <cstddef>\nstatic int twin = 2;",
            "misnamed": "int Bad_Name();",
            "repeating": "#include <cstddef>\n#include <cstddef>",
            "last": "int fine();",
        }
        files = [self.write(f"{name}.cpp", text) for name, text in sources.items()]
        units = [tidy.Unit(file, str(self.root), ["c++", "-o", "a.o"], "a", [file]) for file in files]
        with contextlib.redirect_stdout(io.StringIO()) as said:
            passed = tidy.passing(units)
        self.assertEqual({unit.file.stem for unit in passed}, {"clean", "clashing", "last"})
        self.assertIn("misnamed.cpp:1:5", said.getvalue())
        self.assertIn("repeating.cpp:2:1", said.getvalue())


class PackagesTest(InFolder):
    """The PATH holds only stand-ins and text tools, so nothing is really installed."""

    def set_up(
        self, missing: str, user: int = 0, sudo: bool = True, system: str = "ID=debian\nVERSION_ID=12", msystem: str = ""
    ) -> str:
        """What was called and said."""
        stand_ins = {
            "id": f"echo {user}",
            "apt-get": 'echo "apt-get $*"',
            "dpkg-query": f'case "$*" in *{missing}*) exit 1;; esac; echo installed',
            "pacman": f'[ $1 = --deptest ] || echo "pacman $*" >&2; for each; do case $1$each in --deptest*{missing}) echo $each;; esac; done',
        } | ({"sudo": 'printf "sudo "; "$@"'} if sudo else {})
        shutil.rmtree(self.root / "bin", ignore_errors=True)
        for name, script in stand_ins.items():
            self.write(f"bin/{name}", f"#!/bin/sh\n{script}").chmod(0o755)
        for name in ("bash", "env", "sed", "tr"):
            (self.root / "bin" / name).symlink_to(str(shutil.which(name)))
        script = 'set -euo pipefail; source "$1"; os_release=$2; install_build_packages'
        command = ["bash", "-c", script, "-", str(Path(__file__).with_name("packages.sh")), str(self.write("os", system))]
        environment = {"PATH": str(self.root / "bin"), "MSYSTEM": msystem}
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
        return done.stdout + done.stderr + f"status {done.returncode}"

    def test_calls_nothing_when_nothing_is_missing(self) -> None:
        self.assertEqual(self.set_up("nothing", user=1000), "status 0")

    def test_root_installs_only_what_is_missing(self) -> None:
        self.assertRegex(self.set_up("mold"), r"\napt-get .* install -y --no-install-recommends mold\nstatus 0")

    def test_a_user_goes_through_sudo(self) -> None:
        said = self.set_up("mold", user=1000, system='ID=ubuntu\nVERSION_ID="24.04"')
        self.assertRegex(said, r"\nsudo apt-get .* update\nsudo apt-get .* mold\nstatus 0")

    def test_a_user_without_sudo_is_told_what_to_run(self) -> None:
        self.assertIn("As root, run: apt-get install mold\nstatus 1", self.set_up("mold", user=1000, sudo=False))

    def test_installs_the_plugins_that_a_release_splits_off(self) -> None:
        self.assertIn("recommends qt6-svg-plugins\nstatus 0", self.set_up("libqsvgicon", system="ID=debian"))

    def test_msys2_installs_what_is_missing_and_refuses_another_shell(self) -> None:
        said = self.set_up("qt6-svg", msystem="UCRT64")
        self.assertRegex(said, r"\npacman --sync --needed --noconfirm mingw-w64-ucrt-x86_64-qt6-svg\nstatus 0")
        self.assertEqual(self.set_up("nothing", msystem="UCRT64"), "status 0")
        self.assertIn("Open the one called MSYS2 UCRT64.\nstatus 1", self.set_up("nothing", msystem="MINGW32"))

    def test_refuses_other_and_older_systems(self) -> None:
        for system in ("ID=fedora\nVERSION_ID=41", "ID=debian\nVERSION_ID=11", 'ID=ubuntu\nVERSION_ID="22.04"'):
            with self.subTest(system):
                self.assertRegex(self.set_up("mold", system=system), r"^dev: Set-up needs Debian 12.*\nstatus 1$")
