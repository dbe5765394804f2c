"""Try the Windows packages under wine, after build_windows.py has made them there.

    xvfb-run -a .venv/bin/python packaging/smoke_windows.py

The installer goes into a folder with a CJK name and through the steps of smoke.py. Then it is installed over
itself and removed, and the data must be as it was. The portable zip must keep its data beside itself.
"""

import getpass
import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import wine
from build_app import DIST, VERSION
from build_windows import WORK
from smoke import expect, output, try_command_line, try_window, write_character

CLASSES = r"HKCU\Software\Classes"
PROGRAM = Path("卓番 テスト")


def run_to_the_end(*command: str | Path) -> None:
    """The uninstaller hands over to a copy of itself, so wait for all of wine."""
    output("wine", *command)
    output("wineserver", "--wait")


def contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def associated() -> list[str]:
    def kind(suffix: str) -> str:
        return output("wine", "reg", "query", rf"{CLASSES}\{suffix}", "/ve", check=False)

    return [suffix for suffix in (".takuban", ".takuban-sheet") if "Takuban." in kind(suffix)]


def try_installer(drive: Path, sheet: Path) -> None:
    # NSIS takes the folder unquoted, as the rest of the line.
    install = [f"{DIST}/Takuban-{VERSION}-windows-installer.exe", "/S", *rf"/D=C:\{PROGRAM}".split()]
    program, home = drive / PROGRAM, drive / "users" / getpass.getuser() / "AppData"
    data = home / "Local/Takuban"
    run_to_the_end(*install)
    expect("the Start menu has it", [path.stem for path in home.rglob("*.lnk")], ["Takuban 卓番"])
    expect("its files open with it", associated(), [".takuban", ".takuban-sheet"])
    try_command_line(["wine", program / "takuban-cli.exe"], sheet)
    try_window(["wine", program / "Takuban.exe"], sheet, data)
    output("wineserver", "--wait")
    kept, installed = contents(data), contents(program)
    (program / "_internal/of-an-older-version.dll").touch()
    run_to_the_end(*install)
    expect("a second install replaces the first", contents(program) == installed, True)
    run_to_the_end(program / "Uninstall.exe", "/S")
    expect("nothing of it is left", (program.exists(), [*home.rglob("*.lnk")], associated()), (False, [], []))
    expect("the data is intact", contents(data) == kept, True)


def try_portable(drive: Path, sheet: Path) -> None:
    shutil.unpack_archive(DIST / f"Takuban-{VERSION}-windows-portable.zip", drive / "隨身碟")
    program = drive / "隨身碟/takuban"
    try_window(["wine", program / "Takuban.exe"], sheet, program / "data")


def main() -> None:
    with TemporaryDirectory() as name:
        # The build's own, since Qt needs the ICU that it was lent.
        prefix = Path(shutil.copytree(WORK / "prefix", Path(name, "prefix"), symlinks=True))
        os.environ.update(wine.variables(prefix))
        os.chdir(name)
        sheet = write_character(Path(name))
        try:
            try_installer(prefix / "drive_c", sheet)
            try_portable(prefix / "drive_c", sheet)
        finally:
            subprocess.run(["wineserver", "--kill"], check=False)


if __name__ == "__main__":
    main()
