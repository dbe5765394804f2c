"""A short run of `kills.py`."""

from tests.store.kills import kill_repeatedly


def test_after_a_kill_every_confirmed_action_is_there_and_the_next_is_whole_or_absent(tmp_path):
    tally = kill_repeatedly(tmp_path, seed=0, kills=5)
    assert tally["whole"] + tally["absent"] == 5
    assert tally["confirmed"] > 50
