import os
import tempfile
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox

from takuban.rules.coc6.life import BackgroundField
from tests.render.sheets import text_of
from tests.support import investigator
from tests.ui.driver import click, press

SECRET = (BackgroundField(topic="secret", text="cultist", secret=True),)


@pytest.mark.parametrize("asked", [False, True])
def test_the_kp_prints_a_sheet_in_any_language_with_or_without_its_secrets(table, tmp_path, asked):
    app = table(investigator(name="a/b", background=SECRET))
    app.menu("print_sheet")
    press("Down", app.find("language"))
    if asked:
        click(app.find("with_secrets"), QPoint(8, 10))
    app.confirm()
    assert app.dialog().selectedFiles()[0].endswith("a_b (KP).pdf" if asked else "a_b.pdf")
    app.pick_file(tmp_path / "sheet.pdf")
    text = text_of((tmp_path / "sheet.pdf").read_bytes())
    assert "目星" in text
    assert ("cultist" in text) == asked
    assert app.notice == "Saved sheet.pdf."


def test_a_player_is_not_offered_the_secrets(table):
    app = table(investigator(background=SECRET), library=True)
    app.menu("print_sheet")
    assert not app.dialog().findChild(QCheckBox).isVisible()


@pytest.mark.parametrize(
    ("menu", "text", "viewer"),
    [("print_sheet", "Aoi", True), ("rules_handout", "Rerolls", True), ("print_sheet", "Aoi", False)],
)
def test_print_hands_the_pdf_to_the_systems_viewer(table, tmp_path, monkeypatch, menu, text, viewer):
    app, opened = table(investigator(), rules="tiantang"), []
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toLocalFile()) or viewer)
    app.menu(menu)
    app.click("print")
    assert text in text_of(Path(*opened).read_bytes())
    assert viewer or app.notice.startswith("No program on this computer opens a PDF.")


def test_print_clears_its_old_files_and_no_others(table, tmp_path, monkeypatch):
    app, opened = table(investigator()), []
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(Path(url.toLocalFile())))
    other = tmp_path / "takuban-sheets" / "Aoi.pdf"
    other.parent.mkdir()
    other.touch()
    os.utime(other.parent, (0, 0))
    for _ in range(3):
        app.menu("print_sheet")
        app.click("print")
        if len(opened) == 1:
            os.utime(opened[0].parent, (0, 0))
    assert [path.exists() for path in (opened[0].parent, *opened[1:], other)] == [False, True, True, True]
