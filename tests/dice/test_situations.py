import pytest

from takuban.rules.coc6.judging import bands_of
from takuban.rules.ruleset_files import built_in


@pytest.mark.parametrize(
    ("situation", "outcome"), [("ordinary", "success"), ("combat", "special"), ("interference", "special")]
)
def test_action_points_have_specials_only_in_combat_and_for_interference(situation, outcome):
    assert bands_of(built_in("action-points"), situation).grade(12, 60).outcome() == outcome
