"""The D10 pool game behind the engine interface."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from msgspec.structs import replace

from takuban.common.facts import Fact, Part, fact, joined, verbatim
from takuban.common.messages import N_, Message, Refusal
from takuban.common.text import whole_number
from takuban.dice.arithmetic import has_dice
from takuban.dice.commands import Command
from takuban.dice.cursor import Cursor
from takuban.dice.expressions import Expression
from takuban.rules.conditions import Status, report, stored_statuses
from takuban.rules.countdown import Elapsed
from takuban.rules.draft import Draft
from takuban.rules.engine import Dial, Engine, Finding, Gauge, Hint, Rollable
from takuban.rules.fights.combat import Combat
from takuban.rules.fights.procedures import FIGHT_PROCEDURES
from takuban.rules.pool import attacks, audit, creation, forms, health, ledger, settings, willpower
from takuban.rules.pool.combat_settings import COMBAT_GROUP
from takuban.rules.pool.creation_settings import CREATION_GROUP
from takuban.rules.pool.keys import KEYS
from takuban.rules.pool.motive_settings import FEWEST_TRAITS, MOST_TRAITS, WILLPOWER_GROUP
from takuban.rules.pool.names import (
    DERIVED_NAMES,
    GAUGE_NAMES,
    MAXIMUM_NAMES,
    gauge_under,
    label_of,
    skill_ids,
)
from takuban.rules.pool.opposed import Opposed
from takuban.rules.pool.sheet import KINDS, LARGEST_AMOUNT, LARGEST_PRICE, LARGEST_RANK, Reincarnator, Wounds
from takuban.rules.pool.values import current_of, unmodified_of, value_of, with_rank, with_stated
from takuban.rules.pool.vocabulary import SPECIALTY_KEY, PoolVocabulary
from takuban.rules.pool.words import OWN_WORDS
from takuban.rules.ruleset import Ruleset
from takuban.rules.scenarios import Scenario, cast_of
from takuban.rules.shared_settings import DICE_GROUP, ROUND_SECONDS, TIME_GROUP

_TONES = {"hp": "health", "willpower": "mind"}


class PoolEngine(Engine[Reincarnator]):
    id = "pool"
    character_type = Reincarnator
    attributes = settings.ATTRIBUTE_IDS
    groups = (
        *(settings.POOLS_GROUP, settings.SHEET_GROUP, CREATION_GROUP, WILLPOWER_GROUP, COMBAT_GROUP),
        *(TIME_GROUP, DICE_GROUP),
    )
    procedures = (
        *(Opposed, willpower.ShowMotive, willpower.NewScene),
        *(health.Hurt, health.SetWounds, health.Treat, health.HoldOn),
        *FIGHT_PROCEDURES,
    )
    own_forms = forms.OWN_FORMS
    open_forms = forms.OPEN_FORMS
    hints = (
        Hint(".ww", N_("Roll a pool: .ww7, .ww7a9, .ww7>=3")),
        Hint(".ri", N_("Roll initiative")),
        Hint(":HP-", N_("Take damage: :HP-2B 1L")),
    )
    dice = (6, 10, 100)
    keys = KEYS
    own_words = OWN_WORDS
    referee = N_("ST")
    players_title = N_("Player characters")

    def check_rules(self, rules: Ruleset) -> None:
        if tuple(rules[settings.ATTRIBUTES]) != settings.ATTRIBUTE_IDS:
            raise Refusal(
                "{key} must have exactly these rows: {ids}.",
                key=settings.ATTRIBUTES.key,
                ids=settings.ATTRIBUTE_IDS,
            )
        if any(whole_number(rank) is None for rank in rules[settings.BONUS_RANKS]):
            raise Refusal("{key} must list whole numbers.", key=settings.BONUS_RANKS.key)
        if rules[FEWEST_TRAITS] > rules[MOST_TRAITS]:
            raise Refusal("{low} cannot be more than {high}.", low=FEWEST_TRAITS.key, high=MOST_TRAITS.key)

    def unplayed(self, rules: Ruleset, character: Reincarnator) -> Reincarnator:
        energies = tuple(replace(one, spent=0) for one in character.energies)
        return replace(
            character, wounds=Wounds(), treated=False, willpower_spent=0, shown={}, energies=energies
        )

    def stat_lines(self, rules: Ruleset, npc: Reincarnator) -> list[tuple[Fact, tuple[Part, ...]]]:
        def listed(keys: Iterable[str]) -> tuple[Part, ...]:
            return tuple(joined((label_of(rules, key), f" {value_of(rules, npc, key)}")) for key in keys)

        weapons = tuple(
            fact("pool.leading_to", what=attacks.weapon_name(rules, one), outcome=attacks.damage_of(one))
            for one in npc.weapons
        )
        lines = [
            (fact("pool.attributes"), listed(rules[settings.ATTRIBUTES])),
            (fact("field.derived"), listed(DERIVED_NAMES)),
            (fact("pool.skills"), listed(key for key in skill_ids(rules, npc) if npc.skills.get(key))),
            (fact("pool.weapons"), weapons),
        ]
        return [line for line in lines if line[1]]

    def vocabulary(self, rules: Ruleset, character: Reincarnator | None) -> PoolVocabulary:
        return PoolVocabulary(rules, character)

    def rollables(self, rules: Ruleset, character: Reincarnator | None) -> list[Rollable]:
        return self.vocabulary(rules, character).rollables()

    def read_named(self, cursor: Cursor, expression: Expression) -> Command | None:
        # "敏捷+沉着+1D10" is a sum, such as an initiative roll.
        return None if has_dice(expression) else forms.read_named(cursor, expression)

    def gauges(self, rules: Ruleset, character: Reincarnator) -> tuple[Gauge, ...]:
        wounds = health.notation(character.wounds)
        return tuple(
            Gauge(
                key,
                names.fact(),
                current_of(rules, character, key),
                value_of(rules, character, key),
                _TONES[key],
                remark=verbatim(wounds) if key == "hp" and wounds else None,
            )
            for key, names in GAUGE_NAMES.items()
        )

    def with_gauge(self, rules: Ruleset, character: Reincarnator, key: str, value: int) -> Reincarnator:
        return (health.with_intact if key == "hp" else willpower.with_willpower)(rules, character, value)

    def dial(self, rules: Ruleset, character: Reincarnator, key: str) -> Dial[Reincarnator] | None:
        if key == SPECIALTY_KEY:
            return None
        if ledger.is_account(key) and key not in rules[settings.SKILLS]:
            return Dial(
                ledger.balance_of(character, key),
                lambda value: ledger.with_balances(character, {key: value}),
                LARGEST_PRICE,
                -LARGEST_PRICE,
            )
        key = gauge_under(key) if key in MAXIMUM_NAMES else key
        value = unmodified_of(rules, character, key)
        if key in DERIVED_NAMES:
            lowest = -LARGEST_AMOUNT if key == "initiative" else 0
            return Dial(value, partial(with_stated, rules, character, key), LARGEST_AMOUNT, lowest)
        return Dial(value, partial(with_rank, rules, character, key), LARGEST_RANK)

    def statuses(self, rules: Ruleset, character: Reincarnator) -> tuple[Status, ...]:
        return (*health.states(rules, character), *stored_statuses(character))

    def after_time(
        self, rules: Ruleset, character: Reincarnator, elapsed: Elapsed
    ) -> tuple[Reincarnator, list[Fact]]:
        after, news = super().after_time(rules, character, elapsed)
        after = health.bled(rules, after, elapsed.seconds // rules[ROUND_SECONDS])
        if after.wounds != character.wounds:
            outcome = health.boxes_now(rules, after)
            news.append(fact("pool.leading_to", what=fact(health.BLEEDING_OUT), outcome=outcome))
        return after, news + health.new_states(rules, character, after)

    def combat(self, rules: Ruleset, mode: str | None) -> Combat:
        from takuban.rules.pool.combat import POOL_COMBAT

        return POOL_COMBAT

    def finish_scenario(self, draft: Draft, scenario: Scenario) -> None:
        """What they buy with a film's rewards must not be charged to the points of creation."""
        for sheet in cast_of(draft, scenario):
            if isinstance(sheet, Reincarnator) and sheet.founding is None:
                draft.put(replace(sheet, founding=sheet.build()))
                report(draft, sheet, fact("pool.founded"))

    def audit(self, rules: Ruleset, character: Reincarnator) -> list[Finding]:
        return audit.findings(rules, character)

    def is_being_made(self, character: Reincarnator) -> bool:
        return character.founding is None

    def loose_ends(self, rules: Ruleset, character: Reincarnator) -> list[Message]:
        left = creation.unspent(rules, character.build()) if self.is_being_made(character) else {}
        return [
            Message("{points}: {count} not yet spent.", points=fact(f"pool.{key}"), count=count)
            for key, count in left.items()
        ]

    def summary(self, rules: Ruleset, character: Reincarnator) -> dict[str, Any]:
        return {
            "characteristics": {key: value_of(rules, character, key) for key in rules[settings.ATTRIBUTES]},
            **{key: current_of(rules, character, key) for key in DERIVED_NAMES},
            **{f"max_{key}": value_of(rules, character, key) for key in GAUGE_NAMES},
            "wounds": {kind: character.wounds.of(kind) for kind in KINDS},
            "skills": {key: value_of(rules, character, key) for key in skill_ids(rules, character)},
        }


POOL = PoolEngine()
