"""Fighters, maps and a table to play fights at, for the tests of their rules."""

from msgspec.structs import replace

from takuban.common.facts import Names
from takuban.dice.source import Dice, ListedFaces, Source
from takuban.render.cards import as_text
from takuban.render.words import say
from takuban.rules.coc6.creature import Creature
from takuban.rules.coc6.derived import current_hp
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.coc6.weapon_settings import WEAPONS
from takuban.rules.draft import Draft, LooseState
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.choices import likely_sides, offer_to
from takuban.rules.fights.declaring import Declare, FinishDeclaring
from takuban.rules.fights.state import Deed
from takuban.rules.fights.steps import Act, Begin
from takuban.rules.fights.view import view_of
from takuban.rules.grid import WALL, Map, Token, Zone
from takuban.rules.ruleset_files import amended, built_in
from tests.support import investigator

LANES = ("奈落", "地獄", "煉獄", "花園", "楽園")
LINE = Map(
    id="line",
    columns=5,
    rows=1,
    metres_per_cell=10,
    lanes=True,
    zones=tuple(Zone(name, place >= 2) for place, name in enumerate(LANES)),
).with_layer("zoning", bytes(range(1, 6)))
CLAWS = Weapon(id="claws", name=Names(en="Claws"), damage="1D6+1D4", bonus="none", chance=30)


def grid(walls=(), columns=100, rows=6):
    return Map(id="grid", columns=columns, rows=rows).painted("ground", walls, WALL)


def weapon(key, **changes):
    return replace(built_in("coc6")[WEAPONS][key], id=key, **changes)


def hero(name, dex, totals=None, weapons=(), characteristics=None, **fields):
    """HP 12, CON 12, STR 12 and no damage bonus. The id is the name."""
    own = tuple(weapon(one) if isinstance(one, str) else one for one in weapons)
    numbers = {"DEX": dex, "STR": 12} | (characteristics or {})
    return investigator(totals, numbers, id=name, name=name, weapons=own, **fields)


def ghoul(name="Ghoul", dex=13, **creature):
    """HP 13."""
    block = Creature(**{"human": False} | creature)
    return hero(name, dex, weapons=(CLAWS,), characteristics={"CON": 14}, role="npc", creature=block)


def thug(name="Thug", dex=9, totals=None, weapons=(), **fields):
    return hero(name, dex, totals, weapons, role="npc", **fields)


def with_settings(ruleset, changes):
    return amended(built_in(ruleset), changes)


def tokens(board, places):
    """`places` pairs characters with a cell, a column of the first row, or None for no token."""
    return [
        Token(map=board.id, character=one.id, cell=at if isinstance(at, tuple) else (at, 0))
        for one, at in places
        if at is not None
    ]


class Table:
    """A fight that has begun, in no campaign. Every step is given exactly the faces that it rolls."""

    def __init__(self, rules, board, *places, faces=()):
        rules = built_in(rules) if isinstance(rules, str) else rules
        cast = [one for one, _ in places]
        self.state = Draft(LooseState(rules, [board, *cast, *tokens(board, places)]))
        self.play(Begin(map=board.id, sides=likely_sides(self.state, None), waiver=""), faces)

    def play(self, procedure, faces=(), **answers):
        """`answers` go by the last part of their questions' keys."""
        listed, draft = ListedFaces(faces), Draft(self.state)
        source = _Answering(listed, answers)
        procedure.run(draft, Dice(source))
        listed.finish()
        self.asked = {_name(one): one for one in source.transcript().questions}
        assert {key: self.asked[key].answer for key in answers} == answers
        self.state.changed |= draft.changed
        self.entries = draft.entries
        return self.text

    @property
    def text(self):
        return "\n".join(map(as_text, self.entries))

    @property
    def view(self):
        return view_of(self.state)

    @property
    def up(self):
        up = self.view.up
        return up and (up.fighter, up.phase.key)

    def enter(self, *faces, **answers):
        return self.play(self.view.next.procedure, faces, **answers)

    def declare(self, name, action, waiver=None, **values):
        self.play(Declare(fighters=(name,), deed=Deed(action, values), waiver=waiver))

    def go(self):
        """Whoever has not finished declaring does."""
        while self.view.up and self.view.up.phase.declaring:
            self.play(FinishDeclaring(fighters=(self.view.up.fighter,)))

    def act(self, name, action, faces=(), waiver=None, answers=None, **values):
        return self.play(Act(fighter=name, deed=Deed(action, values), waiver=waiver), faces, **answers or {})

    def offer(self, name, action, **values):
        up = self.view.up
        return offer_to(self.state, name, Deed(action, values), declaring=bool(up and up.phase.declaring))

    def chance(self, name, action="attack", **values):
        return self.offer(name, action, **values).chance.args["chance"]

    def objections(self, name, action, **values):
        return [say(one.why) for one in self.offer(name, action, **values).objections]

    def row(self, name):
        return next(row for row in self.view.rows if row.id == name)

    def sheet(self, name):
        return self.state.get(Investigator, name)

    def hp(self, name):
        return current_hp(self.state.rules, self.sheet(name))

    def cell(self, name):
        return Arena(self.state).token(name).cell


def _name(question):
    return question.key.rpartition("?")[2]


class _Answering(Source):
    def __init__(self, generate, answers):
        super().__init__(generate)
        self._wanted = answers

    def answer(self, question, wait):
        wanted = self._wanted.get(_name(question), question.answer)
        assert wanted in question.options
        return super().answer(replace(question, answer=wanted), wait)
