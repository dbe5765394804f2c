import pytest

from takuban.render.words import say
from tests.pool_support import RULES, reincarnator
from tests.support import play


@pytest.mark.parametrize(
    ("text", "dice", "title"),
    [
        ("敏捷+枪械", 5, "Dexterity + Firearms"),
        ("敏捷+枪械-防御", 3, "Dexterity + Firearms − Defence"),
        ("敏捷+枪械-9", 1, "Dexterity + Firearms − 9"),
        ("敏捷+枪械*2", 8, "Dexterity + Firearms × 2"),
    ],
)
def test_a_card_is_titled_with_the_pool_that_was_rolled(text, dice, title):
    sheet = reincarnator(skills={"firearms": 3})
    assert say(play(text, [2] * dice, RULES, sheet).title) == title
