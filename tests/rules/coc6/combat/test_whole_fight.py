"""Three rounds with action points, in a campaign that is closed and opened again after every step."""

import pytest

from takuban.campaign.campaign import Campaign
from takuban.campaign.rolling import Rolling
from takuban.common.facts import fact
from takuban.common.messages import Refusal
from takuban.dice.source import ListedFaces
from takuban.render.cards import as_text
from takuban.render.words import say
from takuban.rules.coc6.aid.wounds import hp_of
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.fights.choices import likely_sides
from takuban.rules.fights.declaring import Declare, FinishDeclaring
from takuban.rules.fights.state import Deed, fight_of
from takuban.rules.fights.steps import Begin
from takuban.rules.fights.view import view_of
from takuban.rules.grid import Token
from tests.fights import LINE, ghoul, hero, tokens

PLACES = (
    (hero("Aoi", 14, {"handgun": 45}, ["revolver_38"]), 3),
    (hero("Ren", 10, {"katana": 60}, ["katana"], {"CON": 14}), 2),
    (ghoul(), 1),
)


class Game:
    def __init__(self, campaign):
        self.campaign = campaign
        with campaign.edit(fact("undo.new_map")) as draft:
            for record in (LINE, *(one for one, _ in PLACES), *tokens(LINE, PLACES)):
                draft.put(record)

    def play(self, procedure, *faces):
        listed = ListedFaces(faces)
        Rolling(self.campaign, listed).play(procedure)
        listed.finish()
        path = self.campaign.file.path
        self.campaign.close()
        self.campaign = Campaign.open(path)

    def enter(self, who, *faces):
        view = view_of(self.campaign)
        assert (view.up and view.up.fighter) == who
        self.play(view.next.procedure, *faces)

    def declare(self, who, action, waiver=None, **values):
        self.play(Declare(fighters=(who,), deed=Deed(action, values), waiver=waiver))

    def standing(self):
        """Each one's HP and column, and Aoi's cartridges."""
        sheets = self.campaign.records(Investigator)
        placed = self.campaign.records(Token).values()
        found = {
            one.character: (hp_of(self.campaign.rules, sheets[one.character]), one.cell[0]) for one in placed
        }
        return found, sheets["Aoi"].weapons[0].cartridges


@pytest.fixture
def game(new_campaign):
    game = Game(new_campaign("action-points"))
    yield game
    game.campaign.close()


def test_three_rounds_and_their_undo(game):
    start = game.standing()
    assert start == ({"Aoi": (12, 3), "Ren": (13, 2), "Ghoul": (13, 1)}, 6)
    game.play(Begin(map="line", sides=likely_sides(game.campaign, "line")))

    for who in ("Ghoul", "Ghoul", "Aoi", "Aoi"):
        game.enter(who)
    game.declare("Ren", "attack", parry=True)
    game.declare("Ren", "skill", skill="spot_hidden")
    assert [say([one.summary for one in row.declared]) for row in view_of(game.campaign).rows] == [
        "Attack → Ghoul, Dodge",
        "Move → 煉獄, Attack → Ren",
        "Attack and parry → Ghoul, Spot Hidden",
    ]
    game.enter("Aoi", 40, 4)
    game.enter("Ghoul")
    game.enter("Ghoul", 22, 35)
    game.enter("Ren", 70)
    game.enter("Ren", 80)
    assert game.standing() == ({"Aoi": (12, 3), "Ren": (13, 2), "Ghoul": (9, 2)}, 5)
    game.enter(None)

    game.declare("Ghoul", "attack", target="Ren")
    game.play(FinishDeclaring(fighters=("Ghoul",)))
    game.declare("Aoi", "move", cell=(2, 0))
    game.declare("Aoi", "cover", target="Ren")
    game.declare("Ren", "attack", part="leg")
    game.play(FinishDeclaring(fighters=("Ren",)))
    game.enter("Aoi")
    game.enter("Ghoul", 15, 3, 2)
    assert say(view_of(game.campaign).offer.chance) == "50%"
    game.enter("Ren", 9, 5, 6)
    assert game.standing() == ({"Aoi": (7, 2), "Ren": (13, 2), "Ghoul": (-2, 2)}, 5)
    _, seen = Rolling(game.campaign).amendable()
    assert [(say(one.prompt), one.answer) for one in seen.questions] == [
        ("DEX lost to a leg wound", "0"),
        ("Cells of movement lost to a leg wound", "0"),
    ]
    assert as_text(game.campaign.log.newest(1)[0].entry).splitlines()[:5] == [
        "Ren Katana (Leg) 50 → Ghoul",
        "  09 5 6 → Ghoul: HP 9 → -2 → Special",
        "    Impales",
        "    Dying",
        "    Leg: No effect",
    ]
    game.enter(None)

    game.declare("Aoi", "full_move", cell=(4, 0))
    with pytest.raises(Refusal) as refused:
        game.declare("Aoi", "attack")
    assert "3 AP of 2" in say(refused.value.message)
    game.declare("Aoi", "attack", waiver="")
    assert view_of(game.campaign).round == 3

    while fight_of(game.campaign):
        game.campaign.undo()
    assert game.standing() == start
