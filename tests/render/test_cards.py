import pytest

from takuban.render import cards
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
