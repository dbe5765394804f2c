"""Playing a line of the dice tray under a ruleset, for one character or several."""

from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Fact, fact, verbatim
from takuban.common.messages import Refusal
from takuban.common.text import storable
from takuban.dice.arithmetic import check_dice
from takuban.dice.commands import Command, PlainCommand
from takuban.dice.cursor import Vocabulary
from takuban.dice.expressions import Rounding
from takuban.dice.grammar import Form, Grammar, Line, parse
from takuban.dice.odds import Odds
from takuban.dice.problems import Solver
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.bot_commands import LOOKALIKES, STRANGERS
from takuban.rules.draft import Draft, Procedure
from takuban.rules.engines import ENGINE_IDS, engine_named
from takuban.rules.records import Character, Entry
from takuban.rules.ruleset import Ruleset
from takuban.rules.shared_settings import ROUNDING


class Turn(Struct, frozen=True):
    """Who is rolling, in which game."""

    draft: Draft
    actor: str | None
    secret: bool = False

    @property
    def rules(self) -> Ruleset:
        return self.draft.rules

    @property
    def character(self) -> Character | None:
        return self.draft.find(Character, self.actor)

    def needs_character(self) -> Character:
        character = self.character
        if character is None:
            raise Refusal("This command needs a character. Choose one first.")
        return character


class GameCommand(Command, frozen=True):
    """A command that reads the ruleset or the sheet, or changes the sheet."""

    def title(self) -> Fact | None:
        """The card's heading, where there is a better one than the command as typed."""
        return None

    def always_secret(self, rules: Ruleset) -> bool:
        return False

    def play(self, turn: Turn, dice: Dice) -> Roll:
        raise NotImplementedError

    def odds(self, turn: Turn, solve: Solver) -> Odds | None:
        """None where it has none worth giving. Whatever may be slow goes through `solve`."""
        return None


def _forms(rules: Ruleset) -> tuple[Form, ...]:
    from takuban.rules.gauges import CHANGE_FORMS

    open_forms = [form for engine_id in ENGINE_IDS for form in engine_named(engine_id).open_forms]
    return (*LOOKALIKES, *rules.engine.own_forms, *open_forms, *CHANGE_FORMS, *STRANGERS)


def grammar_for(rules: Ruleset, vocabulary: Vocabulary) -> Grammar:
    return Grammar(
        rules.derived(_forms), vocabulary, rules.engine.read_named, cast(Rounding, rules[ROUNDING])
    )


def read_line(text: str, turn: Turn, modifier: int = 0) -> Line:
    """What `text` means for this roller, with the tray's modifier where it applies."""
    rules, engine = turn.rules, turn.rules.engine
    line = parse(text, grammar_for(rules, engine.vocabulary(rules, turn.character)))
    command = engine.with_comment(line.command, line.comment, turn) if line.comment else line.command
    if modifier and (modified := command.modified(modifier)):
        check_dice(modified.dice_count() * line.repeats)
        command = modified
    if isinstance(command, GameCommand) and command.always_secret(rules):
        line = replace(line, secret=True)
    return line if command is line.command else replace(line, command=command)


def odds_for(command: Command, turn: Turn, solve: Solver) -> Odds | None:
    if isinstance(command, GameCommand):
        return command.odds(turn, solve)
    assert isinstance(command, PlainCommand)
    return command.odds(solve)


class TrayCommand(Procedure, frozen=True, kw_only=True, tag="command"):
    """A typed or clicked roll. Each actor gets a card; None rolls for nobody in particular."""

    text: str
    actors: tuple[str | None, ...] = (None,)
    secret: bool = False
    modifier: int = 0

    def run(self, draft: Draft, dice: Dice) -> Fact:
        titles = dice.each(self.actors, lambda actor, own: self._play(Turn(draft, actor), own.of(actor)))
        title = titles[0] if titles else verbatim(self.text)
        rolled = any(roll.dice for entry in draft.entries for roll in entry.rolls)
        return fact("undo.roll", what=title) if rolled else title

    def _play(self, turn: Turn, dice: Dice) -> Fact:
        line = read_line(self.text, turn, self.modifier)
        turn = replace(turn, secret=self.secret or line.secret)
        command = line.command
        title = (command.title() if isinstance(command, GameCommand) else None) or self._as_typed(line)
        rolls = dice.about("command", title).each(
            range(line.repeats), lambda _, own: _roll(command, turn, own)
        )
        character = turn.character
        turn.draft.log(
            Entry(
                title=title,
                actor=turn.actor,
                actor_name=character.name if character else "",
                command=storable(self.text).strip(),
                modifier=self.modifier,
                comment=line.comment,
                secret=turn.secret,
                rolls=tuple(rolls),
            )
        )
        return title

    def _as_typed(self, line: Line) -> Fact:
        if self.modifier and line.command.modified(self.modifier):
            return fact("modified", command=line.written, modifier=f"{self.modifier:+}")
        return verbatim(" ".join(line.written.split()))


def _roll(command: Command, turn: Turn, dice: Dice) -> Roll:
    if isinstance(command, GameCommand):
        return command.play(turn, dice)
    assert isinstance(command, PlainCommand)
    return command.roll(dice)
