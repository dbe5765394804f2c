"""The KP stays in charge of a fight."""

import pytest
from msgspec.structs import replace

from takuban.campaign.rolling import Rolling
from takuban.common.facts import fact
from takuban.common.messages import Refusal
from takuban.dice.source import ListedFaces
from takuban.render.words import say
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.declaring import Declare, Repeat, Share
from takuban.rules.fights.state import Deed
from takuban.rules.fights.steps import Adjust, Begin, End, Join, Leave, NextRound, Skip
from takuban.rules.fights.view import view_of
from tests.fights import LINE, Table, ghoul, grid, hero

AOI = hero("Aoi", 14, {"handgun": 45}, ["revolver_38"])
PACK = ("A", "B", "C")


@pytest.fixture
def table():
    pack = [(ghoul(name, 13 - at), 1) for at, name in enumerate(PACK)]
    return Table("action-points", LINE, (AOI, 2), (hero("Ren", 5), 2), *pack)


def declarations(table, *names):
    return [say([one.summary for one in table.row(name).declared]) for name in names]


def refusal(table, procedure):
    with pytest.raises(Refusal) as refused:
        table.play(procedure)
    return say(refused.value.message)


def test_one_action_is_declared_for_several(table):
    table.play(Declare(fighters=PACK, deed=Deed("attack", {"target": "Ren"})))
    assert declarations(table, *PACK) == ["Attack → Ren"] * 3


def test_a_declaration_is_shared_and_repeated_as_far_as_it_is_legal(table):
    table.enter()
    table.enter()
    table.play(Share(source="A", fighters=PACK))
    assert declarations(table, *PACK) == ["Move → 煉獄, Attack → Aoi"] * 3
    assert table.up == ("Aoi", "declare")
    table.go()
    table.enter()
    table.play(NextRound())
    table.play(Repeat(fighters=PACK))
    assert declarations(table, "A", "B") == ["Attack → Aoi", "Move → 煉獄, Attack → Aoi"]
    assert [table.up[0], table.row("B").points] == ["A", (0, 2, 2)]


def test_a_newcomer_declares_and_acts_in_the_round_that_is_under_way(table):
    table.declare("Aoi", "attack")
    table.declare("Ren", "skill")
    table.go()
    table.enter(90)
    assert table.objections("Ren", "dodge") == ["It was not declared"]
    assert "The declarations are over" in refusal(table, Declare(fighters=("Ren",), deed=Deed("dodge")))
    table.state.put(ghoul("D", 8))
    table.play(Join(sides={"D": "enemies"}))
    table.enter()
    table.enter()
    assert table.up == ("D", "main")


@pytest.mark.parametrize("binned", [False, True])
def test_a_fighter_goes_in_mid_round(table, binned):
    table.declare("A", "attack")
    table.declare("Aoi", "attack", target="A")
    table.go()
    if binned:
        table.state.put(replace(table.sheet("A"), shelf="bin"))
    else:
        table.play(Leave(fighters=("A",)))
    assert say([one.why for one in table.view.offer.objections]) == "The declared target is gone"
    table.enter()
    assert table.up is None


def test_the_rest_of_a_round_is_skipped(table):
    table.declare("Aoi", "attack")
    table.declare("Aoi", "skill")
    table.go()
    table.play(Skip(fighter="Aoi", rest_of_round=True))
    assert (table.up, table.row("Aoi").points) == (None, (2, 0, 2))
    assert refusal(table, Skip(fighter="Aoi")) == "Aoi has no turn left in this round."


def test_what_was_waived_when_declared_is_not_objected_to_again(table):
    table.declare("Aoi", "move", waiver="", cell=(0, 0))
    assert table.text == "Waived: 奈落 is beyond a move of 1"
    table.go()
    table.enter()
    assert table.cell("Aoi") == (0, 0)


def test_acting_out_of_turn_needs_a_waiver():
    table = Table("coc6", grid(), (ghoul(), 0), (hero("Ren", 5), 1))
    assert table.objections("Ren", "attack") == ["It is not Ren's turn"]
    table.act("Ren", "attack", [40, 2], waiver="ambush")
    assert (table.hp("Ghoul"), table.row("Ren").progress, table.up[0]) == (11, "done", "Ghoul")


def test_a_fighter_changes_sides(table):
    table.play(Adjust(fighter="Ren", key="side", value="enemies"))
    assert "Ren" in table.offer("Aoi", "attack").targets
    assert refusal(table, Adjust(fighter="Ren", key="dex_lost", value=-1)) == "That cannot be set for Ren."


def test_what_names_a_hidden_fighter_is_secret(table):
    table.state.put(replace(Arena(table.state).token("A"), hidden=True))
    assert table.offer("Aoi", "attack").target == "B"
    table.declare("Aoi", "attack", target="A")
    table.declare("Aoi", "dodge")
    assert [entry.secret for entry in table.entries] == [True]
    table.go()
    table.enter(90)
    assert [entry.secret for entry in table.entries] == [True]


def test_only_the_keeper_ends_a_fight(table):
    table.play(Leave(fighters=PACK))
    assert say(table.view.remark) == "One side has nobody left standing. Ctrl+B ends the fight."
    assert refusal(table, Begin(map=None, sides={"Aoi": "allies"})) == "A fight is going on. End it first."
    table.play(End())
    assert table.view is None


@pytest.fixture
def campaign(new_campaign):
    """The ghoul is about to attack Ren."""
    campaign = new_campaign("tiantang")
    with campaign.edit(fact("undo.new_character")) as draft:
        draft.put(ghoul())
        draft.put(hero("Ren", 10))
    Rolling(campaign).play(Begin(map=None, sides={"Ghoul": "enemies", "Ren": "allies"}))
    return campaign


def test_the_latest_card_changes_a_reaction(campaign):
    rolling = Rolling(campaign, ListedFaces([20, 90, 3, 2, 40]))
    rolling.play(view_of(campaign).next.procedure)
    assert campaign.find(Investigator, "Ren").hp == 7
    (question,) = rolling.amendable()[1].questions
    rolling.amend({}, {question.key: "focus"})
    assert (campaign.find(Investigator, "Ren").hp, view_of(campaign).up) == (None, None)


def test_an_attack_with_real_dice_asks_for_each_in_turn(campaign):
    rolling, asked = Rolling(campaign), []
    rolling.real_dice = True
    rolling.play(view_of(campaign).next.procedure)
    for faces in ([20], [90], [3, 2]):
        throws = rolling.pending.due.throws
        asked.append((throws[0].actor, say(throws[0].purpose)))
        rolling.supply({throw.key: face for throw, face in zip(throws, faces, strict=True)})
    assert asked == [("Ghoul", "Claws → Ren"), ("Ren", "Dodge 20"), ("Ghoul", "Damage of Claws")]
    assert campaign.find(Investigator, "Ren").hp == 7
