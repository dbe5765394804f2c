"""All that the rest of the app knows of a game. A new game implements this and a sheet page."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from msgspec import Struct

from takuban.common.facts import Fact, Names, Part, fact
from takuban.common.messages import Message
from takuban.dice.commands import Command
from takuban.dice.cursor import Cursor, Vocabulary
from takuban.dice.expressions import Expression
from takuban.dice.grammar import Form
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.conditions import Status, counted_down, retimed, stored_statuses
from takuban.rules.countdown import Countdown, Elapsed
from takuban.rules.draft import Draft, Procedure
from takuban.rules.map_settings import MAP_GROUP
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset
from takuban.rules.settings import Group, Setting
from takuban.rules.shared_settings import WRITTEN_GROUP

if TYPE_CHECKING:
    from takuban.rules.fights.combat import Combat
    from takuban.rules.scenarios import Scenario
    from takuban.rules.tray import Turn

C = TypeVar("C", bound=Character)


class Gauge(Struct, frozen=True):
    """A number that goes up and down in play. `tone` names its colour in the theme."""

    key: str
    label: Fact
    value: int | None
    maximum: int | None
    tone: str
    in_roster: bool = True
    # Worth knowing beside the number, such as where the next danger lies.
    remark: Fact | None = None


class Dial(Struct, Generic[C], frozen=True):
    """Any other number of a sheet that a command can set. `turn` gives the character with a new value."""

    value: int | None
    turn: Callable[[int], C]
    highest: int
    lowest: int = 0


class Finding(Struct, frozen=True):
    """A place where a sheet breaks the ruleset."""

    setting: str
    # What it is about on the sheet, such as "skill:dodge".
    field: str
    # Names the rule and its limit.
    message: Message
    # A few words to stand beside the field, and what they are said of: "Over the cap of 75", "Listen 80".
    badge: Fact
    subject: Fact
    # A waiver covers this value only.
    value: str = ""
    # Its waiver is logged for the referee alone.
    secret: bool = False

    def summary(self) -> Fact:
        return fact("finding", subject=self.subject, badge=self.badge)


class Unchecked(Struct, frozen=True):
    """Something that the audit cannot judge from the sheet. It accuses nobody."""

    field: str
    message: Message


Remarks = Iterator[Finding | Unchecked]


class Rollable(Struct, frozen=True):
    """A name that can be typed in the tray, for completion."""

    names: Names
    aliases: tuple[str, ...]
    value: int | None


class Hint(Struct, frozen=True):
    """A command for completion: the text to put in, and what it does."""

    text: str
    help: str


class Key(Struct, frozen=True):
    """A game's own button beside the tray's dice. `edit` gives the command line after a click."""

    name: str
    text: str
    help: str
    edit: Callable[[str], str]


class Engine(ABC, Generic[C]):
    id: str
    character_type: type[C]
    groups: tuple[Group, ...]
    # The keys of the values that every sheet starts from.
    attributes: tuple[str, ...]
    procedures: tuple[type[Procedure], ...] = ()
    # Commands that need this game's sheet, and commands that any campaign understands.
    own_forms: tuple[Form, ...] = ()
    open_forms: tuple[Form, ...] = ()
    hints: tuple[Hint, ...] = ()
    # How scenarios write a roll in prose, each with the template of its command.
    idioms: tuple[tuple[re.Pattern[str], str], ...] = ()
    # The sides of the tray's die buttons.
    dice: tuple[int, ...]
    keys: tuple[Key, ...] = ()
    # How far one click moves the tray's modifier.
    modifier_step: int = 1
    # What the game calls its referee and its players' characters, marked with `N_`.
    referee: str
    players_title: str
    # For a shared text that the game words differently, its own.
    own_words: Mapping[str, str] = {}

    @property
    def all_groups(self) -> tuple[Group, ...]:
        """The game's own, and those that every game has."""
        return (*self.groups, MAP_GROUP, WRITTEN_GROUP)

    @cached_property
    def settings(self) -> dict[str, Setting[Any]]:
        return {setting.key: setting for group in self.all_groups for setting in group.settings}

    @abstractmethod
    def check_rules(self, rules: Ruleset) -> None:
        """Refuse settings that are each in range but impossible together."""

    def new_character(self, role: Literal["player", "npc"]) -> C:
        return self.character_type(role=role)

    def unplayed(self, rules: Ruleset, character: C) -> C:
        """Whole and unharmed, as a template keeps an NPC."""
        for gauge in self.gauges(rules, character):
            if gauge.maximum is not None and gauge.value != gauge.maximum:
                character = self.with_gauge(rules, character, gauge.key, gauge.maximum)
        return character

    def rolled_afresh(self, rules: Ruleset, npc: C, dice: Dice) -> tuple[C, Roll | None]:
        """A copy of a template with whatever it gives as dice rolled, and that roll for the log."""
        return npc, None

    def stat_lines(self, rules: Ruleset, npc: C) -> list[tuple[Fact, tuple[Part, ...]]]:
        """A template at a glance: each line's title, and what it lists."""
        return [(gauge.label, (gauge.maximum,)) for gauge in self.gauges(rules, npc) if gauge.maximum]

    @abstractmethod
    def vocabulary(self, rules: Ruleset, character: C | None) -> Vocabulary: ...

    @abstractmethod
    def rollables(self, rules: Ruleset, character: C | None) -> list[Rollable]: ...

    @abstractmethod
    def read_named(self, cursor: Cursor, expression: Expression) -> Command | None:
        """The check that an expression led by a name stands for, or None if it is a plain sum."""

    def with_comment(self, command: Command, comment: str, turn: "Turn") -> Command:
        """The command as it counts when its comment names something on the sheet."""
        return command

    @abstractmethod
    def gauges(self, rules: Ruleset, character: C) -> tuple[Gauge, ...]:
        """The first is the one that a token shows."""

    @abstractmethod
    def with_gauge(self, rules: Ruleset, character: C, key: str, value: int) -> C:
        """The character with a gauge set, as near to `value` as the rules allow."""

    def with_gauge_moved(self, rules: Ruleset, character: C, key: str, value: int) -> C:
        """The same for a gain or a loss in play, which is never a mere correction."""
        return self.with_gauge(rules, character, key, value)

    @abstractmethod
    def dial(self, rules: Ruleset, character: C, key: str) -> Dial[C] | None:
        """For a key of the vocabulary that is no gauge. None if it is not a number of the sheet."""

    def statuses(self, rules: Ruleset, character: C) -> tuple[Status, ...]:
        """The stored conditions, and any that the game works out from the sheet."""
        return stored_statuses(character)

    def conditions(self, rules: Ruleset, character: C) -> tuple[Fact, ...]:
        """Short badges for the roster and the map."""
        return tuple(status.badge for status in self.statuses(rules, character))

    def after_time(self, rules: Ruleset, character: C, elapsed: Elapsed) -> tuple[C, list[Fact]]:
        """The character once this time has passed, and what is to be logged of it."""
        return counted_down(character, elapsed)

    def with_time_left(self, rules: Ruleset, character: C, key: str, left: Countdown | None) -> C:
        """The character with the status of this key retimed, or with no time left, ended."""
        return retimed(character, key, left)

    def combat(self, rules: Ruleset, mode: str | None) -> "Combat | None":
        """The way to fight of this mode, or with None, the one that the ruleset picks."""
        return None

    def join_scenario(self, draft: Draft, character: C) -> None:
        """A scenario begins for this character."""

    def finish_scenario(self, draft: Draft, scenario: "Scenario") -> None:
        """Write what the scenario leaves on its cast's sheets."""

    @abstractmethod
    def audit(self, rules: Ruleset, character: C) -> list[Finding]: ...

    def unchecked(self, rules: Ruleset, character: C) -> list[Unchecked]:
        return []

    def is_being_made(self, character: C) -> bool:
        return False

    def loose_ends(self, rules: Ruleset, character: C) -> list[Message]:
        """What a new sheet still lacks, though it breaks no rule."""
        return []

    @abstractmethod
    def summary(self, rules: Ruleset, character: C) -> dict[str, Any]:
        """The sheet's numbers, as `takuban sheet --json` gives them."""
