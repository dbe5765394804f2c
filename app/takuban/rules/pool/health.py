"""Health boxes: damage of three kinds, falling unconscious, bleeding out and holding on."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import cast

from msgspec.structs import replace

from takuban.common.facts import Fact, fact, joined
from takuban.common.messages import Refusal
from takuban.common.text import fold
from takuban.dice.source import Dice
from takuban.rules.cast import name_of
from takuban.rules.clock import countdown_of
from takuban.rules.conditions import Status, report, with_condition
from takuban.rules.draft import Draft, Procedure
from takuban.rules.pool.combat_settings import BLEEDING, HOLD_ON_ROUNDS, PLAIN_DAMAGE
from takuban.rules.pool.names import KIND_NAMES
from takuban.rules.pool.sheet import KINDS, LARGEST_AMOUNT, Kind, Reincarnator, Wounds
from takuban.rules.pool.values import intact_of, value_of
from takuban.rules.pool.willpower import spend
from takuban.rules.records import Condition
from takuban.rules.ruleset import Ruleset

DEAD, UNCONSCIOUS, BLEEDING_OUT, HOLDING_ON = (
    "pool.dead",
    "pool.unconscious",
    "pool.bleeding",
    "pool.holding_on",
)

_KIND_WORDS = {
    fold(word): kind for kind, names in KIND_NAMES.items() for word in (kind[0], *names.spellings())
}
KIND_WORD = "|".join(sorted(_KIND_WORDS, key=len, reverse=True))
_AMOUNT = re.compile(rf"([0-9]{{1,4}})(?![0-9]) ?({KIND_WORD})?[ +,、]*")


def wounded(wounds: Wounds, boxes: int, damage: Wounds) -> Wounds:
    """The boxes after damage, which is taken a point at a time, mildest kind first."""
    counts = {kind: wounds.of(kind) for kind in KINDS}
    for kind in KINDS:
        for _ in range(damage.of(kind)):
            if sum(counts.values()) < boxes:
                counts[kind] += 1
            elif counts["bashing"]:
                counts["bashing"] -= 1
                counts["aggravated" if kind == "aggravated" else "lethal"] += 1
            elif counts["lethal"]:
                counts["lethal"] -= 1
                counts["aggravated"] += 1
    return Wounds(*counts.values())


def only(kind: Kind, amount: int) -> Wounds:
    return Wounds(**{kind: min(amount, LARGEST_AMOUNT)})


def hurt(rules: Ruleset, character: Reincarnator, damage: Wounds) -> Reincarnator:
    wounds = wounded(character.wounds, value_of(rules, character, "hp"), damage)
    return replace(character, wounds=wounds, treated=False) if damage.total else character


def with_intact(rules: Ruleset, character: Reincarnator, intact: int) -> Reincarnator:
    """Fewer is damage of the ruleset's plain kind. More heals the mildest boxes."""
    change = intact - intact_of(rules, character)
    if change <= 0:
        return hurt(rules, character, only(cast(Kind, rules[PLAIN_DAMAGE]), -change))
    healing = character.wounds.total - (value_of(rules, character, "hp") - intact)
    counts = []
    for kind in KINDS:
        counts.append(max(character.wounds.of(kind) - healing, 0))
        healing = max(healing - character.wounds.of(kind), 0)
    return replace(character, wounds=Wounds(*counts))


def is_dead(rules: Ruleset, character: Reincarnator) -> bool:
    return character.wounds.aggravated >= max(value_of(rules, character, "hp"), 1)


def is_unconscious(rules: Ruleset, character: Reincarnator) -> bool:
    holding_on = any(one.key == HOLDING_ON for one in character.conditions)
    return intact_of(rules, character) == 0 and not holding_on


def is_bleeding(rules: Ruleset, character: Reincarnator) -> bool:
    open_wound = character.wounds.aggravated > 0 and not character.treated and rules[BLEEDING] > 0
    return open_wound and intact_of(rules, character) == 0 and not is_dead(rules, character)


def states(rules: Ruleset, character: Reincarnator) -> list[Status]:
    """What follows from the boxes."""
    if intact_of(rules, character):
        return []
    keys = [DEAD] if is_dead(rules, character) else [UNCONSCIOUS] if is_unconscious(rules, character) else []
    if is_bleeding(rules, character):
        keys.append(BLEEDING_OUT)
    return [Status(key=key, badge=fact(key), grave=True, endable=False) for key in keys]


def bled(rules: Ruleset, character: Reincarnator, rounds: int) -> Reincarnator:
    if not is_bleeding(rules, character):
        return character
    wounds, boxes = character.wounds, rounds * rules[BLEEDING]
    lethal = min(boxes, wounds.lethal)
    bashing = min(boxes - lethal, wounds.bashing)
    worse = Wounds(wounds.bashing - bashing, wounds.lethal - lethal, wounds.aggravated + lethal + bashing)
    return replace(character, wounds=worse)


def notation(wounds: Wounds) -> str:
    """As players write it: "3B 4L"."""
    return " ".join(f"{wounds.of(kind)}{kind[0].upper()}" for kind in KINDS if wounds.of(kind))


def worded(damage: Wounds) -> tuple[Fact, ...]:
    return tuple(
        fact("pool.damage", count=damage.of(kind), kind=KIND_NAMES[kind].fact())
        for kind in KINDS
        if damage.of(kind)
    )


def boxes_now(rules: Ruleset, character: Reincarnator) -> Fact:
    intact = fact("pool.intact", count=intact_of(rules, character))
    return joined((intact, f" · {notation(character.wounds)}")) if character.wounds.total else intact


def new_states(rules: Ruleset, before: Reincarnator, after: Reincarnator) -> list[Fact]:
    earlier = states(rules, before)
    return [status.badge for status in states(rules, after) if status not in earlier]


def read_damage(rules: Ruleset, text: str) -> Wounds:
    """`3`, `3L` or `2B 1A`."""
    plain = " ".join(map(fold, text.split()))
    counts, at = dict.fromkeys(KINDS, 0), 0
    while amount := _AMOUNT.match(plain, at):
        counts[_KIND_WORDS[amount[2]] if amount[2] else cast(Kind, rules[PLAIN_DAMAGE])] += int(amount[1])
        at = amount.end()
    if at < len(plain) or not 0 < sum(counts.values()) <= LARGEST_AMOUNT:
        raise Refusal("Write damage as 3B, 2L or 1A, or several together, not “{text}”.", text=text)
    return Wounds(*counts.values())


def with_kinds(amounts: Iterable[tuple[str, str]]) -> Wounds:
    """Of numbers, each with a `KIND_WORD`."""
    counts: Counter[str] = Counter()
    for number, word in amounts:
        counts[_KIND_WORDS[word]] += int(number)
    return Wounds(*(min(counts[kind], LARGEST_AMOUNT) for kind in KINDS))


def hold_on(draft: Draft, character: Reincarnator) -> Fact:
    """Spend a willpower to stay awake, and say so."""
    rules = draft.rules
    if is_dead(rules, character) or not is_unconscious(rules, character):
        raise Refusal("Only an unconscious character can hold on.")
    left = countdown_of(rules, rules[HOLD_ON_ROUNDS], "rounds")
    awake = Condition(key=HOLDING_ON, label=fact(HOLDING_ON), left=left)
    draft.put(with_condition(spend(rules, character), awake))
    return fact("pool.holds_on")


def _report_boxes(draft: Draft, before: Reincarnator, after: Reincarnator, what: tuple[Fact, ...]) -> None:
    draft.put(after)
    outcome = (boxes_now(draft.rules, after), *new_states(draft.rules, before, after))
    report(draft, after, fact("pool.leading_to", what=what, outcome=outcome))


class Hurt(Procedure, frozen=True, kw_only=True, tag="pool.hurt"):
    targets: tuple[str, ...]
    damage: Wounds

    def run(self, draft: Draft, dice: Dice) -> Fact:
        for target in self.targets:
            character = draft.get(Reincarnator, target)
            _report_boxes(draft, character, hurt(draft.rules, character, self.damage), worded(self.damage))
        return fact("pool.undo_wounds")


class SetWounds(Procedure, frozen=True, kw_only=True, tag="pool.set_wounds"):
    """Healing, or a correction by hand."""

    target: str
    kind: Kind
    count: int

    def run(self, draft: Draft, dice: Dice) -> Fact:
        character = draft.get(Reincarnator, self.target)
        before = character.wounds.of(self.kind)
        count = min(max(self.count, 0), before + intact_of(draft.rules, character))
        after = replace(character, wounds=replace(character.wounds, **{self.kind: count}))
        change = fact("changed", what=KIND_NAMES[self.kind].fact(), before=before, after=count)
        _report_boxes(draft, character, after, (change,))
        return fact("pool.undo_wounds")


class Treat(Procedure, frozen=True, kw_only=True, tag="pool.treat"):
    """Stop the bleeding, until the next wound."""

    target: str

    def run(self, draft: Draft, dice: Dice) -> Fact:
        character = draft.get(Reincarnator, self.target)
        draft.put(replace(character, treated=True))
        report(draft, character, fact("pool.treated"))
        return fact("about", name=name_of(character), what=fact("pool.treat"))


class HoldOn(Procedure, frozen=True, kw_only=True, tag="pool.hold_on"):
    target: str

    def run(self, draft: Draft, dice: Dice) -> Fact:
        character = draft.get(Reincarnator, self.target)
        report(draft, character, hold_on(draft, character))
        return fact("about", name=name_of(character), what=fact("pool.hold_on"))
