import pytest

from takuban.common.facts import LANGUAGES, fact
from takuban.dice.source import Dice, Source, generator
from takuban.rules import npcs
from takuban.rules.built_in_npcs import built_in_templates
from takuban.rules.cast import roster_of
from takuban.rules.coc6 import derived, weapons
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.npcs import read_san_cost
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.coc6.sheet_settings import SKILLS
from takuban.rules.pool.sheet import Reincarnator, Wounds
from takuban.rules.records import LONGEST_NAME, Condition
from takuban.rules.ruleset_files import built_in
from tests.support import draft_of, investigator, run


@pytest.mark.parametrize(
    ("present", "name", "count", "names"),
    [
        ([], "Rat", 1, ["Rat"]),
        ([], " Rat ", 2, ["Rat 1", "Rat 2"]),
        (["Rat"], "Rat", 1, ["Rat 2"]),
        (["Rat 1", "rat　７", "Rat king 9"], "Rat", 2, ["Rat 8", "Rat 9"]),
        (["Unit 47"], "Unit 47", 1, ["Unit 47 2"]),
    ],
)
def test_numbering_goes_on_from_those_present(present, name, count, names):
    draft = draft_of("coc6", *(Investigator(name=one) for one in present))
    assert npcs.names_for(draft, name, count) == names


def test_a_long_name_leaves_room_for_its_number():
    first, second = npcs.names_for(draft_of("coc6"), "x" * LONGEST_NAME, 2)
    assert first[:LONGEST_NAME] != second[:LONGEST_NAME]


def test_a_template_keeps_nothing_that_play_did():
    gun, held = Weapon(capacity=6, loaded=1, jammed=True), Condition(key="held", label=fact("unnamed"))
    template = npcs.as_template(
        built_in("coc6"), investigator(hp=2, san=5, weapons=(gun,), conditions=(held,))
    )
    assert (template.hp, template.san, template.conditions) == (None, None, ())
    assert template.weapons == (Weapon(capacity=6),)
    rules = built_in("infinite-horror")
    drone = npcs.as_template(rules, Reincarnator(wounds=Wounds(lethal=5), willpower_spent=1))
    assert [gauge.value for gauge in rules.engine.gauges(rules, drone)] == [6, 2]


def test_hp_that_was_only_typed_becomes_the_templates_maximum():
    rules = built_in("coc6")
    assert derived.current_hp(rules, npcs.as_template(rules, Investigator(hp=15))) == 15


def test_the_built_in_templates_are_named_in_every_language():
    names = [[one.name for one in built_in_templates(built_in("coc6"), code)] for code in LANGUAGES]
    assert [len(set(own)) for own in names] == [7] * 4
    assert not any(name.isascii() for own in names[1:] for name in own)


@pytest.mark.parametrize("ruleset", ["coc6", "tiantang", "action-points"])
def test_every_built_in_template_can_be_stamped_out_and_fight(ruleset):
    draft, dice = draft_of(ruleset), Dice(Source(generator(1)))
    for template in built_in_templates(draft.rules, "en"):
        npcs.Stamp.of(template, template.name, 3).run(draft, dice)
    made = roster_of(draft)
    assert len({tuple(npc.characteristics.items()) for npc in made}) == len(made) == 21
    for npc in made:
        assert derived.current_hp(draft.rules, npc) > 2
        assert npc.skills.keys() <= draft.rules[SKILLS].keys()
        assert read_san_cost(draft.rules, npc.creature.san_cost) == npc.creature.san_cost
        for weapon in npc.weapons:
            weapons.RollAttack(character=npc.id, weapon=weapon.id).run(draft, dice)
            weapons.RollDamage(character=npc.id, weapon=weapon.id).run(draft, dice)


@pytest.mark.parametrize(("present", "colour"), [({}, 5), ({"Aoi": 5}, 0), ({"Aoi": 1, "Rat 1": 3}, 3)])
def test_a_group_keeps_its_colour_and_takes_nobody_elses(present, colour):
    draft = draft_of("coc6", *(Investigator(name=name, colour=own) for name, own in present.items()))
    stamp = npcs.Stamp.of(Investigator(colour=5), "Rat", 2)
    run(stamp, draft)
    assert [draft.get(Investigator, key).colour for key in stamp.ids] == [colour] * 2
