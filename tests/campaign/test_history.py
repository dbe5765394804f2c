"""Actions, their notices, and undo."""

import random

import pytest
from msgspec.structs import replace

from takuban.campaign import roster
from takuban.campaign.rolling import Rolling
from takuban.common.facts import verbatim
from takuban.common.messages import Refusal
from takuban.dice.source import generator
from takuban.rules.coc6.creation import RollCharacteristics
from takuban.rules.grid import Token
from takuban.rules.records import Character
from takuban.rules.tray import TrayCommand
from tests.campaign.support import in_memory, oldest_first, rename, restarted, saved, seat, sheet
from tests.support import investigator


@pytest.fixture
def campaign(new_campaign):
    return new_campaign()


def struck(campaign):
    return [logged.struck for logged in oldest_first(campaign)]


def test_undo_and_redo_outlive_restarts(campaign):
    who = seat(campaign)
    rename(campaign, who, "Ren")
    with restarted(campaign) as second:
        second.undo()
        assert (sheet(second, who).name, struck(second)) == ("Aoi", [True])
    with restarted(second) as third:
        third.redo()
        assert (sheet(third, who).name, struck(third)) == ("Ren", [False])
        assert third.redo() is None


def test_redo_never_rolls_again(campaign):
    who = seat(campaign)
    Rolling(campaign).play(TrayCommand(text=":SAN-3D10", actors=(who,)))
    rolled = in_memory(campaign)
    campaign.undo()
    assert sheet(campaign, who).san is None
    campaign.redo()
    assert in_memory(campaign) == rolled


def test_a_new_action_ends_redo_and_what_was_undone_stays_struck(campaign):
    who = seat(campaign)
    rename(campaign, who, "Ren")
    campaign.undo()
    rename(campaign, who, "Sora")
    assert (campaign.redo(), struck(campaign)) == (None, [True, False])


def test_500_steps_are_kept_and_the_log_is_not_cut(campaign):
    who = seat(campaign)
    with campaign.atomically():
        for number in range(1, 504):
            rename(campaign, who, str(number))
    with restarted(campaign) as again, again.atomically():
        assert sum(1 for _ in iter(again.undo, None)) == 500
        assert (sheet(again, who).name, struck(again)) == ("3", [False] * 3 + [True] * 500)
        rename(again, who, "Afresh")
        assert sum(1 for _ in iter(again.undo, None)) == 1


def test_any_walk_through_history_meets_the_states_that_were_left(campaign):
    chance, states, at = random.Random(4), [{}], 0
    for turn in range(120):
        move, present = chance.choice(["act", "act", "undo", "undo", "redo"]), sorted(states[at])
        if move == "act":
            rename(campaign, chance.choice(present), str(turn)) if present and turn % 3 else seat(campaign)
            at += 1
            states[at:] = [dict(campaign.records(Character))]
        elif move == "undo":
            at -= bool(campaign.undo())
        else:
            at += bool(campaign.redo())
        assert campaign.records(Character) == states[at]
    assert saved(campaign) == in_memory(campaign)


def test_one_action_is_one_notice_that_names_what_changed(campaign):
    notices = []
    campaign.listeners.append(lambda change: notices.append((change, saved(campaign) == in_memory(campaign))))
    ids = roster.add(campaign, [investigator(), investigator(name="Ren")], imported=True)
    campaign.undo()
    campaign.redo()
    entries = [logged.id for logged in oldest_first(campaign)]
    assert [
        (one.ids(Character), one.added_entries, one.restruck_entries, on_disk) for one, on_disk in notices
    ] == [
        (set(ids), entries, {}, True),
        (set(ids), [], dict.fromkeys(entries, True), True),
        (set(ids), [], dict.fromkeys(entries, False), True),
    ]
    assert not notices[0][0].touches(Token)


def test_an_edit_that_changes_nothing_is_no_step_and_keeps_redo(campaign):
    who, notices = seat(campaign), []
    rename(campaign, who, "Ren")
    campaign.undo()
    campaign.listeners.append(notices.append)
    with campaign.edit(verbatim("nothing")) as draft:
        draft.put(sheet(campaign, who))
        draft.delete(investigator())
    assert notices == []
    assert campaign.redo_step() is not None


def test_an_edit_that_is_refused_halfway_changes_nothing(campaign):
    who = seat(campaign)

    def act():
        with campaign.atomically():
            rename(campaign, who, "Ren")
            raise Refusal("No.")

    before = in_memory(campaign)
    with pytest.raises(Refusal):
        act()
    assert in_memory(campaign) == before == saved(campaign)


def test_each_change_raises_the_revision(campaign):
    who = seat(campaign)
    rename(campaign, who, "Ren")
    assert sheet(campaign, who).revision == 2
    roster.update(campaign, replace(sheet(campaign, who), name="Returned", revision=9), "all")
    assert sheet(campaign, who).revision == 10


def test_what_is_remembered_outlives_undo_and_restarts(campaign):
    seat(campaign)
    campaign.remember("zoom", 1.5)
    campaign.undo()
    with restarted(campaign) as again:
        assert again.remembered("zoom", 1.0) == 1.5
        assert again.remembered("zoom", "of another type") == "of another type"


def creation_rolls(campaign, who):
    return [(roll.total, roll.undone) for roll in sheet(campaign, who).creation_rolls]


def roll_strength(campaign, who, face):
    Rolling(campaign, lambda _: face).play(RollCharacteristics(character=who, which=("STR",)))


def test_an_undone_creation_roll_stays_on_the_sheet(campaign):
    who = seat(campaign)
    roll_strength(campaign, who, 1)
    campaign.undo()
    assert (sheet(campaign, who).characteristics["STR"], creation_rolls(campaign, who)) == (14, [(3, True)])
    campaign.redo()
    assert creation_rolls(campaign, who) == [(3, False)]
    campaign.undo()
    roll_strength(campaign, who, 6)
    assert creation_rolls(campaign, who) == [(3, True), (18, False)]


def test_undoing_the_character_too_does_not_hide_the_roll(campaign):
    who = seat(campaign)
    roll_strength(campaign, who, 1)
    campaign.undo()
    campaign.undo()
    with restarted(campaign) as again:
        again.redo()
        assert creation_rolls(again, who) == [(3, True)]
        again.redo()
        assert creation_rolls(again, who) == [(3, False)]


def test_a_later_change_of_the_sheet_alters_no_entry(campaign):
    who = seat(campaign, totals={"library_use": 75})
    Rolling(campaign, generator(1)).play(TrayCommand(text="図書館", actors=(who,)))
    (then,) = oldest_first(campaign)
    roster.update(campaign, replace(sheet(campaign, who), name="Ren", skills={}), "all")
    assert oldest_first(campaign) == [then]
    assert (then.entry.actor_name, then.entry.rolls[0].target) == ("Aoi", 75)


def test_edits_in_one_visit_are_one_step_until_something_comes_between(campaign):
    who, visit = seat(campaign), object()

    def type_in(*names):
        for name in names:
            with campaign.continuing(visit):
                rename(campaign, who, name)

    type_in("R", "Re", "Ren")
    seat(campaign)
    type_in("S", "Sora")
    names = [sheet(campaign, who).name for _ in range(3) if campaign.undo()]
    assert (names, struck(campaign)) == (["Ren", "Ren", "Aoi"], [True] * 5)
