"""The actions of a 无限恐怖 campaign: its own, and those that every game has."""

from takuban.campaign import pool_sheets, roster, scenarios
from takuban.common.facts import verbatim
from takuban.rules.clock import Clock
from takuban.rules.fights.state import Fight
from takuban.rules.grid import Map, Token
from takuban.rules.notes import Note
from takuban.rules.pool.health import HoldOn, Hurt, SetWounds, Treat
from takuban.rules.pool.opposed import Contestant, Opposed
from takuban.rules.pool.sheet import Reincarnator, Wounds
from takuban.rules.pool.willpower import NewScene, Reel, ShowMotive
from takuban.rules.ruleset import StoredRules
from takuban.rules.scenarios import Scenario
from tests.campaign.actions import ACTIONS, PARTY, Table


class PoolTable(Table):
    KINDS = (Reincarnator, Scenario, Reel, Clock, Map, Token, Note, Fight, StoredRules)

    def _seat_party(self):
        attributes, motives = {"strength": 3, "resolve": 3}, {"virtue": "hope", "vice": "pride"}
        party = [
            Reincarnator(id=one, attributes=attributes, skills={"brawl": 2}, motives=motives) for one in PARTY
        ]
        roster.add(self.campaign, party)

    def sheet(self, who):
        return self.campaign.find(Reincarnator, who)

    def state(self):
        return [dict(self.campaign.records(kind)) for kind in self.KINDS]


# In an order in which each finds something to do.
OWN_ACTIONS = {
    "new film": lambda t, who, other: scenarios.begin_next(t.campaign, verbatim("film"), PARTY),
    "pools": lambda t, who, other: t.type("x2 力量+肉搏+意志>=1", *PARTY),
    "opposed": lambda t, who, other: t.play(
        Opposed(actor=Contestant(who, "力量"), opponent=Contestant(other, "耐力"))
    ),
    "vice": lambda t, who, other: t.play(ShowMotive(character=who, motive="vice")),
    "virtue": lambda t, who, other: t.play(ShowMotive(character=who, motive="virtue")),
    "new scene": lambda t, who, other: t.play(NewScene()),
    "hurt": lambda t, who, other: t.play(Hurt(targets=(who,), damage=Wounds(2, 3, 1))),
    "hold on": lambda t, who, other: t.play(HoldOn(target=who)),
    "treat": lambda t, who, other: t.play(Treat(target=who)),
    "set wounds": lambda t, who, other: t.play(SetWounds(target=who, kind="lethal", count=0)),
    "rank": lambda t, who, other: pool_sheets.set_rank(t.campaign, t.sheet(who), "firearms", 3),
    "finish creation": lambda t, who, other: pool_sheets.set_founded(t.campaign, t.sheet(who), True),
}
_OF_ANY_GAME = (
    *(
        "gauge",
        "condition",
        "clock",
        "finish",
        "edit",
        "pin",
        "map",
        "token",
        "wall",
        "note",
        "template",
        "NPCs",
    ),
    *(
        "begin a fight",
        "the fight's next step",
        "next round",
        "end the fight",
        "duplicate",
        "remove",
        "bring back",
    ),
)
POOL_ACTIONS = OWN_ACTIONS | {name: ACTIONS[name] for name in _OF_ANY_GAME}
