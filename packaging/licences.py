"""Gathering the licence of everything that a frozen app holds."""

import json
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
_WORDS = ("licen", "copying", "notice")


def debian_package(path: Path) -> str | None:
    """The system package that a library came from."""
    if sys.platform != "linux" or not shutil.which("dpkg-query"):
        return None
    real = str(path.resolve())
    # dpkg knows a file by the path that it was packed with, which may lack /usr.
    found = subprocess.run(
        ["dpkg-query", "--search", real, real.removeprefix("/usr")],
        capture_output=True,
        text=True,
        check=False,
    )
    return found.stdout.partition(":")[0] or None


def collect(modules: Iterable[str], system_packages: Iterable[str], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(HERE / "licences", folder)
    shutil.copyfile(HERE.parent / "LICENSE", folder / "Takuban.txt")
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    python = next(path for home in homes for path in home.glob("LICENSE*.txt"))
    shutil.copyfile(python, folder / "Python.txt")
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())} | {
        "pyinstaller"
    }
    # Qt's wheels carry no licence text; the terms that apply are in packaging/licences.
    for name in sorted(
        name for name in names if not name.lower().startswith(("takuban", "pyside", "shiboken"))
    ):
        files = [
            file
            for file in metadata.files(name) or ()
            if ".dist-info" in str(file) and any(word in file.name.lower() for word in _WORDS)
        ]
        if not files:
            sys.exit(f"{name} is bundled, but has no licence file to go with it")
        text = "\n\n".join(file.read_text(encoding="utf-8") for file in files)
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    for package in system_packages:
        shutil.copyfile(f"/usr/share/doc/{package}/copyright", folder / f"{package}.txt")


def collect_from_conda(libraries: Iterable[Path], folder: Path) -> None:
    """conda-forge's Python, which builds under wine, has its libraries in packages of their own."""
    home = Path(sys.base_prefix)
    bundled = set(libraries)
    for record in home.glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        if package["name"] == "python" or bundled.isdisjoint(home / name for name in package["files"]):
            continue
        files = sorted(Path(package["extracted_package_dir"], "info/licenses").glob("*"))
        texts = [file.read_bytes() for file in files if file.suffix.lower() not in (".docx", ".rtf")]
        (folder / f"{package['name']}.txt").write_bytes(b"\n\n".join(texts) or package["license"].encode())
