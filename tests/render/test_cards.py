import pytest

from takuban.render import cards
from takuban.rules.pool.sheet import Reincarnator
from tests.support import play


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("RES(12-10)", "RES(12-10) (60)"),
        ("CCB<=70/2", "CCB<=70/2 (35)"),
        ("ＣＣＢ＜＝６０", "ＣＣＢ＜＝６０"),
        ("1D100", "1D100"),
    ],
)
def test_a_target_that_was_worked_out_is_in_the_heading(text, heading):
    assert cards.heading(play(text, [50])) == heading


@pytest.mark.parametrize(("text", "words"), [("x4 1D6>=3", "3 of 4 succeeded"), ("x4 1D6", "")])
def test_many_repeats_are_counted(text, words):
    assert cards.successes(play(text, [1, 3, 4, 6])) == words


def test_a_difficulty_does_not_pass_for_the_rank_of_a_skill():
    assert cards.heading(play("敏捷+耐力>=3", [1, 1], "infinite-horror", Reincarnator())).endswith("Stamina")
