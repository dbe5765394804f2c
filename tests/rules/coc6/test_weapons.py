import pytest
from msgspec.structs import replace

from takuban.common.facts import Names
from takuban.common.messages import Refusal
from takuban.dice.source import Dice, ListedFaces, Source, Transcript
from takuban.render.cards import as_text
from takuban.rules.coc6 import derived, skills, weapons
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.magic import UseMagic
from takuban.rules.coc6.occupation_settings import OCCUPATIONS
from takuban.rules.coc6.possessions import Magic, Weapon
from takuban.rules.coc6.sheet_settings import SKILLS
from takuban.rules.coc6.weapon_settings import WEAPONS
from takuban.rules.coc6.weapons import RollAttack, RollDamage
from takuban.rules.ruleset_files import built_in
from tests.support import draft_of, investigator, run

BASE = built_in("coc6")


def armed(weapon, totals=None, **fields):
    weapon = weapons.copy_of(BASE[WEAPONS][weapon] if isinstance(weapon, str) else weapon)
    character = investigator(totals, weapons=(weapon,), **fields)
    return character, {"character": character.id, "weapon": weapon.id}


def test_the_tables_name_real_skills_in_four_languages():
    named = [key for row in BASE[WEAPONS].values() for key in (row.skill, *row.other_skills)]
    named += [key for row in BASE[OCCUPATIONS].values() for key in (*row.skills, *row.choices)]
    assert set(named) <= set(BASE[SKILLS])
    assert {
        len(row.name.spellings()) for table in (WEAPONS, OCCUPATIONS) for row in BASE[table].values()
    } == {4}
    assert {len(row.skills) + row.choose for row in BASE[OCCUPATIONS].values()} == {8}


@pytest.mark.parametrize(
    ("rules", "weapon", "face", "impales"),
    [
        ("coc6", "katana", 12, True),
        ("coc6", "katana", 13, False),
        ("coc6", "staff", 2, False),
        ("action-points", "katana", 12, True),
        ("shenmao", "katana", 5, True),
        ("shenmao", "katana", 6, False),
    ],
)
def test_an_attack_is_judged_as_combat(rules, weapon, face, impales):
    character, ids = armed(weapon, {"iai": 60})
    (entry,) = run(RollAttack(**ids), draft_of(rules, character), [face]).entries
    assert entry.rolls[0].success
    assert ("Impales" in as_text(entry)) == impales


@pytest.mark.parametrize(("face", "left"), [(97, 14), (98, 15)])
def test_a_shot_spends_a_cartridge_unless_it_malfunctions(face, left):
    character, ids = armed("automatic_9mm")
    draft = run(RollAttack(**ids, modifier=10), draft_of("coc6", character), [face])
    assert draft.entries[0].rolls[0].target == 30
    assert draft.get(Investigator, character.id).weapons[0].cartridges == left


def test_an_empty_gun_does_not_fire():
    character, ids = armed(replace(BASE[WEAPONS]["revolver_38"], loaded=0))
    with pytest.raises(Refusal, match="is empty"):
        run(RollAttack(**ids), draft_of("coc6", character))


def test_a_creatures_attack_has_its_own_chance():
    character, ids = armed(Weapon(name=Names("Claws"), chance=30, damage="1D6"))
    roll = run(RollAttack(**ids), draft_of("coc6", character), [31]).entries[0].rolls[0]
    assert (roll.target, roll.success, roll.checked) == (30, False, None)


@pytest.mark.parametrize(
    ("weapon", "bonus", "answers", "faces", "damage"),
    [
        ("kick", "+1D4", {}, [4, 2], 6),
        ("kick", "0", {}, [4], 4),
        ("fist", "-1D6", {}, [1, 6], 0),
        ("rock", "+1D4", {}, [2, 3], 4),
        ("rock", "0", {}, [2], 2),
        ("rock", "-1D4", {}, [4, 3], 3),
        ("whip", "+1D4", {}, [2], 2),
        ("fighting_knife", "+1D4", {"impale": "impale"}, [1, 4, 2], 11),
        ("revolver_38", "+1D4", {"impale": "impale"}, [7, 9], 16),
        ("pump_12_buckshot", "+1D4", {}, [1, 2, 3, 4], 10),
        ("pump_12_buckshot", "+1D4", {"range": "2"}, [5], 5),
        (Weapon(damage="1d6+db", impales=True), "+1D4", {"impale": "impale"}, [1, 4, 2], 7),
    ],
)
def test_damage(weapon, bonus, answers, faces, damage):
    character, ids = armed(weapon, damage_bonus=bonus)
    first = Source(lambda _: 1)
    RollDamage(**ids).run(draft_of("coc6", character), Dice(first))
    asked = first.transcript().questions
    known = Transcript(
        (), tuple(replace(one, answer=answers.get(one.key.rpartition("?")[2], one.answer)) for one in asked)
    )
    draft, listed = draft_of("coc6", character), ListedFaces(faces)
    RollDamage(**ids).run(draft, Dice(Source(listed, known)))
    listed.finish()
    assert draft.entries[0].rolls[0].value == damage


def test_damage_that_is_not_dice_is_refused_by_name():
    character, ids = armed(Weapon(name=Names("Taser"), damage="stun"))
    with pytest.raises(Refusal, match="“stun”"):
        run(RollDamage(**ids), draft_of("coc6", character))


def used(magic, faces, **fields):
    character = investigator(magic=(replace(magic, id="m"),), **fields)
    draft = run(UseMagic(character=character.id, magic="m"), draft_of("coc6", character), faces)
    return draft.get(Investigator, character.id), draft


def test_a_spell_costs_mp_and_san():
    caster, draft = used(Magic(name="Ward", mp="1D6+2", san="1D3"), [3, 2])
    assert (caster.mp, caster.san) == (7, 58)
    assert "MP 12 → 7" in as_text(draft.entries[0])


def test_a_spell_beyond_the_casters_mp_says_so():
    caster, draft = used(Magic(name="Gate", mp="15"), [])
    assert caster.mp == 0
    assert "3 MP short" in as_text(draft.entries[0])


def test_only_a_tomes_first_reading_adds_mythos():
    reader, draft = used(Magic(kind="tome", name="Diary", san="1D4", mythos=8), [1], san=97)
    assert (skills.total_of(BASE, reader, "cthulhu_mythos"), derived.current_san(BASE, reader)) == (8, 91)
    reader = run(UseMagic(character=reader.id, magic="m"), draft, [2]).get(Investigator, reader.id)
    assert (skills.total_of(BASE, reader, "cthulhu_mythos"), reader.san) == (8, 89)


def test_a_costly_spell_can_bring_on_insanity():
    caster, draft = used(Magic(name="Summon", san="1D10"), [6, 30, 3, 7])
    assert (caster.san, caster.sanity.lost, caster.sanity.bout is not None) == (54, 6, True)
    assert draft.entries[0].rolls[0].dire
