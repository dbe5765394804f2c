"""Fights in which the KP does anything that the panel offers, legal or waived."""

import random

import pytest
from msgspec.structs import replace

from takuban.campaign.rolling import Rolling
from takuban.common.facts import Fact, fact
from takuban.dice.source import generator
from takuban.render.phrases import PHRASES
from takuban.rules.clock import Clock
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.possessions import Magic
from takuban.rules.coc6.weapon_settings import WEAPONS
from takuban.rules.fights.choices import adjustments_of, offer_to, offers_to
from takuban.rules.fights.declaring import Repeat, Share, Withdraw
from takuban.rules.fights.state import Fight
from takuban.rules.fights.steps import Adjust, Begin, Join, Leave, Skip
from takuban.rules.fights.view import taking, view_of
from takuban.rules.grid import Token
from tests.fights import LINE, ghoul, grid, hero, tokens

STEPS = 60
LONGEST_ROUND = 80


def cast_of(luck, rules):
    def person(name, role):
        totals = {key: luck.randrange(100) for key in ("dodge", "martial_arts", "iai", "handgun", "grapple")}
        arms = luck.sample(sorted(rules[WEAPONS]), luck.randrange(4))
        return hero(name, luck.randint(9, 13), totals, arms, role=role, magic=(Magic(id="spell", mp="1D3"),))

    beast = ghoul(attacks_per_round=2, regeneration=1, armour=luck.randrange(2))
    blank = Investigator(id="Blank", role="npc")
    return [person("A", "player"), person("B", "player"), person("C", "npc"), beast, blank]


def any_value(luck, parameter, board):
    if parameter.kind == "cell":
        return luck.randrange(board.columns), luck.randrange(board.rows)
    if parameter.kind == "number":
        return luck.randint(parameter.low, min(parameter.high, parameter.low + 120))
    return luck.choice([one.value for one in parameter.choices] or [False, True])


def any_step(luck, campaign, board):
    view = view_of(campaign)
    ids, kind = [row.id for row in view.rows], luck.random()
    if view.up is None or kind < 0.3:
        return view.next.procedure
    who, declaring = view.up.fighter, view.up.phase.declaring
    if kind < 0.4:
        setting = luck.choice(adjustments_of(campaign, who))
        steps = [
            Skip(fighter=who, rest_of_round=luck.random() < 0.5),
            Leave(fighters=(luck.choice(ids),)),
            Join(sides=dict.fromkeys(campaign.records(Investigator), luck.choice(("allies", "enemies")))),
            Adjust(fighter=who, key=setting.key, value=any_value(luck, setting, board)),
        ]
        if declaring:
            steps += [Repeat(fighters=tuple(ids)), Share(source=luck.choice(ids), fighters=(who,))]
            declared = view.rows[ids.index(who)].declared
            waiting = [at for at, one in enumerate(declared) if one.progress == "waiting"]
            steps += [Withdraw(fighter=who, index=at) for at in waiting]
        return luck.choice(steps)
    offers = offers_to(campaign, who, declaring=declaring)
    offer = offers[0] if luck.random() < 0.4 else luck.choice(offers)
    for _ in range(3):
        if offer.parameters:
            parameter = luck.choice(offer.parameters)
            changed = offer.changed(parameter.key, any_value(luck, parameter, board))
            offer = offer_to(campaign, who, changed, declaring=declaring)
    assert_worded(offer.summary, *offer.reasons, *(one.why for one in offer.objections))
    if offer.legal or offer.waivable:
        return taking(who, offer, declaring=declaring, waiver=None if offer.legal else "").procedure
    return view.next.procedure


def assert_worded(*facts):
    codes = {part.code for one in facts for part in one.walk() if isinstance(part, Fact)}
    assert codes - {"joined", "names"} <= PHRASES.keys()


def snapshot(campaign):
    return [dict(campaign.records(kind)) for kind in (Investigator, Token, Fight, Clock)]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("board", [LINE, grid([(2, 1), (2, 2)], 6, 4)], ids=["line", "grid"])
@pytest.mark.parametrize("ruleset", ["action-points", "coc6", "tiantang"])
def test_a_random_fight_goes_on_and_undoes_exactly(new_campaign, ruleset, board, seed):
    campaign, luck = new_campaign(ruleset), random.Random(f"{ruleset} {board.id} {seed}")
    cast = cast_of(luck, campaign.rules)
    places = [(one, luck.choice([*board.cells(), None])) for one in cast]
    with campaign.edit(fact("undo.new_map")) as draft:
        hidden = (replace(token, hidden=luck.random() < 0.2) for token in tokens(board, places))
        for record in (board, *cast, *hidden):
            draft.put(record)
    rolling, history = Rolling(campaign, generator(seed)), []

    def play(procedure):
        before, last = snapshot(campaign), campaign.undo_step()
        rolling.play(procedure)
        assert rolling.pending is None
        if campaign.undo_step() != last:
            history.append(before)
        assert all(min(row.points or (0,)) >= 0 for row in view_of(campaign).rows)
        own = [weapon for sheet in campaign.records(Investigator).values() for weapon in sheet.weapons]
        assert all(0 <= weapon.cartridges <= weapon.capacity for weapon in own)
        assert all(board.holds(token.cell) for token in campaign.records(Token).values())

    play(
        Begin(
            map=board.id,
            sides={one.id: "allies" if one.role == "player" else "enemies" for one in cast},
            waiver="",
        )
    )
    for _ in range(STEPS):
        play(any_step(luck, campaign, board))
    # From wherever that has led, Enter alone reaches the next round.
    stuck_in = view_of(campaign).round
    for _ in range(LONGEST_ROUND):
        if view_of(campaign).round == stuck_in:
            play(view_of(campaign).next.procedure)
    assert view_of(campaign).round == stuck_in + 1

    for logged in campaign.log.newest(1000):
        entry = logged.entry
        assert_worded(entry.title, *entry.notes, *(note for roll in entry.rolls for note in roll.notes))
    for before in reversed(history):
        campaign.undo()
        assert snapshot(campaign) == before
