"""Build the .deb and the portable archive into dist/, on Debian or Ubuntu.

python3 packaging/build_linux.py
"""

import json
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import build_app
from build_app import DIST, HERE, ROOT, VERSION

# PyInstaller never takes these along, since they belong to the machine's graphics driver and display.
ALWAYS_FROM_THE_SYSTEM = (
    "libegl1",
    "libgl1",
    "libxcb1",
    "libwayland-client0",
    "libwayland-cursor0",
    "fonts-noto-cjk",
)
FONTS = Path("/usr/share/fonts/opentype/noto")


def build_deb(stage: Path) -> Path:
    """It uses the system's own libraries, and so gets their security updates."""
    from_system: dict[str, str] = json.loads((ROOT / "build/takuban/system-libraries.json").read_text())
    app = stage / "opt/takuban"
    shutil.copytree(DIST / "takuban", app, symlinks=True)
    for library, package in from_system.items():
        (app / "_internal" / library).unlink()
        (app / "_internal/licences" / f"{package}.txt").unlink(missing_ok=True)
    for source, target in (
        (HERE / "linux/takuban.desktop", "applications/takuban.desktop"),
        (HERE / "linux/takuban.xml", "mime/packages/takuban.xml"),
        (ROOT / "resources/icons/takuban.svg", "icons/hicolor/scalable/apps/takuban.svg"),
        (ROOT / "LICENSE", "doc/takuban/copyright"),
    ):
        (stage / "usr/share" / target).parent.mkdir(parents=True)
        shutil.copyfile(source, stage / "usr/share" / target)
    (stage / "usr/bin").mkdir()
    (stage / "usr/bin/takuban").symlink_to("../../opt/takuban/takuban")
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    packages = sorted({*from_system.values(), *ALWAYS_FROM_THE_SYSTEM})
    control = {
        "Package": "takuban",
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": "The Takuban authors",
        "Section": "games",
        "Priority": "optional",
        "Installed-Size": sum(path.lstat().st_size for path in stage.rglob("*")) >> 10,
        "Depends": ", ".join([f"libc6 (>= {platform.libc_ver()[1]})", *packages]),
        "Description": "Sheets, dice and a map for Call of Cthulhu 6th edition and Infinite Horror",
    }
    (stage / "DEBIAN").mkdir()
    (stage / "DEBIAN/control").write_text("".join(f"{field}: {value}\n" for field, value in control.items()))
    deb = DIST / f"takuban_{VERSION}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", stage, deb], check=True)
    return deb


def build_portable(stage: Path) -> Path:
    app = stage / "takuban"
    shutil.copytree(DIST / "takuban", app, symlinks=True)
    shutil.copyfile(HERE / "portable.txt", app / "portable.txt")
    fonts = app / "_internal/takuban/resources/fonts"
    fonts.mkdir()
    for weight in ("Regular", "Bold"):
        shutil.copy(FONTS / f"NotoSansCJK-{weight}.ttc", fonts)
    shutil.copyfile("/usr/share/doc/fonts-noto-cjk/copyright", app / "_internal/licences/fonts-noto-cjk.txt")
    archive = DIST / f"takuban-{VERSION}-linux-{platform.machine()}.tar.gz"
    subprocess.run(["tar", "--owner=0", "--group=0", "-czf", archive, "-C", stage, app.name], check=True)
    return archive


def staged(build: Callable[[Path], Path]) -> Path:
    with TemporaryDirectory() as folder:
        stage = Path(folder, "stage")
        stage.mkdir()
        return build(stage)


def main() -> int:
    if status := build_app.main():
        return status
    if not FONTS.is_dir() and not build_app.install(
        ["fonts-noto-cjk"], "The portable archive brings a font."
    ):
        return 1
    with ThreadPoolExecutor() as pool:
        for package in pool.map(staged, (build_deb, build_portable)):
            print(package.relative_to(ROOT))
    return 0


if __name__ == "__main__":
    sys.exit(main())
