"""The frozen app, as a folder; on macOS also as an app bundle. The build scripts run PyInstaller on this."""

import json
import re
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

HERE = Path(SPECPATH)  # noqa: F821
WORK = Path(workpath)  # noqa: F821
ROOT = HERE.parent
APP = ROOT / "app"
sys.path[:0] = [str(HERE), str(APP)]

import icons  # noqa: E402
import licences  # noqa: E402

from takuban import __version__  # noqa: E402

# These packages import their modules by name, where PyInstaller cannot see it.
BY_NAME = [
    f"{package}.{module.stem}"
    for package in ("takuban.cli", "takuban.render.phrases")
    for module in (APP / package.replace(".", "/")).glob("[!_]*.py")
]
# The app opens no network connection, and peewee only tries the other databases' drivers.
UNUSED_MODULES = [
    "setuptools",
    "tkinter",
    "ssl",
    "_ssl",
    "_hashlib",
    "readline",
    "unittest",
    "pydoc",
]
UNUSED_OF_QT = re.compile(
    r"opengl32sw|direct2d|libcrypto-|libssl-|qt6(opengl|eglfs|pdf|qml|quick|virtualkeyboard)"
    r"|plugins/(tls|networkinformation|generic|egldeviceintegrations|xcbglintegrations|wayland-graphics-integration-client)/"
    r"|plugins/platforms/(lib)?q(eglfs|linuxfb|minimal|vnc|vkkhr)|plugins/platformthemes/libqgtk"
    r"|plugins/imageformats/(lib)?q(icns|pdf|tga|tiff|wbmp)"
    # Qt's own catalogues word its standard buttons and dialogs.
    r"|translations/(?!qtbase_(en|ja|zh_cn|zh_tw)\.qm)"
)


def wanted(items):
    return [item for item in items if not UNUSED_OF_QT.search(Path(item[0]).as_posix().lower())]


def reachable(binaries):
    """Without the libraries that only a dropped plugin needed, such as the whole of GTK."""
    from PyInstaller.depend.bindepend import get_imports

    loose = {name: source for name, source, kind in binaries if kind == "BINARY" and Path(name).name == name}
    waiting = [
        source
        for name, source, kind in binaries
        if kind != "SYMLINK" and (name not in loose or "python" in name)
    ]
    needed = {name for name in loose if "python" in name}
    while waiting:
        for library, _ in get_imports(waiting.pop()):
            name = Path(library).name
            if name in loose and name not in needed:
                needed.add(name)
                waiting.append(loose[name])
    return [item for item in binaries if item[0] not in loose or item[0] in needed]


def windows_details():
    """What "Open with", the task manager and a file's properties call the program."""
    from PyInstaller.utils.win32 import versioninfo as info

    number = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    texts = {"FileDescription": "Takuban 卓番", "ProductName": "Takuban", "ProductVersion": __version__}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    english_in_unicode = info.VarStruct("Translation", [0x409, 1200])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=number, prodvers=number),
        [info.StringFileInfo([table]), info.VarFileInfo([english_in_unicode])],
    )


analysis = Analysis(
    [str(APP / "takuban/__main__.py")],
    pathex=[str(APP)],
    hiddenimports=BY_NAME,
    # Inside the package, where common/bundle.py looks.
    datas=[
        (str(ROOT / "resources"), "takuban/resources"),
        (str(ROOT / "i18n/*.ts"), "takuban/i18n"),
        (str(ROOT / "docs/guide/*-*.md"), "takuban/docs/guide"),
        (str(ROOT / "docs/images/*.png"), "takuban/docs/images"),
    ],
    excludes=UNUSED_MODULES,
)
binaries = wanted(analysis.binaries)
if sys.platform == "linux":
    binaries = reachable(binaries)
from_system = {
    name: package
    for name, source, kind in binaries
    if kind == "BINARY"
    and "python" not in name
    and "site-packages" not in source
    and (package := licences.debian_package(Path(source)))
}
(WORK / "system-libraries.json").write_text(json.dumps(from_system))
licences.collect((name for name, _, _ in analysis.pure), set(from_system.values()), WORK / "licences")
licences.collect_from_conda((Path(source) for _, source, _ in binaries), WORK / "licences")
datas = wanted(analysis.datas) + [
    (f"licences/{path.name}", str(path), "DATA") for path in (WORK / "licences").iterdir()
]

icon = None
if sys.platform != "linux":
    icon = WORK / ("takuban.ico" if sys.platform == "win32" else "takuban.icns")
    icon.write_bytes(icons.ico() if sys.platform == "win32" else icons.icns())
if sys.platform == "win32":
    (WORK / "banner.bmp").write_bytes(icons.installer_banner())
# On Windows a program has a console or has none, so there is one of each.
programs = (
    {"Takuban": False, "takuban-cli": True}
    if sys.platform == "win32"
    else {"takuban": sys.platform == "linux"}
)
modules = PYZ(analysis.pure)
executables = [
    EXE(
        modules,
        analysis.scripts,
        name=name,
        console=console,
        icon=icon and str(icon),
        version=windows_details() if sys.platform == "win32" else None,
        exclude_binaries=True,
        upx=False,
    )
    for name, console in programs.items()
]
folder = COLLECT(*executables, binaries, datas, name="takuban", upx=False)
if sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    BUNDLE(folder, name="Takuban.app", icon=str(icon), bundle_identifier="app.takuban", version=__version__)
