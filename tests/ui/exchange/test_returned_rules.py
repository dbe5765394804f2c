"""The rules that a returned sheet brings to the player's library."""

import pytest
from msgspec.structs import replace

from takuban.campaign import handing, house_rules, roster
from takuban.campaign.campaign import Campaign
from takuban.campaign.folder import DataFolder
from takuban.exchange.reading import read_bytes
from takuban.rules.coc6.creation_settings import REROLLS
from takuban.rules.ruleset_files import built_in, read_ruleset
from tests.support import investigator
from tests.ui.exchange.files import asks_nothing, drop_files, saved
from tests.ui.scenario_driver import words


@pytest.fixture
def club(tmp_path):
    def rules(rerolls):
        text = f'parent = "tiantang"\nname = "Club"\n[creation]\nrerolls = {rerolls}'
        return read_ruleset(saved(tmp_path / "club.toml", text))

    return rules


@pytest.fixture
def exchange(launch, tmp_path):
    """The player's app, and a file returned under each of the KP's rulesets in turn."""

    def start(own, *keepers):
        sheet, files = investigator(), []
        library = DataFolder(tmp_path / "data").library(own)
        kp = Campaign.create(tmp_path / "kp.takuban", own, "KP")
        roster.add(library, [sheet])
        handing.add(kp, read_bytes(handing.outgoing(library, library.find(type(sheet), sheet.id)), own))
        for number, rules in enumerate(keepers):
            house_rules.adopt(kp, rules)
            played = replace(sheet, mp=number)
            roster.update(kp, played, "mp")
            files.append(saved(tmp_path / f"{number}.json", handing.outgoing(kp, played)))
        kp.close()
        library.close()
        return launch(library.file.path), *files

    return start


@pytest.mark.parametrize(("answer", "rerolls"), [("confirm", 4), ("cancel", 2)])
def test_the_tables_newer_rules_are_offered(exchange, club, answer, rerolls):
    home, back = exchange(club(2), club(4))
    drop_files(home, back)
    assert home.dialog().windowTitle() == "Update the rules of Club?"
    home.click(answer)
    assert home.desk.rules[REROLLS] == rerolls


def test_an_older_file_does_not_offer_its_older_rules(exchange, club):
    home, older, newer = exchange(club(2), club(3), club(4))
    drop_files(home, newer)
    home.confirm()
    drop_files(home, older)
    assert "This file is older" in words(home.dialog())
    home.click("cancel")
    assert (asks_nothing(home), home.desk.rules[REROLLS]) == (True, 4)


def test_another_tables_rules_are_named_and_kept_for_a_new_character(exchange, club):
    home, back = exchange(built_in("tiantang"), club(4))
    drop_files(home, back)
    assert (asks_nothing(home), home.desk.rules[REROLLS]) == (True, 3)
    assert "The KP plays by Club." in home.notice
    assert [one.name.en for one in house_rules.remembered(home.window.folder)] == ["Club"]
