"""Build the Windows installer and the portable zip into dist/: on Windows with NSIS, or on Debian under wine.

python3 packaging/build_windows.py
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from build_app import DIST, HERE, ROOT, VERSION
from wine import Wine

WORK = ROOT / "build/windows"
# The newest Qt whose window also opens under wine, which is where the installer is tried.
QT = "6.11.3"
FOR_FREEZING = (
    "altgraph",
    "packaging",
    "pefile",
    "pyinstaller",
    "pyinstaller-hooks-contrib",
    "pywin32-ctypes",
    "setuptools",
)
LARGEST_INSTALLER = 35_000_000


def pins(name: str) -> dict[str, str]:
    lines = (line.partition(";")[0].strip() for line in (ROOT / name).read_text().splitlines())
    return dict(line.split("==") for line in lines if "==" in line)


def install_packages(target: Path) -> None:
    tools = pins("requirements-dev.txt")
    wanted = pins("requirements.txt") | {name: tools[name] for name in FOR_FREEZING}
    wanted |= {"pyside6-essentials": QT, "shiboken6": QT}
    version = f"3.{sys.version_info.minor}" if sys.platform == "win32" else "3.11"
    shutil.rmtree(target, ignore_errors=True)
    options = ["--quiet", "--no-deps", "--no-compile", "--only-binary", ":all:", "--platform", "win_amd64"]
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        *options,
        "--python-version",
        version,
        "--target",
        str(target),
    ]
    subprocess.run([*install, *(f"{name}=={pin}" for name, pin in wanted.items())], check=True)


def freeze() -> Path:
    arguments: list[str | Path] = ["-P", "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    arguments += ["--workpath", WORK / "work", "--distpath", WORK / "dist", HERE / "takuban.spec"]
    if sys.platform == "win32":
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", WORK / "python"], check=True)
        install_packages(WORK / "python/Lib/site-packages")
        subprocess.run([WORK / "python/Scripts/python.exe", *arguments], check=True)
    else:
        wine = Wine(WORK)
        wine.prepare()
        install_packages(wine.home / "Lib/site-packages")
        wine.lend_icu(wine.home / "Lib/site-packages/PySide6/Qt6Core.dll")
        wine.python(*arguments)
    app = WORK / "dist/takuban"
    if stray := [path.name for path in app.rglob("icu*.dll")]:
        sys.exit(f"{stray} would hide the ICU of Windows itself, and must not be shipped.")
    return app


def build_installer(app: Path) -> Path:
    installer = DIST / f"Takuban-{VERSION}-windows-installer.exe"
    makensis = shutil.which("makensis") or Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS/makensis.exe")
    values = {"VERSION": VERSION, "APP": app, "PICTURES": WORK / "work/takuban", "OUTPUT": installer}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run([makensis, "-V2", "-INPUTCHARSET", "UTF8", *defines, HERE / "installer.nsi"], check=True)
    if installer.stat().st_size > LARGEST_INSTALLER:
        sys.exit(
            f"The installer has grown to {installer.stat().st_size:,} bytes. See what the spec can leave out."
        )
    return installer


def build_portable(app: Path) -> Path:
    marker = app / "portable.txt"
    marker.write_text(
        (HERE / "portable.txt").read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n"
    )
    try:
        return Path(
            shutil.make_archive(
                str(DIST / f"Takuban-{VERSION}-windows-portable"), "zip", app.parent, app.name
            )
        )
    finally:
        marker.unlink()


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    DIST.mkdir(exist_ok=True)
    app = freeze()
    for package in (build_installer(app), build_portable(app)):
        print(f"{package.relative_to(ROOT)}: {package.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
