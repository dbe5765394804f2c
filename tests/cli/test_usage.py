import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import takuban
from takuban.cli import SUBCOMMANDS, main
from takuban.common.facts import LANGUAGES

# Two English words in a row, or one of argparse's headings. Flags and choices are not words.
ENGLISH = re.compile(r"(?<![-\w])(?!takuban )[a-z]{2,}:? [a-z']{2,}|usage|options|error")
MISTAKES = {
    "roll": "COMMAND",
    "roll 1D6 --bogus": "--bogus",
    "roll 1D6 --seed x": "'x'",
    "roll 1D6 --seed": "--seed",
    "roll 1D6 --seed 1 --faces 2": "--seed",
    "roll 1D6 --json=yes": "'yes'",
    "convert a.txt --to docx --output b": "'docx'",
    "convert a.txt": "--to, --output",
    "--data-dir": "--data-dir",
}


def said(capsys, status, *arguments):
    with pytest.raises(SystemExit) as ended:
        main(arguments)
    assert ended.value.code == status
    printed = capsys.readouterr()
    return printed.err if status else printed.out


@pytest.fixture(autouse=True)
def plain_terminal(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("COLUMNS", "80")


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_help_has_no_english_left(capsys, language):
    for command in ([], *([name] for name in SUBCOMMANDS)):
        text = said(capsys, 0, *command, "--lang", language, "--help")
        assert " ".join(["takuban", *command, "[-h]"]) in text.splitlines()[0]
        assert ENGLISH.findall(text) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_wrong_flag_is_named_in_the_chosen_language_under_the_whole_usage(capsys, language):
    for line, culprit in MISTAKES.items():
        usage, *_, reason = said(capsys, 2, *line.split(), "--lang", language).splitlines()
        assert re.match(r"\S+ takuban (\w+ )?\[-h\]", usage)
        assert culprit in reason
        assert bool(ENGLISH.search(usage + reason)) == (language == "en")


def test_the_systems_language_words_a_fault_in_the_language_flag(capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "zh_TW")
    text = said(capsys, 2, "--lang", "fr")
    assert "錯誤" in text
    assert "'fr'" in text
    assert ENGLISH.findall(text) == []


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("sheet 葵.txt", "そのファイルやフォルダーはありません。"),
        ("roll --sheet 卓 1D6", "フォルダーです。"),
        ("convert 蓮.txt --to text --output 無/蓮.txt", "そのファイルやフォルダーはありません。"),
    ],
)
def test_the_systems_reason_for_a_failed_file_is_translated(capsys, monkeypatch, tmp_path, line, reason):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "卓").mkdir()
    (tmp_path / "蓮.txt").write_text(".st 力量10敏捷10体质10意志10智力12", encoding="utf-8")
    assert main([*line.split(), "--lang", "ja"]) == 2
    assert capsys.readouterr().err.rstrip().endswith(reason)


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a closed pipe as another error")
def test_a_reader_that_stops_early_gets_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        ended = subprocess.run(
            [sys.executable, "-m", "takuban", "roll", "1D6"],
            cwd=Path(takuban.__file__).parents[1],
            stdout=pipe,
            stderr=subprocess.PIPE,
        )
    assert (ended.returncode, ended.stderr) == (0, b"")
