"""Values, modifiers, creation and the audit."""

from itertools import combinations_with_replacement, permutations, product

import pytest
from msgspec.structs import replace

from takuban.common.messages import Refusal
from takuban.dice.expressions import divide
from takuban.render.words import say
from takuban.rules.pool import attacks, creation, ledger, modifiers
from takuban.rules.pool.settings import ATTRIBUTE_IDS
from takuban.rules.pool.sheet import Build, Feat, Item, LedgerLine, Modifier, Specialty, Trait, Weapon
from takuban.rules.pool.values import figure_of, value_of
from takuban.rules.shared_settings import ROUNDING
from tests.pool_support import RULES, changed, reincarnator

DOUBLED_QUADRUPLED_AND_50 = ({"percent": 200}, {"add": 50}, {"percent": 400})


def on(target, effects):
    return tuple(Modifier(target=target, **effect) for effect in effects)


def problems(sheet, rules=RULES):
    return [say(finding.summary()) for finding in rules.engine.audit(rules, sheet)]


def test_fractions_are_dropped():
    assert (divide(7, 2, RULES[ROUNDING]), divide(-7, 2, RULES[ROUNDING])) == (3, -3)
    halved = on("initiative", [{"percent": 50}])
    for stated, value in ((7, 3), (-7, -3)):
        assert (
            value_of(RULES, reincarnator(stated={"initiative": stated}, modifiers=halved), "initiative")
            == value
        )


def test_multipliers_on_a_game_value_merge_before_additions():
    sheet = reincarnator("322 222 222", modifiers=on("speed", DOUBLED_QUADRUPLED_AND_50))
    speed = figure_of(RULES, sheet, "speed")
    assert (speed.value, say(speed.working)) == (
        100,
        "(Strength 3 + Dexterity 2 + Size 5) × (2 + 4 − 1) + 50",
    )


def test_multipliers_on_a_price_or_a_distance_multiply():
    sheet = reincarnator(
        modifiers=on("price", DOUBLED_QUADRUPLED_AND_50) + on("range", DOUBLED_QUADRUPLED_AND_50)
    )
    assert ledger.price_of(sheet, Item(price=10)).value == 130
    assert attacks.range_of(sheet, Weapon(range=10)) == 130


def test_a_modifier_reaches_what_is_derived_until_it_is_switched_off():
    assert value_of(RULES, reincarnator(modifiers=on("stamina", [{"add": 2}])), "hp") == 9
    assert value_of(RULES, reincarnator(modifiers=on("stamina", [{"add": 2, "on": False}])), "hp") == 7


@pytest.mark.parametrize(
    ("text", "effect"), [("+2", (100, 2)), ("−１", (100, -1)), ("x1.5", (150, 0)), ("×2+10", (200, 10))]
)
def test_an_effect_is_read_as_typed(text, effect):
    assert modifiers.read_effect(text) == effect


def test_derived_values():
    sheet = reincarnator("314 114 112")
    keys = ("hp", "willpower", "initiative", "speed", "defence")
    assert [value_of(RULES, sheet, key) for key in keys] == [9, 6, 3, 9, 1]


@pytest.mark.parametrize(
    ("spread", "expected"),
    [
        ("222 222 222", []),
        ("511 221 221", []),
        ("111 111 111", []),
        ("522 221 111", ["No order of shares fits"]),
        ("521 221 221", ["1 too many"]),
        ("611 111 111", ["No order of shares fits", "Not within 1 to 5"]),
    ],
)
def test_attributes_at_creation(spread, expected):
    assert [say(one.badge) for one in RULES.engine.audit(RULES, reincarnator(spread))] == expected


def test_the_category_that_lacks_its_point_is_named():
    (finding,) = RULES.engine.audit(RULES, reincarnator("522 221 111"))
    assert say(finding.message).endswith("the share of: Social.")


def spreads_made_by_hand():
    """Every spread that raising one dot at a time can reach, with the fewest points that it leaves."""
    states = {((1,) * 9, (*order, 3)) for order in permutations((3, 2, 1))}
    reached = {}
    while states:
        following = set()
        for spread, purses in states:
            reached[spread] = sum(purses)
            for place in (place for place in range(9) if spread[place] < 5):
                raised = [*spread[:place], spread[place] + 1, *spread[place + 1 :]]
                tidied = tuple(dot for at in (0, 3, 6) for dot in sorted(raised[at : at + 3]))
                cost = 2 if spread[place] == 4 else 1
                for purse in (purse for purse in (place // 3, 3) if purses[purse] >= cost):
                    following.add((tidied, (*purses[:purse], purses[purse] - cost, *purses[purse + 1 :])))
        states = following
    return reached


def test_legality_agrees_with_a_search_of_every_spread():
    """The order of the three attributes within a category plays no part."""
    reached, legal = spreads_made_by_hand(), {}
    for groups in product(combinations_with_replacement(range(1, 6), 3), repeat=3):
        spread = sum(groups, ())
        points = creation.attribute_points(
            RULES, Build(attributes=dict(zip(ATTRIBUTE_IDS, spread, strict=True)))
        )
        if points.legal:
            legal[spread] = points.left
    assert legal == reached
    assert legal[(2,) * 9] == 0


FULL_SKILLS = {
    "brawl": 3,
    "drive": 3,
    "medicine": 3,
    "craft:打铁": 2,
    "empathy": 3,
    "socialize": 3,
    "archery": 3,
}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"skills": FULL_SKILLS}, []),
        ({"skills": FULL_SKILLS | {"occult": 1}}, ["1 too many"]),
        ({"skills": dict.fromkeys(("brawl", "drive", "archery", "stealth"), 3)}, ["No order of shares fits"]),
        ({"skills": {"brawl": 4}}, ["Not within 0 to 3"]),
        ({"skills": {"brawl": 15}, "founding": Build()}, []),
        ({"skills": {"brawl": 16}, "founding": Build()}, ["Not within 0 to 15"]),
        ({"specialties": (Specialty(skill="brawl"),)}, ["Too low for a specialty"]),
        ({"skills": {"brawl": 1}, "specialties": (Specialty(skill="brawl"),) * 4}, ["1 too many"]),
        ({"feats": (Feat(level=4),)}, []),
        ({"feats": (Feat(level=4), Feat(level=1))}, ["1 too many"]),
        ({"languages": (Feat(level=3), Feat(level=1))}, []),
        ({"languages": (Feat(level=3), Feat(level=2))}, ["1 too many"]),
        ({"spread": "222 122 222", "languages": (Feat(level=2),)}, []),
        ({"spread": "222 122 222", "languages": (Feat(), Feat())}, ["Mother tongue only"]),
        ({"ledger": (LedgerLine(points=500), LedgerLine(points=-501))}, ["Overdrawn"]),
        ({"ledger": (LedgerLine(plots={"D": 1}), LedgerLine(plots={"C": -1}))}, ["Overdrawn"]),
        ({"spread": "555 555 555", "role": "npc"}, []),
    ],
)
def test_the_audit(fields, expected):
    assert [say(one.badge) for one in RULES.engine.audit(RULES, reincarnator(**fields))] == expected


def test_growth_in_play_is_not_charged_to_creation():
    sheet = reincarnator()
    grown = replace(sheet, founding=sheet.build(), attributes=sheet.attributes | {"strength": 9})
    assert problems(grown) == []


@pytest.mark.parametrize(("count", "broken"), [(1, True), (2, False), (4, False), (5, True)])
def test_two_to_four_traits(count, broken):
    sheet = reincarnator(traits=tuple(Trait() for _ in range(count)), founding=Build())
    assert bool(problems(sheet, changed({"willpower.restored_by": "traits"}))) == broken
    assert problems(sheet) == []


@pytest.mark.parametrize(
    ("text", "plots"), [("2", {"": 2}), ("d", {"D": 1}), ("-1C +2Ｄ", {"C": -1, "D": 2}), ("", {})]
)
def test_side_plots_are_read_by_grade(text, plots):
    assert ledger.read_plots(text) == plots


@pytest.mark.parametrize("text", ["-", "两个", "123456"])
def test_what_is_no_effect_and_no_side_plot_is_refused(text):
    for read in (ledger.read_plots, modifiers.read_effect):
        with pytest.raises(Refusal, match=text):
            read(text)
