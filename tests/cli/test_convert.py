import json

import pytest

from takuban.cli import main
from takuban.exchange.archive import pack
from tests.support import FIXTURES


def run(*arguments):
    return main([*map(str, arguments), "--lang", "en"])


@pytest.mark.parametrize("target", ["takuban", "ccfolia", "udonarium", "st", "palette", "text"])
def test_a_converted_file_shows_the_same_sheet(target, tmp_path, capsys):
    assert run("convert", FIXTURES / "hokanjo.txt", "--to", target, "--output", tmp_path / "out") == 0
    assert run("sheet", "--json", tmp_path / "out") == 0
    output, errors = capsys.readouterr()
    sheet = json.loads(output)
    assert (sheet["san"], sheet["skills"]["library_use"], sheet["unread"], errors) == (62, 75, [], "")


def test_an_own_file_is_converted_under_the_rules_it_was_made_under(tmp_path):
    own, palette = tmp_path / "own", tmp_path / "palette"
    run("convert", FIXTURES / "hokanjo.txt", "--rules", "shenmao", "--to", "takuban", "--output", own)
    run("convert", own, "--to", "palette", "--output", palette)
    assert "CCB<=75 【Library Use】" in palette.read_text(encoding="utf-8")


def test_7th_edition_needs_its_flag_and_then_lists_the_changes(tmp_path, capsys):
    arguments = ("convert", FIXTURES / "st-7th.txt", "--to", "st", "--output", tmp_path / "out")
    assert (run(*arguments), (tmp_path / "out").exists()) == (2, False)
    assert "--from-7th" in capsys.readouterr().err
    assert run(*arguments, "--from-7th") == 0
    assert "STR 45 → 9" in capsys.readouterr().err


def test_of_several_characters_the_first_is_taken_with_a_notice(tmp_path, capsys):
    one = (FIXTURES / "udonarium.xml").read_bytes()
    (tmp_path / "room").write_bytes(pack({"a.xml": one, "b.xml": one.replace("鳴海".encode(), b"B")}))
    assert run("convert", tmp_path / "room", "--to", "text", "--output", tmp_path / "out") == 0
    assert "2 characters" in capsys.readouterr().err
    assert "# 鳴海" in (tmp_path / "out").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("output", "cause"), [("in", "would replace"), ("no/such/folder", "cannot be written")]
)
def test_a_bad_output_is_named_and_the_input_is_untouched(output, cause, tmp_path, capsys):
    (tmp_path / "in").write_text(".st STR12", encoding="utf-8")
    assert run("convert", tmp_path / "in", "--to", "text", "--output", tmp_path / output) == 2
    assert cause in capsys.readouterr().err
    assert (tmp_path / "in").read_text(encoding="utf-8") == ".st STR12"
