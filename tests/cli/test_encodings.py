import io
import sys

import pytest

from takuban.cli import main


@pytest.mark.parametrize(
    ("system", "written", "comment"),
    [("cp932", "cp932", "目星?"), ("cp950", "cp950", "目星?"), ("cp1252", "utf-8", "目星侦")],
)
def test_redirected_text_keeps_what_it_can_of_a_name(monkeypatch, system, written, comment):
    stream = io.TextIOWrapper(io.BytesIO(), encoding=system)
    monkeypatch.setattr(sys, "stdout", stream)
    assert main(["roll", "--lang", "en", "1D6 目星侦"]) == 0
    stream.flush()
    assert comment in stream.buffer.getvalue().decode(written)
