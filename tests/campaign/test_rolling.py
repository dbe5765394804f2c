import pytest

from takuban.campaign.rolling import Rolling
from takuban.common.messages import Refusal
from takuban.rules.tray import TrayCommand
from tests.campaign.support import in_memory, oldest_first, rename, restarted, seat, sheet

# Each die that shows 10 adds another, so this can take several rounds of real dice.
CHAIN = "2R10[10]>=8"


@pytest.fixture
def campaign(new_campaign):
    return new_campaign()


def real(campaign):
    rolling = Rolling(campaign, lambda _: 4)
    rolling.real_dice = True
    return rolling


def give(rolling, *faces):
    rolling.supply({throw.key: face for throw, face in zip(rolling.pending.due.throws, faces, strict=False)})


def correct(rolling, *faces):
    rolling.amend(
        {throw.key: face for throw, face in zip(rolling.amendable()[1].throws, faces, strict=False)}
    )


def logged_dice(campaign):
    return [
        ([(die.face, die.origin) for roll in logged.entry.rolls for die in roll.dice], logged.struck)
        for logged in oldest_first(campaign)
    ]


def test_a_party_s_dice_are_asked_for_at_once_and_nothing_changes_until_they_come(campaign):
    party, rolling = (seat(campaign), seat(campaign, name="Ren")), real(campaign)
    before, step = in_memory(campaign), campaign.undo_step()
    rolling.play(TrayCommand(text=":HP-1D6", actors=party))
    assert [(throw.actor, throw.sides) for throw in rolling.pending.due.throws] == [(who, 6) for who in party]
    assert (in_memory(campaign), campaign.undo_step()) == (before, step)
    give(rolling, 2, 5)
    assert ([sheet(campaign, who).hp for who in party], rolling.pending) == ([10, 7], None)
    campaign.undo()
    assert in_memory(campaign)[0] == before[0]


def test_pending_dice_outlive_a_restart_with_those_already_given(campaign):
    rolling = real(campaign)
    rolling.play(TrayCommand(text=CHAIN))
    give(rolling, 10, 3)
    with restarted(campaign) as again:
        give(Rolling(again), 8)
        assert logged_dice(again) == [([(10, "real"), (3, "real"), (8, "real")], False)]


def test_a_die_left_blank_is_rolled_by_the_app(campaign):
    rolling = real(campaign)
    rolling.play(TrayCommand(text="2D6"))
    give(rolling, 6)
    assert logged_dice(campaign) == [([(6, "real"), (4, "app")], False)]


@pytest.mark.parametrize("face", [0, 7, -1])
def test_an_impossible_face_is_refused(campaign, face):
    rolling = real(campaign)
    rolling.play(TrayCommand(text="1D6"))
    with pytest.raises(Refusal, match="not a face of a D6"):
        give(rolling, face)
    give(rolling, 2)
    with pytest.raises(Refusal, match="not a face of a D6"):
        correct(rolling, face)
    assert logged_dice(campaign) == [([(2, "real")], False)]


def test_cancel_logs_the_dice_seen_struck_and_is_no_step(campaign):
    rolling = real(campaign)
    rolling.play(TrayCommand(text=CHAIN))
    give(rolling, 10, 3)
    rolling.cancel()
    assert logged_dice(campaign) == [([(10, "real"), (3, "real")], True)]
    assert (rolling.pending, campaign.undo_step()) == (None, None)


def test_cancel_before_any_die_logs_nothing(campaign):
    rolling = real(campaign)
    rolling.play(TrayCommand(text="1D6"))
    rolling.cancel()
    assert (rolling.pending, oldest_first(campaign)) == (None, [])


def test_a_new_roll_takes_the_place_of_the_pending_one_but_a_mistake_does_not(campaign):
    rolling = real(campaign)
    rolling.play(TrayCommand(text=CHAIN))
    give(rolling, 10, 3)
    waiting = rolling.pending
    with pytest.raises(Refusal):
        rolling.play(TrayCommand(text="1D6+"))
    assert (rolling.pending, oldest_first(campaign)) == (waiting, [])
    rolling.play(TrayCommand(text="1D20"))
    assert [throw.sides for throw in rolling.pending.due.throws] == [20]
    assert logged_dice(campaign) == [([(10, "real"), (3, "real")], True)]


def test_dice_for_a_character_who_has_gone_are_refused_and_can_be_cancelled(campaign):
    rolling = real(campaign)
    rolling.play(TrayCommand(text=":HP-1D6", actors=(seat(campaign),)))
    campaign.undo()
    with pytest.raises(Refusal):
        give(rolling, 3)
    rolling.cancel()
    assert rolling.pending is None


def test_a_corrected_face_replays_the_action_as_one_step(campaign):
    who, rolling = seat(campaign), Rolling(campaign, lambda _: 4)
    rolling.play(TrayCommand(text=":HP-2D6", actors=(who,)))
    correct(rolling, 1)
    assert sheet(campaign, who).hp == 7
    assert logged_dice(campaign) == [
        ([(4, "app"), (4, "app")], True),
        ([(1, "corrected"), (4, "app")], False),
    ]
    campaign.undo()
    assert sheet(campaign, who).hp is None


def test_a_correction_to_the_same_face_does_nothing(campaign):
    rolling = Rolling(campaign, lambda _: 4)
    rolling.play(TrayCommand(text="1D6"))
    correct(rolling, 4)
    assert logged_dice(campaign) == [([(4, "app")], False)]


def test_a_correction_can_make_more_real_dice_due(campaign):
    rolling = real(campaign)
    rolling.play(TrayCommand(text=CHAIN))
    give(rolling, 1, 3)
    correct(rolling, 10)
    give(rolling, 9)
    assert logged_dice(campaign)[-1] == ([(10, "corrected"), (3, "real"), (9, "real")], False)


def test_only_the_latest_action_can_be_corrected(campaign):
    who, rolling = seat(campaign), Rolling(campaign)
    rolling.play(TrayCommand(text="1D6"))
    rename(campaign, who, "Ren")
    assert rolling.amendable() is None


def test_each_move_is_one_notice(campaign):
    rolling, notices = real(campaign), []
    campaign.listeners.append(notices.append)
    rolling.play(TrayCommand(text=CHAIN))
    give(rolling, 1, 3)
    correct(rolling, 2)
    correct(rolling, 10)
    rolling.cancel()
    assert [(one.pending, len(one.added_entries), len(one.restruck_entries)) for one in notices] == [
        (True, 0, 0),
        (True, 1, 0),
        (False, 1, 1),
        (True, 0, 1),
        (True, 1, 0),
    ]
