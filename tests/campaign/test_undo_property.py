"""Undoing any run of actions restores every sheet exactly."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from takuban.common.messages import Refusal
from tests.campaign.actions import ACTIONS, PARTY, Table


def played(table, actions):
    """The state at the start, and after each of the actions that became an undo step."""
    states, notices = [table.state()], []
    table.campaign.listeners.append(notices.append)
    for name, (who, other) in actions:
        notices.clear()
        with suppress(Refusal):
            ACTIONS[name](table, who, other)
        # A refusal that comes after some dice leaves the action waiting.
        counted = any(change.records or change.added_entries for change in notices)
        table.rolling.cancel()
        if counted:
            states.append(table.state())
        else:
            assert table.state() == states[-1], name
    return states


def check_undo_and_redo(table, states):
    for earlier in reversed(states[:-1]):
        table.campaign.undo()
        assert table.state() == earlier
    for later in states[1:]:
        table.campaign.redo()
        assert table.state() == later


def test_every_kind_of_action_is_one_step_that_undoes(tmp_path):
    table = Table(tmp_path / "all.takuban", "tiantang", 1)
    states = played(table, [(name, PARTY) for name in ACTIONS])
    assert len(states) == len(ACTIONS) + 1
    check_undo_and_redo(table, states)
    table.campaign.close()


@settings(max_examples=25)
@given(
    ruleset=st.sampled_from(["coc6", "tiantang", "action-points"]),
    seed=st.integers(0, 999),
    real_dice=st.booleans(),
    actions=st.lists(
        st.tuples(st.sampled_from(list(ACTIONS)), st.permutations(PARTY)), min_size=8, max_size=25
    ),
    opening=st.sampled_from([(), ("begin",), ("begin", "party SAN"), ("begin", "checks", "stop play")]),
)
def test_undoing_any_run_of_actions_restores_every_sheet(ruleset, seed, real_dice, actions, opening):
    with TemporaryDirectory() as folder:
        table = Table(Path(folder) / "run.takuban", ruleset, seed, real_dice)
        try:
            check_undo_and_redo(table, played(table, [*((name, PARTY) for name in opening), *actions]))
        finally:
            table.campaign.close()
