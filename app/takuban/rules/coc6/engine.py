"""Call of Cthulhu behind the engine interface."""

from functools import partial
from typing import Any, Literal

from msgspec.structs import replace

from takuban.common.facts import Fact, Part, verbatim
from takuban.common.messages import N_, Message, Refusal
from takuban.dice.commands import Command
from takuban.dice.cursor import Cursor
from takuban.dice.expressions import Expression
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.coc6 import (
    audit,
    check_settings,
    creation_settings,
    derived,
    forms,
    npcs,
    sheet_settings,
    skills,
    statuses,
)
from takuban.rules.coc6.aid import healing, interference, psychology, wounds
from takuban.rules.coc6.aid import settings as aid_settings
from takuban.rules.coc6.characteristics import with_characteristic
from takuban.rules.coc6.combat import settings as combat_settings
from takuban.rules.coc6.combat.point_settings import POINTS_GROUP
from takuban.rules.coc6.creation import RollCharacteristics, RollWealth, loose_ends
from takuban.rules.coc6.growth import parts
from takuban.rules.coc6.growth.between import GrowBetween
from takuban.rules.coc6.growth.command import GROWTH_FORMS
from takuban.rules.coc6.growth.ending import AwardMythos, Rest, RewardSan, RollMarks
from takuban.rules.coc6.growth.settings import GROWTH_GROUPS
from takuban.rules.coc6.growth.university import RollYears, Study
from takuban.rules.coc6.investigator import CHARACTERISTICS, LARGEST_VALUE, Investigator
from takuban.rules.coc6.magic import UseMagic
from takuban.rules.coc6.occupation_settings import OCCUPATIONS_GROUP
from takuban.rules.coc6.sanity import care, tally
from takuban.rules.coc6.sanity import forms as sanity_forms
from takuban.rules.coc6.sanity import settings as sanity_settings
from takuban.rules.coc6.stat_lines import stat_lines
from takuban.rules.coc6.vocabulary import InvestigatorVocabulary, is_skill
from takuban.rules.coc6.weapon_settings import WEAPONS_GROUP
from takuban.rules.coc6.weapons import RollAttack, RollDamage
from takuban.rules.conditions import Status
from takuban.rules.countdown import Countdown, Elapsed
from takuban.rules.draft import Draft
from takuban.rules.engine import Dial, Engine, Finding, Gauge, Hint, Rollable, Unchecked
from takuban.rules.fights.combat import Combat
from takuban.rules.fights.procedures import FIGHT_PROCEDURES
from takuban.rules.ruleset import Ruleset
from takuban.rules.scenarios import Scenario
from takuban.rules.shared_settings import DICE_GROUP, TIME_GROUP
from takuban.rules.tray import Turn


class Coc6(Engine[Investigator]):
    id = "coc6"
    character_type = Investigator
    attributes = CHARACTERISTICS
    groups = (
        check_settings.CHECKS_GROUP,
        *sanity_settings.GROUPS,
        *aid_settings.GROUPS,
        *combat_settings.GROUPS,
        POINTS_GROUP,
        creation_settings.CHARACTERISTICS_GROUP,
        creation_settings.AGE_GROUP,
        creation_settings.WEALTH_GROUP,
        sheet_settings.DERIVED_GROUP,
        creation_settings.POINTS_GROUP,
        sheet_settings.SKILLS_GROUP,
        OCCUPATIONS_GROUP,
        WEAPONS_GROUP,
        TIME_GROUP,
        *GROWTH_GROUPS,
        DICE_GROUP,
    )
    procedures = (
        RollCharacteristics,
        RollWealth,
        npcs.RollNpc,
        RollAttack,
        RollDamage,
        UseMagic,
        *care.PROCEDURES,
        healing.Damage,
        healing.Heal,
        interference.Interfere,
        psychology.ReadSomeone,
        psychology.AnswerReading,
        RollMarks,
        AwardMythos,
        RewardSan,
        Rest,
        GrowBetween,
        RollYears,
        Study,
        *FIGHT_PROCEDURES,
    )
    own_forms = (*forms.OWN_FORMS, *GROWTH_FORMS, *sanity_forms.FORMS)
    open_forms = forms.OPEN_FORMS
    hints = (
        Hint("CCB<=", N_("Check, with 5% criticals and fumbles")),
        Hint("CC<=", N_("Check, with 1% criticals and fumbles")),
        Hint("RESB(", N_("Resistance roll, 5%: RESB(12-10)")),
        Hint("RES(", N_("Resistance roll, 1%: RES(12-10)")),
        Hint("CBRB(", N_("Combined roll, 5%: CBRB(70,30)")),
        Hint("CBR(", N_("Combined roll, 1%: CBR(70,30)")),
        Hint(".ra ", N_("Check a skill")),
        *sanity_forms.HINTS,
        Hint(".en ", N_("Growth roll for a skill")),
        Hint(":HP-", N_("Change HP")),
        Hint(":MP-", N_("Change MP")),
        Hint(":SAN-", N_("Change SAN")),
    )
    idioms = sanity_forms.IDIOMS
    dice = (3, 4, 6, 8, 10, 20, 100)
    modifier_step = 10
    referee = N_("KP")
    players_title = N_("Investigators")

    def check_rules(self, rules: Ruleset) -> None:
        for critical, fumble in (
            (check_settings.CRITICAL_MAX, check_settings.FUMBLE_MIN),
            (check_settings.COMBAT_CRITICAL_MAX, check_settings.COMBAT_FUMBLE_MIN),
        ):
            if rules[critical] >= rules[fumble]:
                raise Refusal(
                    "{key} is {value}, but must be below {other}, which is {limit}.",
                    key=critical.key,
                    value=rules[critical],
                    other=fumble.key,
                    limit=rules[fumble],
                )

    def new_character(self, role: Literal["player", "npc"]) -> Investigator:
        return Investigator(role=role, creation_step="roll" if role == "player" else None)

    def unplayed(self, rules: Ruleset, character: Investigator) -> Investigator:
        return npcs.unplayed(rules, character)

    def rolled_afresh(
        self, rules: Ruleset, npc: Investigator, dice: Dice
    ) -> tuple[Investigator, Roll | None]:
        return npcs.rolled(npc, npcs.dice_of(npc.creature), dice)

    def stat_lines(self, rules: Ruleset, npc: Investigator) -> list[tuple[Fact, tuple[Part, ...]]]:
        return stat_lines(rules, npc)

    def vocabulary(self, rules: Ruleset, character: Investigator | None) -> InvestigatorVocabulary:
        return InvestigatorVocabulary(rules, character)

    def rollables(self, rules: Ruleset, character: Investigator | None) -> list[Rollable]:
        return self.vocabulary(rules, character).rollables()

    def read_named(self, cursor: Cursor, expression: Expression) -> Command | None:
        return forms.read_named(cursor, expression)

    def with_comment(self, command: Command, comment: str, turn: Turn) -> Command:
        investigator = turn.draft.find(Investigator, turn.actor)
        return forms.with_comment(command, comment, self.vocabulary(turn.rules, investigator))

    def gauges(self, rules: Ruleset, character: Investigator) -> tuple[Gauge, ...]:
        hp, max_hp = derived.current_hp(rules, character), derived.derived(rules, character, "max_hp")
        mp, max_mp = derived.current_mp(rules, character), derived.derived(rules, character, "max_mp")
        san, max_san = derived.current_san(rules, character), derived.max_san(rules, character)
        player = character.role == "player"
        outlook = tally.outlook(rules, character) if player else None
        return (
            Gauge("hp", verbatim("HP"), hp, max_hp, "health"),
            Gauge("mp", verbatim("MP"), mp, max_mp, "magic", in_roster=False),
            Gauge("san", verbatim("SAN"), san, max_san, "mind", in_roster=player, remark=outlook),
        )

    def with_gauge(self, rules: Ruleset, character: Investigator, key: str, value: int) -> Investigator:
        if key == "san":
            return tally.with_san(rules, character, value)
        return (
            wounds.with_hp(rules, character, value) if key == "hp" else replace(character, mp=max(value, 0))
        )

    def with_gauge_moved(self, rules: Ruleset, character: Investigator, key: str, value: int) -> Investigator:
        return self.with_gauge(
            rules, tally.in_play(rules, character) if key == "san" else character, key, value
        )

    def dial(self, rules: Ruleset, character: Investigator, key: str) -> Dial[Investigator] | None:
        if key in CHARACTERISTICS:
            setting = partial(with_characteristic, character, key)
            return Dial(character.characteristics.get(key), setting, LARGEST_VALUE)
        if key in derived.ROLLED:
            setting = partial(derived.with_override, rules, character, key)
            return Dial(derived.derived(rules, character, key), setting, LARGEST_VALUE)
        if is_skill(key):
            setting = partial(skills.with_total, rules, character, key)
            return Dial(skills.total_of(rules, character, key), setting, LARGEST_VALUE)
        return None

    def statuses(self, rules: Ruleset, character: Investigator) -> tuple[Status, ...]:
        return statuses.statuses(rules, character)

    def after_time(
        self, rules: Ruleset, character: Investigator, elapsed: Elapsed
    ) -> tuple[Investigator, list[Fact]]:
        return statuses.after_time(rules, character, elapsed)

    def with_time_left(
        self, rules: Ruleset, character: Investigator, key: str, left: Countdown | None
    ) -> Investigator:
        return statuses.with_time_left(character, key, left)

    def combat(self, rules: Ruleset, mode: str | None) -> Combat | None:
        from takuban.rules.coc6.combat.modes import MODES

        return MODES.get(mode or rules[combat_settings.MODE])

    def join_scenario(self, draft: Draft, character: Investigator) -> None:
        parts.join(draft, character)

    def finish_scenario(self, draft: Draft, scenario: Scenario) -> None:
        parts.finish(draft, scenario)

    def audit(self, rules: Ruleset, character: Investigator) -> list[Finding]:
        return audit.findings(rules, character)

    def unchecked(self, rules: Ruleset, character: Investigator) -> list[Unchecked]:
        return audit.unchecked(rules, character)

    def is_being_made(self, character: Investigator) -> bool:
        return character.creation_step is not None

    def loose_ends(self, rules: Ruleset, character: Investigator) -> list[Message]:
        return list(loose_ends(rules, character))

    def summary(self, rules: Ruleset, character: Investigator) -> dict[str, Any]:
        own = character.characteristics
        return {
            "characteristics": {name: own[name] for name in CHARACTERISTICS if name in own},
            **{gauge.key: gauge.value for gauge in self.gauges(rules, character)},
            **{f"max_{gauge.key}": gauge.maximum for gauge in self.gauges(rules, character)},
            **{key: derived.derived(rules, character, key) for key in derived.ROLLED},
            "damage_bonus": derived.damage_bonus(rules, character),
            "points": {
                "occupation": skills.occupation_budget(rules, character).allowed,
                "interest": skills.interest_budget(rules, character).allowed,
            },
            "skills": {
                key: skills.total_of(rules, character, key) for key in skills.skill_ids(rules, character)
            },
        }


COC6 = Coc6()
