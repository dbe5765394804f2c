"""The frozen app, as a folder. build_app.py runs PyInstaller on this."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

ROOT = Path(SPECPATH).parent  # noqa: F821
APP = ROOT / "app"
# These packages import their modules by name, where PyInstaller cannot see it.
BY_NAME = [
    f"{package}.{module.stem}"
    for package in ("takuban.cli", "takuban.render.phrases")
    for module in (APP / package.replace(".", "/")).glob("[!_]*.py")
]
# Qt's own catalogues, which word its standard buttons and dialogs.
QT_LANGUAGES = ("qtbase_en.qm", "qtbase_ja.qm", "qtbase_zh_CN.qm", "qtbase_zh_TW.qm")

analysis = Analysis(
    [str(APP / "takuban/__main__.py")],
    pathex=[str(APP)],
    hiddenimports=BY_NAME,
    # Inside the package, where common/bundle.py looks.
    datas=[
        (str(ROOT / "resources"), "takuban/resources"),
        (str(ROOT / "i18n/*.ts"), "takuban/i18n"),
        (str(ROOT / "LICENSE"), "."),
    ],
    excludes=["setuptools", "tkinter"],
)
datas = [item for item in analysis.datas if not item[0].endswith(".qm") or item[0].endswith(QT_LANGUAGES)]
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    name="takuban",
    exclude_binaries=True,
    # One program answers in a terminal, and shows no console when it is started by a double click.
    hide_console="hide-early" if sys.platform == "win32" else None,
    upx=False,
)
COLLECT(program, analysis.binaries, datas, name="takuban", upx=False)
