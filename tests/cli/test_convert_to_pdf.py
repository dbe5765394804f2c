import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QFontMetrics

from takuban.cli import main
from tests.render.sheets import text_of
from tests.support import FIXTURES


def test_a_sheet_is_printed_with_no_screen(tmp_path):
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in screens}
    environment["PYTHONPATH"] = os.pathsep.join(sys.path)
    output = tmp_path / "探索者.pdf"
    arguments = ["convert", FIXTURES / "hokanjo.txt", "--to", "pdf", "--output", output, "--lang", "zh_TW"]
    done = subprocess.run(
        [sys.executable, "-m", "takuban", *arguments], env=environment, capture_output=True, check=False
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert "圖書館" in text_of(output.read_bytes())


@pytest.mark.parametrize("flags", [[], ["--with-secrets"]])
def test_secrets_are_printed_when_asked_for(qapp, tmp_path, flags):
    source, output = tmp_path / "in.txt", tmp_path / "out.pdf"
    source.write_bytes((FIXTURES / "iachara.txt").read_bytes() + "\n【秘匿】\ncultist\n".encode())
    assert main(["convert", str(source), "--to", "pdf", "--output", str(output), *flags]) == 0
    assert ("cultist" in text_of(output.read_bytes())) == bool(flags)


def test_a_letter_that_no_font_has_is_named(qapp, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(QFontMetrics, "inFontUcs4", lambda _metrics, code: code < 128)
    arguments = ["--to", "pdf", "--output", str(tmp_path / "out.pdf"), "--lang", "ja"]
    assert main(["convert", str(FIXTURES / "hokanjo.txt"), *arguments]) == 0
    assert "日本語" in capsys.readouterr().err


def test_no_other_format_takes_secrets(tmp_path, capsys):
    arguments = ["--to", "text", "--output", str(tmp_path / "out"), "--with-secrets", "--lang", "en"]
    assert main(["convert", str(FIXTURES / "hokanjo.txt"), *arguments]) == 2
    assert "--to pdf" in capsys.readouterr().err
