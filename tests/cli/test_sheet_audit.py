import json

import pytest

from takuban.cli import main
from takuban.exchange import own_file
from takuban.rules.coc6.investigator import Skill
from takuban.rules.records import Waiver
from takuban.rules.ruleset_files import built_in
from tests.support import investigator


@pytest.fixture
def sheet(tmp_path):
    waiver = Waiver(
        setting="points.cap", field="skill:persuade", value="80", note="Star reporter", campaign="a"
    )
    skills = {"persuade": Skill(occupation=65), "first_aid": Skill(interest=15)}
    character = investigator({"swim": 90}, skills=skills, occupation="journalist", waivers=(waiver,))
    path = tmp_path / "lin.json"
    path.write_bytes(own_file.write(character, built_in("tiantang"), None))
    return str(path)


def test_problems_holds_real_findings_only(sheet, capsys):
    assert main(["sheet", "--lang", "en", "--rules", "tiantang", "--json", sheet]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert [(one["setting"], one["field"]) for one in answer["problems"]] == [
        ("interest.reason_above", "skill:first_aid")
    ]
    assert [one["note"] for one in answer["waived"]] == ["Star reporter"]
    assert any("Swim is 90" in one["message"] for one in answer["unchecked"])


def test_the_three_lists_are_printed_apart(sheet, capsys):
    main(["sheet", "--lang", "en", "--rules", "tiantang", sheet])
    _, broken, waived, unchecked = capsys.readouterr().out.split("\n\n")
    assert (
        broken == "Against the rules\n  First Aid is 45. Above 30, an interest skill needs a written reason."
    )
    assert waived == "Waived\n  Persuade is 80, above the cap of 75 at creation. (Star reporter)"
    assert unchecked.startswith("Could not be checked\n")


def test_a_sheet_with_no_finding_says_so(sheet, capsys):
    main(["sheet", "--lang", "en", "--rules", "coc6", sheet])
    assert capsys.readouterr().out.split("\n\n")[1] == "No problems found"
