import json

import pytest

from takuban.cli import main


def answer(capsys, *arguments):
    assert main(["odds", "--lang", "en", *arguments]) == 0
    return capsys.readouterr().out


def test_a_check_in_json(capsys):
    found = json.loads(answer(capsys, "--json", "--rules", "tiantang", "CCB(98)<=45"))
    distribution = found.pop("distribution")
    assert found == {
        "success": 0.45,
        "critical": 0.05,
        "special": 0,
        "fumble": 0.05,
        "malfunction": 0.03,
        "mean": 50.5,
    }
    assert distribution == {str(face): 0.01 for face in range(1, 101)}


@pytest.mark.parametrize(
    ("command", "wanted"),
    [
        ("2D2-3", {"mean": 0, "distribution": {"-1": 0.25, "0": 0.5, "1": 0.25}}),
        ("choice[右,左]", {"distribution": {"右": 0.5, "左": 0.5}}),
        ("2B6", {}),
    ],
)
def test_json_holds_only_what_applies(capsys, command, wanted):
    assert json.loads(answer(capsys, "--json", command)) == wanted


def test_as_text(capsys):
    lines = [line.split()[:2] for line in answer(capsys, "2D2>=3").splitlines() if line]
    assert lines == [["75%", "Success"], ["3", "Mean"], ["Total"], ["2", "25%"], ["3", "50%"], ["4", "25%"]]


def test_too_large_is_said_plainly(capsys):
    assert main(["odds", "--lang", "en", "1000D1000"]) == 2
    assert "too large" in capsys.readouterr().err
