import pytest

from takuban.rules.coc6.check_settings import COMBAT_CRITICAL_MAX, OWN_COMBAT_BANDS
from takuban.rules.coc6.judging import bands_of
from takuban.rules.ruleset_files import built_in
from takuban.rules.tray import TrayCommand
from tests.fights import LINE, Table, ghoul, hero, with_settings


@pytest.mark.parametrize(
    ("situation", "outcome"), [("ordinary", "success"), ("combat", "special"), ("interference", "special")]
)
def test_action_points_have_specials_only_in_combat_and_for_interference(situation, outcome):
    assert bands_of(built_in("action-points"), situation).grade(12, 60).outcome() == outcome


@pytest.mark.parametrize("text", ["Spot Hidden", "CCB<=60", "RES(12-10)"])
@pytest.mark.parametrize(("fighting", "special"), [(True, True), (False, False)])
def test_what_a_fighter_rolls_from_the_tray_is_rolled_in_combat(text, fighting, special):
    table = Table("action-points", LINE, (hero("Aoi", 14, {"spot_hidden": 60}), 2), (ghoul(), 1))
    table.state.put(hero("Ren", 10, {"spot_hidden": 60}))
    table.play(TrayCommand(text=text, actors=("Aoi" if fighting else "Ren",)), [12])
    assert table.entries[0].rolls[0].special == special


def test_a_tables_own_combat_bands_hold_for_a_fighter_in_the_tray():
    rules = with_settings("coc6", {OWN_COMBAT_BANDS.key: True, COMBAT_CRITICAL_MAX.key: 10})
    table = Table(rules, LINE, (hero("Aoi", 14, {"spot_hidden": 60}), 2), (ghoul(), 1))
    table.play(TrayCommand(text="Spot Hidden", actors=("Aoi",)), [10])
    assert table.entries[0].rolls[0].critical
