"""Build the wheel and the frozen app into dist/, on any system, with nothing but Python installed.

python3 packaging/build_app.py
"""

import runpy
import shutil
import subprocess
import sys
from ctypes.util import find_library
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"
VERSION: str = runpy.run_path(str(ROOT / "app/takuban/__init__.py"))["__version__"]

sys.path.insert(0, str(ROOT))
import run  # noqa: E402


def install(packages: list[str], reason: str) -> bool:
    return run.install_system_packages(packages, reason)


def packages_for_freezing() -> list[str]:
    """Debian keeps Python's shared library, which the frozen app runs on, in a package of its own."""
    library = f"python3.{sys.version_info.minor}"
    missing = [f"lib{library}"] if sys.base_prefix == "/usr" and not find_library(library) else []
    return missing if shutil.which("objdump") else [*missing, "binutils"]


def main() -> int:
    venv = run.Venv(ROOT)
    try:
        venv.prepare(run.DEV_PINS)
        if sys.platform == "linux":
            # The build takes Qt's libraries along, so they have to be here.
            run.prepare_linux(venv, "xcb")
            missing = packages_for_freezing()
            if missing and not install(missing, "PyInstaller needs system packages."):
                return 1
    except run.Failure as failure:
        sys.exit(str(failure))
    for wheel in ROOT.glob("dist/takuban-*.whl"):
        wheel.unlink()
    for step in (
        ["hatchling", "build", "--target", "wheel"],
        ["PyInstaller", "--noconfirm", "--log-level", "WARN", "packaging/takuban.spec"],
    ):
        if status := subprocess.call([venv.python, "-P", "-m", *step], cwd=ROOT):
            return status
    print(Path("dist", "takuban"))
    return 0


if __name__ == "__main__":
    sys.exit(main())
