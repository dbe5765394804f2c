"""The names that a line of the tray may use."""

from collections.abc import Iterator

from takuban.common.facts import Names, verbatim
from takuban.common.text import fold
from takuban.dice.cursor import Term
from takuban.dice.expressions import Number
from takuban.rules.engine import Rollable
from takuban.rules.pool.ledger import account_label, account_of, balance_of
from takuban.rules.pool.names import (
    DERIVED_NAMES,
    MAXIMUM_NAMES,
    SPECIALTY,
    gauge_under,
    identify,
    keys_by_label,
    label_of,
    maximum_named,
    name_of,
)
from takuban.rules.pool.settings import ATTRIBUTES, SKILLS, SPECIALTY_DICE
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.pool.values import current_of, value_of
from takuban.rules.ruleset import Ruleset

SPECIALTY_KEY = "specialty"


class PoolVocabulary:
    def __init__(self, rules: Ruleset, character: Reincarnator | None) -> None:
        self._rules = rules
        self._character = character
        added = [key for key in (character.skills if character else ()) if key not in rules[SKILLS]]
        self._own = {fold(label): key for key in added for label in (key, *name_of(rules, key).spellings())}
        self._named = [one.name for one in (character.specialties if character else ()) if one.name]
        self._specialties = {fold(name): verbatim(name) for name in self._named} | dict.fromkeys(
            map(fold, SPECIALTY.spellings()), SPECIALTY.fact()
        )
        labels = (*self._own, *self._specialties, *rules.derived(keys_by_label))
        self.digit_led = any(label[:1].isdigit() for label in labels)

    def find(self, label: str) -> Term | None:
        key = self._own.get(fold(label)) or identify(self._rules, label)
        if key and ":" in key:
            key = self._own.get(fold(key))
        if key is None and (account := account_of(label)):
            left = Number(balance_of(self._character, account)) if self._character else None
            return Term(account, account_label(account), left)
        if key is None and (top := maximum_named(label)):
            sheet = self._character
            whole = Number(value_of(self._rules, sheet, gauge_under(top))) if sheet else None
            return Term(top, MAXIMUM_NAMES[top].fact(), whole)
        if key is None:
            specialty = self._specialties.get(fold(label))
            return Term(SPECIALTY_KEY, specialty, Number(self._rules[SPECIALTY_DICE])) if specialty else None
        value = self._value(key)
        return Term(key, label_of(self._rules, key), None if value is None else Number(value))

    def labels(self) -> Iterator[str]:
        for rollable in self.rollables():
            yield from (*rollable.names.spellings(), *rollable.aliases)

    def rollables(self) -> list[Rollable]:
        rows = self._rules[ATTRIBUTES] | self._rules[SKILLS]
        keys = dict.fromkeys([*rows, *self._own.values(), *DERIVED_NAMES])
        specialties = (SPECIALTY, *(Names(en=name) for name in self._named))
        return [
            *(
                Rollable(
                    name_of(self._rules, key), rows[key].aliases if key in rows else (), self._value(key)
                )
                for key in keys
            ),
            *(Rollable(names, (), None) for names in specialties),
        ]

    def _value(self, key: str) -> int | None:
        return None if self._character is None else current_of(self._rules, self._character, key)
