import json

import pytest

from takuban.cli import main
from takuban.exchange import own_file
from takuban.rules.ruleset_files import built_in
from tests.support import investigator


@pytest.fixture
def sheet(tmp_path):
    path = tmp_path / "aoi.json"
    path.write_bytes(own_file.write(investigator({"spot_hidden": 60}, hp=7), built_in("coc6"), None))
    return path


@pytest.fixture
def takuban(capsys):
    def run(*arguments, status=0):
        assert main(["--lang", "en", *map(str, arguments)]) == status
        printed = capsys.readouterr()
        assert status == 0 or printed.out == ""
        return printed.err if status else printed.out

    return run


def test_a_secret_check_in_json(takuban):
    answer = json.loads(takuban("roll", "--json", "--faces", "12", "SCCB<=60 目星"))
    (roll,) = answer.pop("rolls")
    assert answer == {"secret": True, "comment": "目星"}
    grades = {"success": True, "critical": False, "special": True, "fumble": False}
    assert roll.items() >= {"faces": [12], "value": 12, "target": 60, **grades}.items()


@pytest.mark.parametrize(
    ("arguments", "values"),
    [
        (["--faces", "1，2、3", "x3 1D6"], [1, 2, 3]),
        (["--faces", "00", "1D100"], [100]),
        (["--faces", "3", "-1D4+5"], [2]),
        (["1D6", "--faces", "3", "+", "2"], [5]),
        (["--faces", "2", "choice[a,b]"], ["b"]),
        (["--rules", "infinite-horror", "--faces", "0,3,8", ".ww2"], [2]),
    ],
)
def test_values(takuban, arguments, values):
    assert [roll["value"] for roll in json.loads(takuban("roll", "--json", *arguments))["rolls"]] == values


def test_a_seed_repeats_and_another_differs(takuban):
    first, again, other = (takuban("roll", "--seed", seed, "20D100") for seed in (-1, -1, 2))
    assert first == again != other


def test_a_sheet_gives_its_values_and_is_not_changed(takuban, sheet):
    before = sheet.read_bytes()
    assert takuban("roll", "--sheet", sheet, "--faces", "61", "偵查").startswith(
        "Aoi Spot Hidden 60\n  61 → Failure"
    )
    assert "HP 7 → 4" in takuban("roll", "--sheet", sheet, ":HP-3")
    assert sheet.read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["roll", "--faces", "1", "2D6"], "Too few faces"),
        (["roll", "--faces", "1,2", "1D6"], "Too many faces"),
        (["roll", "--faces", "7", "1D6"], "“7” is not a face of a D6"),
        (["roll", "2D6+"], "A number is missing"),
        (["roll", "1001D6"], "1,000 dice"),
        (["roll", "--rules", "nowhere", "1D6"], "“nowhere” is neither"),
        (["roll", "--sheet", "nobody.json", "1D6"], "nobody.json: The file cannot be read"),
        (["sheet", "nobody.json"], "nobody.json: The file cannot be read"),
    ],
)
def test_bad_input_gets_its_cause_and_no_usage(takuban, arguments, cause):
    reason = takuban(*arguments, status=2)
    assert cause in reason
    assert "usage" not in reason


def test_a_sheet_in_json_has_current_values_and_every_total(takuban, sheet):
    answer = json.loads(takuban("sheet", "--json", sheet))
    assert (answer["name"], answer["characteristics"]["STR"], answer["unread"]) == ("Aoi", 14, [])
    assert (answer["hp"], answer["max_hp"], answer["mp"], answer["san"]) == (7, 12, 12, 60)
    assert (answer["skills"]["spot_hidden"], answer["skills"]["listen"]) == (60, 25)


def test_a_sheet_as_text(takuban, sheet):
    lines = takuban("sheet", sheet).splitlines()
    assert lines[:2] == ["Aoi", "HP 7/12  MP 12/12  SAN 60/99"]
    assert {"   14  STR", "   60  Spot Hidden"} <= set(lines)
