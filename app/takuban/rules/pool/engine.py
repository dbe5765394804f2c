"""The D10 pool game behind the engine interface."""

from typing import Any

from msgspec.structs import replace

from takuban.common.messages import N_, Refusal
from takuban.dice.arithmetic import has_dice
from takuban.dice.commands import Command
from takuban.dice.cursor import Cursor
from takuban.dice.expressions import Expression
from takuban.rules.engine import Engine, Finding, Gauge, Hint, Rollable
from takuban.rules.pool import forms, settings, sheet
from takuban.rules.pool.sheet import GAUGE_NAMES, PoolVocabulary, Reincarnator
from takuban.rules.ruleset import Ruleset
from takuban.rules.shared_settings import DICE_GROUP, TIME_GROUP

_TONES = {"hp": "health", "willpower": "mind"}


class PoolEngine(Engine[Reincarnator]):
    id = "pool"
    character_type = Reincarnator
    groups = (settings.POOLS_GROUP, settings.SHEET_GROUP, TIME_GROUP, DICE_GROUP)
    own_forms = forms.OWN_FORMS
    open_forms = forms.OPEN_FORMS
    hints = (Hint(".ww", N_("Roll a pool: .ww7, .ww7a9, .ww7>=3")), Hint(":HP-", N_("Change health")))
    dice = (4, 6, 8, 10, 20, 100)
    referee = N_("ST")
    players_title = N_("Player characters")

    def check_rules(self, rules: Ruleset) -> None:
        if tuple(rules[settings.ATTRIBUTES]) != settings.ATTRIBUTE_IDS:
            raise Refusal(
                "{key} must have exactly these rows: {ids}.",
                key=settings.ATTRIBUTES.key,
                ids=settings.ATTRIBUTE_IDS,
            )

    def vocabulary(self, rules: Ruleset, character: Reincarnator | None) -> PoolVocabulary:
        return PoolVocabulary(rules, character)

    def rollables(self, rules: Ruleset, character: Reincarnator | None) -> list[Rollable]:
        return self.vocabulary(rules, character).rollables()

    def read_named(self, cursor: Cursor, expression: Expression) -> Command | None:
        # "敏捷+沉着+1D10" is a sum, such as an initiative roll.
        return None if has_dice(expression) else forms.read_named(cursor, expression)

    def gauges(self, rules: Ruleset, character: Reincarnator) -> tuple[Gauge, ...]:
        return tuple(
            Gauge(
                key,
                names.fact(),
                sheet.current_of(rules, character, key),
                sheet.maximum_of(rules, character, key),
                _TONES[key],
            )
            for key, names in GAUGE_NAMES.items()
        )

    def with_gauge(self, rules: Ruleset, character: Reincarnator, key: str, value: int) -> Reincarnator:
        others = {other: current for other, current in character.current.items() if other != key}
        full = value >= sheet.maximum_of(rules, character, key)
        return replace(character, current=others if full else others | {key: max(value, 0)})

    def audit(self, rules: Ruleset, character: Reincarnator) -> list[Finding]:
        return []

    def summary(self, rules: Ruleset, character: Reincarnator) -> dict[str, Any]:
        return {
            "characteristics": {
                key: sheet.rank_of(rules, character, key) for key in rules[settings.ATTRIBUTES]
            },
            **{gauge.key: gauge.value for gauge in self.gauges(rules, character)},
            **{f"max_{gauge.key}": gauge.maximum for gauge in self.gauges(rules, character)},
            "skills": {
                key: sheet.rank_of(rules, character, key) for key in sheet.skill_ids(rules, character)
            },
        }


POOL = PoolEngine()
