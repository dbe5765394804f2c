"""A Windows Python under wine, so that the Windows packages can be built and tried on Debian.

It needs micromamba, which fetches that Python and ICU from conda-forge.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import build_app

_TOOLS = {
    "wine": "wine wine64",
    "makensis": "nsis",
    "xvfb-run": "xvfb xauth",
    "x86_64-w64-mingw32-ld": "binutils-mingw-w64-x86-64",
}


def variables(prefix: Path) -> dict[str, str]:
    return {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # Or wine would offer to download Mono and Gecko, and add what is installed to this desktop's menus.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "LC_ALL": "C.UTF-8",
    }


class Wine:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.home = folder / "python"
        self._system = folder / "prefix/drive_c/windows/system32"
        python = {"WINEPATH": ";".join(map(self.path, (self.home, self.home / "Library/bin")))}
        self._environment = os.environ | variables(folder / "prefix") | python

    @staticmethod
    def path(path: Path) -> str:
        return "Z:" + str(path).replace("/", "\\")

    def prepare(self) -> None:
        missing = [
            package
            for tool, packages in _TOOLS.items()
            if not shutil.which(tool)
            for package in packages.split()
        ]
        if missing and not build_app.install(missing, "Building for Windows needs wine and NSIS."):
            sys.exit(1)
        if not shutil.which("micromamba"):
            sys.exit("Building for Windows on Linux needs micromamba, to fetch a Windows Python.")
        for name, package in (("python", "python=3.11"), ("icu", "icu")):
            if not (self._folder / name).exists():
                create = [
                    "micromamba",
                    "create",
                    "--quiet",
                    "--yes",
                    "--platform",
                    "win-64",
                    "--channel",
                    "conda-forge",
                ]
                subprocess.run([*create, "--prefix", self._folder / name, package], check=True)
        if not self._system.exists():
            self._run("sh", "-c", "wineboot --init && wine winecfg -v win10 && wineserver --wait")

    def lend_icu(self, qt_core: Path) -> None:
        """Qt uses the ICU of Windows itself. Wine has none, so one of that name forwards to a real one."""
        libraries = self._folder / "icu/Library/bin"
        real = next(libraries.glob("icuuc[0-9]*.dll"))
        version = real.stem.removeprefix("icuuc")
        for library in (real, libraries / f"icudt{version}.dll"):
            shutil.copy(library, self._system)
        imported = set(
            re.findall(
                r"\bucnv_\w+", subprocess.check_output(["objdump", "-p", qt_core], text=True), re.IGNORECASE
            )
        )
        exports = "".join(f"{name} = {real.stem}.{name}_{version}\n" for name in sorted(imported))
        definition, nothing = self._folder / "icuuc.def", self._folder / "nothing.o"
        definition.write_text(f"LIBRARY icuuc.dll\nEXPORTS\n{exports}")
        subprocess.run(["x86_64-w64-mingw32-as", os.devnull, "-o", nothing], check=True)
        subprocess.run(
            [
                "x86_64-w64-mingw32-ld",
                "--shared",
                "-e",
                "0",
                "-o",
                self._system / "icuuc.dll",
                nothing,
                definition,
            ],
            check=True,
        )

    def python(self, *arguments: str | Path) -> None:
        self._run(
            "wine",
            self.home / "python.exe",
            *(self.path(one) if isinstance(one, Path) else one for one in arguments),
        )

    def _run(self, *command: str | Path) -> None:
        # Windows Python cannot write to a file or terminal that Linux opened, only to a pipe.
        done = subprocess.run(
            ["xvfb-run", "--auto-servernum", *command],
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            check=False,
        )
        sys.stderr.write(done.stdout.decode(errors="replace"))
        done.check_returncode()
