import pytest

from takuban.common.messages import Refusal
from takuban.render.cards import as_text
from takuban.render.words import say
from takuban.rules.fights.choices import offer_to, offers_to
from takuban.rules.fights.state import Deed
from takuban.rules.fights.steps import Act, Begin, NextRound
from takuban.rules.fights.view import view_of
from takuban.rules.grid import Map, Token
from takuban.rules.pool import attacks
from takuban.rules.pool.sheet import Reincarnator, Weapon, Wounds
from takuban.rules.projection import Projection
from tests.pool_support import RULES, reincarnator
from tests.support import draft_of, run

KNIFE = Weapon(id="knife", name="Knife", attack="blade", damage=1)
PISTOL = Weapon(id="pistol", name="Pistol", attack="firearm", damage=2, range=10)
BOW = Weapon(id="bow", attack="bow", damage=2, range=20, requirement=3)
SKILLS = {"brawl": 1, "weaponry": 2, "firearms": 3, "archery": 1}


def fight(apart=1, lin=None, zombie=None, faces=(9, 1), metres=1.0):
    """Lin goes first."""
    draft = draft_of(
        RULES,
        reincarnator("322 222 222", id="lin", skills=SKILLS, weapons=(KNIFE, PISTOL, BOW), **(lin or {})),
        reincarnator(id="zombie", name="Zombie", role="npc", skills=SKILLS, **(zombie or {})),
        Map(id="map", columns=40, rows=3, metres_per_cell=metres),
        Token(id="a", map="map", character="lin", cell=(0, 1)),
        Token(id="b", map="map", character="zombie", cell=(apart, 1)),
    )
    return run(Begin(map="map", sides={"lin": "allies", "zombie": "enemies"}), draft, faces)


def act(draft, action, faces=(), by="lin", waiver=None, **values):
    run(Act(fighter=by, deed=Deed(action, values), waiver=waiver), draft, faces)


def dice_for(draft, **values):
    return say(offer_to(draft, "lin", Deed("attack", values)).chance)


def wounds(draft, name="zombie"):
    return draft.get(Reincarnator, name).wounds


@pytest.mark.parametrize(
    ("attributes", "faces", "first"),
    [
        ({}, (4, 5), "zombie"),
        ({"composure": 3}, (5, 4), "zombie"),
        ({"composure": 1, "dexterity": 3}, (5, 5), "lin"),
        ({"dexterity": 3}, (5, 4), "zombie"),
        ({}, (5, 5, 3, 3, 2, 7), "zombie"),
    ],
)
def test_initiative_and_its_ties(attributes, faces, first):
    assert view_of(fight(zombie={"attributes": attributes}, faces=faces)).up.fighter == first


@pytest.mark.parametrize(
    ("apart", "values", "chance"),
    [
        (1, {"weapon": "knife"}, "4 DP"),
        (1, {"weapon": "unarmed"}, "2 DP"),
        (1, {"weapon": "knife", "willpower": True, "specialty": True}, "8 DP"),
        (1, {"weapon": "knife", "braced": True}, "1 DP"),
        (10, {"weapon": "pistol"}, "5 DP"),
        (11, {"weapon": "pistol"}, "3 DP"),
        (30, {"weapon": "pistol"}, "1 DP"),
        (31, {"weapon": "pistol"}, "Chance die"),
    ],
)
def test_the_pool_of_an_attack(apart, values, chance):
    assert dice_for(fight(apart), **values) == chance


def test_damage_caps():
    sheet = reincarnator("322 222 222", skills=SKILLS)
    assert [attacks.cap_of(RULES, sheet, weapon).value for weapon in (KNIFE, PISTOL, BOW)] == [6, 7, 8]


def test_each_success_is_damage_of_the_weapons_kind_up_to_the_cap():
    draft = fight()
    act(draft, "attack", [10, 10, 10, 10, 8, 2], weapon="unarmed")
    assert wounds(draft) == Wounds(bashing=4)
    assert "Damage is capped at 4" in say(draft.entries[-1].notes)


def test_players_see_the_damage_but_not_an_enemys_numbers():
    draft = fight()
    act(draft, "attack", [8, 2, 2, 2])
    act(draft, "attack", [8], by="zombie", waiver="")
    seen = filter(None, map(Projection(draft, draft.get(Map, "map")).entry, draft.entries))
    assert [as_text(entry, reasons=True) for entry in seen if entry.rolls][1:] == [
        "Zombie Initiative\n  1",
        "Lin Knife → Zombie\n  8 (2) (2) (2) → Successes: 1 → Hit\n  Zombie: 1 Lethal",
        "Zombie Unarmed → Lin\n  8 → Successes: 1 → Hit\n  Lin: 1 Bashing\n  Lin: 6 intact · 1B",
    ]


def test_defence_wears_down_within_a_round():
    draft = fight()
    for dice in (4, 5, 6, 6):
        act(draft, "attack", [2] * dice, waiver="")
    run(NextRound(), draft)
    assert dice_for(draft) == "4 DP"


def test_both_sides_pay_their_willpower():
    draft = fight()
    act(draft, "attack", [2] * 4, willpower=True, braced=True)
    assert [draft.get(Reincarnator, one).willpower_spent for one in ("lin", "zombie")] == [1, 1]


def test_a_turn_is_a_standard_a_move_and_a_swift_action():
    draft = fight()
    act(draft, "attack", [2] * 4)
    with pytest.raises(Refusal, match="waiver"):
        act(draft, "attack")
    act(draft, "move", to=(0, 0))
    assert view_of(draft).up.fighter == "lin"
    act(draft, "other", kind="swift")
    assert view_of(draft).up.fighter == "zombie"


@pytest.mark.parametrize(("metres", "farthest"), [(1.0, 10), (1.5, 6)])
def test_a_move_covers_speed_in_metres(metres, farthest):
    draft = fight(30, metres=metres)
    legal = [offer_to(draft, "lin", Deed("move", {"to": (x, 1)})).legal for x in (farthest, farthest + 1)]
    assert legal == [True, False]


def test_enter_closes_in_and_then_attacks():
    draft = fight(6)
    assert not offer_to(draft, "lin", Deed("attack")).legal
    run(view_of(draft).next.procedure, draft)
    assert draft.get(Token, "a").cell == (5, 1)
    run(view_of(draft).next.procedure, draft, [8, 8, 2, 2])
    assert wounds(draft) == Wounds(lethal=2)


def test_a_fallen_player_is_asked_each_round_whether_to_hold_on():
    draft = fight(lin={"wounds": Wounds(5, 1, 1)})
    act(draft, "hold_on")
    act(draft, "attack", [8, 2, 2, 2])
    run(NextRound(), draft)
    assert wounds(draft, "lin") == Wounds(5, 0, 2)
    run(view_of(draft).next.procedure, draft)
    assert [say(row.out) for row in view_of(draft).rows if row.out] == ["Unconscious"]
    act(draft, "treat", by="zombie")
    run(NextRound(), draft)
    assert wounds(draft, "lin") == Wounds(5, 0, 2)


@pytest.mark.parametrize(("hurt", "more"), [(Wounds(0, 7, 0), []), (Wounds(0, 6, 1), ["treat"])])
def test_stopping_the_bleeding_has_a_key_and_moves_no_other(hurt, more):
    quick = [one.deed.action for one in offers_to(fight(zombie={"wounds": hurt}), "lin") if one.common]
    assert quick == ["attack", "move", "end_turn", *more]
