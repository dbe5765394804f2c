"""Help and hindrance that wait on a character for their next check."""

from takuban.common.facts import Fact, fact
from takuban.dice.expressions import Chain, Expression, Number, Step, Value
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.conditions import with_condition, without
from takuban.rules.records import Condition
from takuban.rules.tray import Turn

_HELP, _HINDRANCE = "help", "hindrance"


def influenced(target: Investigator, amount: int, source: Fact) -> Investigator:
    """Only the largest help and the largest hindrance count."""
    key = _HELP if amount > 0 else _HINDRANCE
    if not amount or any(one.key == key and abs(one.amount) >= abs(amount) for one in target.conditions):
        return target
    return with_condition(target, Condition(key=key, label=label_of(amount), detail=source, amount=amount))


def label_of(amount: int) -> Fact:
    return fact("act.helped", amount=amount) if amount >= 0 else fact("act.hindered", amount=-amount)


def _waiting(turn: Turn) -> list[Condition]:
    character = turn.character
    return [one for one in character.conditions if one.key in (_HELP, _HINDRANCE)] if character else []


def influenced_chance(turn: Turn, chance: Expression) -> Expression:
    """They come last, after any doubling."""
    steps = tuple(
        Step("+", Value(one.key, fact("act.help"), Number(one.amount)))
        if one.amount > 0
        else Step("-", Value(one.key, fact("act.hindrance"), Number(-one.amount)))
        for one in _waiting(turn)
    )
    return Chain(chance, steps) if steps else chance


def spend_influence(turn: Turn) -> tuple[Fact, ...]:
    """Use up whatever waited for this check, and return a note of each."""
    waiting = _waiting(turn)
    if waiting:
        turn.draft.put(without(turn.needs_character(), _HELP, _HINDRANCE))
    return tuple(fact("about", name=one.label, what=one.detail or "") for one in waiting)
