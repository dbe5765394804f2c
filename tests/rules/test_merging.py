import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from takuban.common.facts import Names
from takuban.rules.coc6.investigator import Investigator, Skill
from takuban.rules.coc6.life import HistoryItem
from takuban.rules.coc6.possessions import Belonging, Weapon
from takuban.rules.merging import merged
from takuban.rules.pool.sheet import Reincarnator
from tests.sheets import sheets

GUN = Weapon(id="1", name=Names("Revolver"), capacity=6)
ROPE, LAMP, MAP = (Belonging(name=name) for name in ("rope", "lamp", "map"))
FOG, MANOR = HistoryItem(title="Fog"), HistoryItem(title="Manor")


@pytest.mark.parametrize(
    ("field", "base", "other", "winner", "expected"),
    [
        ("hp", 12, 9, 12, 9),
        ("hp", None, 9, 7, 7),
        ("notes", "a\nb", "a\nb\nmine", "b\ntheirs", "b\ntheirs\nmine"),
        ("notes", "", "mine", "theirs", "theirs\nmine"),
        (
            "skills",
            {},
            {"art": Skill(interest=5)},
            {"art": Skill(growth=3)},
            {"art": Skill(interest=5, growth=3)},
        ),
        ("profile", {"hair": "red"}, {}, {"hair": "red", "eyes": "grey"}, {"eyes": "grey"}),
        (
            "weapons",
            (GUN,),
            (replace(GUN, notes="Dad's"),),
            (replace(GUN, loaded=2),),
            (replace(GUN, notes="Dad's", loaded=2),),
        ),
        ("belongings", (ROPE, LAMP), (ROPE, LAMP, MAP), (LAMP,), (LAMP, MAP)),
        ("belongings", (ROPE, ROPE), (ROPE,), (ROPE, ROPE, MAP), (ROPE, MAP)),
        ("history", (), (FOG,), (MANOR,), (MANOR, FOG)),
    ],
)
def test_both_sides_changes_are_kept(field, base, other, winner, expected):
    three = (Investigator(id="a", **{field: value}) for value in (base, other, winner))
    assert getattr(merged(*three), field) == expected


@pytest.mark.parametrize("sheet_type", [Investigator, Reincarnator])
@settings(max_examples=10, suppress_health_check=list(HealthCheck))
@given(st.data())
def test_any_three_sheets_join_into_one_that_can_be_saved(sheet_type, data):
    result = merged(*(data.draw(sheets(sheet_type)) for _ in range(3)))
    assert msgspec.json.decode(msgspec.json.encode(result), type=sheet_type) == result
