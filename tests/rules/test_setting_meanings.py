import re

import pytest

from takuban.rules.ruleset_files import built_in
from takuban.rules.settings import Whole


@pytest.mark.parametrize("game", ["coc6", "infinite-horror"])
def test_a_number_that_the_help_gives_a_meaning_has_words_for_the_handout(game):
    explained = [
        (setting, int(number))
        for setting in built_in(game).engine.settings.values()
        if isinstance(setting, Whole)
        for number in re.findall(r"([0-9]+) means", setting.help)
    ]
    assert explained
    assert [setting.key for setting, number in explained if number not in setting.meanings] == []
