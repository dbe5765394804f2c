import pytest
from msgspec.structs import replace

from takuban.campaign import auditing, handing, roster
from takuban.exchange.reading import read_bytes
from takuban.rules.coc6.growth.state import Growth, Mark
from takuban.rules.coc6.investigator import Skill
from takuban.rules.coc6.life import BackgroundField
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.records import Character
from tests.support import investigator


def secret(text):
    return BackgroundField(topic="secret", text=text, secret=True)


def sheet_in(campaign):
    (only,) = campaign.records(Character).values()
    return only


def edit(campaign, **change):
    roster.update(campaign, replace(sheet_in(campaign), **change), "edit")


def file_from(campaign):
    return read_bytes(handing.outgoing(campaign, sheet_in(campaign)), campaign.rules)[0]


def send(source, target):
    """Take the file as is suggested, and give what could be chosen."""
    arrival = handing.compare(target, file_from(source))
    handing.accept(target, arrival, arrival.choices[0])
    return arrival.choices


@pytest.fixture
def pair(new_campaign):
    """A library and a campaign that has accepted its character."""

    def make(sheet, rules="coc6"):
        home, table = new_campaign(rules, library=True), new_campaign(rules)
        roster.add(home, [sheet])
        send(home, table)
        return home, table

    return make


def test_a_change_after_an_undo_is_seen_though_the_revision_is_the_same(pair):
    home, table = pair(investigator())
    edit(home, hp=9)
    send(home, table)
    revision = sheet_in(home).revision
    home.undo()
    edit(home, mp=3)
    edit(table, san=40)
    assert sheet_in(home).revision == revision
    assert send(table, home)[0] == "both"
    assert (sheet_in(home).hp, sheet_in(home).mp, sheet_in(home).san) == (None, 3, 40)


def test_an_edit_that_was_undone_is_no_change(pair):
    home, table = pair(investigator())
    edit(home, hp=9)
    home.undo()
    edit(table, san=40)
    assert send(table, home) == ("theirs",)


def test_a_file_can_be_taken_again_after_an_undo_but_an_older_one_is_known_as_such(pair):
    home, table = pair(investigator())
    edit(table, san=50)
    older = file_from(table)
    edit(table, san=40)
    newer = file_from(table)
    handing.accept(home, handing.compare(home, newer), "theirs")
    assert handing.compare(home, older).choices[0] == "mine"
    home.undo()
    assert [handing.compare(home, one).choices for one in (older, newer)] == [("theirs",)] * 2


def test_an_unchanged_sheet_does_not_take_back_what_happened_in_play(pair):
    home, table = pair(investigator())
    edit(table, san=40)
    assert handing.compare(table, file_from(home)).brings_nothing
    edit(home, san=99, mp=3)
    send(home, table)
    assert (sheet_in(table).san, sheet_in(table).mp) == (40, 3)


def test_a_sheet_goes_from_one_table_to_another_and_back(pair, new_campaign):
    home, first = pair(investigator())
    second = new_campaign()
    send(home, second)
    edit(first, skills={"listen": Skill(growth=4)})
    edit(second, skills={"dodge": Skill(growth=6)})
    assert [send(first, home)[0], send(second, home)[0], send(home, first)] == ["theirs", "both", ("theirs",)]
    assert sheet_in(first).skills == {"listen": Skill(growth=4), "dodge": Skill(growth=6)}


def test_each_side_keeps_its_own_secrets(pair):
    home, table = pair(investigator(background=(secret("the player's"),)))
    hidden = Growth(marks=(Mark("psychology", "success", hidden=True),))
    edit(
        table,
        background=(secret("the player's"), secret("the KP's")),
        growth=hidden,
        secret_criminal=True,
        hp=3,
    )
    assert send(table, home) == ("theirs",)
    back = sheet_in(home)
    assert (back.background, back.growth, back.secret_criminal) == (
        (secret("the player's"),),
        Growth(),
        False,
    )
    edit(home, background=(secret("rewritten"),))
    assert send(home, table) == ("theirs",)
    kept = sheet_in(table)
    assert kept.background == (secret("rewritten"), secret("the KP's"))
    assert (kept.growth, kept.secret_criminal) == (hidden, True)


def test_the_other_games_secrets_stay_behind_and_are_kept(pair):
    home, table = pair(Reincarnator(), "infinite-horror")
    edit(table, secrets="a clone", skills={"firearms": 1})
    send(table, home)
    assert sheet_in(home).secrets == ""
    edit(home, secrets="a spy")
    send(home, table)
    assert sheet_in(table).secrets == "a spy\na clone"


def test_a_waiver_lasts_through_the_trip_and_one_withdrawn_does_not_come_back(pair):
    home, table = pair(investigator(skills={"listen": Skill(interest=140)}))
    finding = auditing.review(table, sheet_in(table)).open[0]
    auditing.waive(table, sheet_in(table), finding, "A musician")
    edit(home, mp=3)
    assert send(home, table) == ("theirs",)
    send(table, home)
    assert [len(auditing.review(one, sheet_in(one)).waived) for one in (home, table)] == [1, 1]
    auditing.withdraw(table, sheet_in(table), finding)
    edit(home, mp=4)
    send(home, table)
    assert sheet_in(table).waivers == ()


def test_a_plain_file_cannot_bring_a_waiver_either(pair, new_campaign):
    _home, table = pair(investigator(skills={"listen": Skill(interest=140)}))
    auditing.waive(table, sheet_in(table), auditing.review(table, sheet_in(table)).open[0], "A musician")
    file = file_from(table)
    handing.add(table, [replace(file, character=replace(file.character, id="other"), trip=None)])
    assert table.find(Character, "other").waivers == ()


def test_a_character_in_the_bin_comes_back_and_is_not_doubled(pair):
    home, table = pair(investigator())
    roster.remove(table, sheet_in(table))
    handing.acknowledge(table, handing.compare(table, file_from(home)))
    assert sheet_in(table).shelf == "roster"
