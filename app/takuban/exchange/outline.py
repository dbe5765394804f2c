"""A sheet in words and numbers, ready for any other tool's format."""

from collections.abc import Callable

from msgspec import Struct

from takuban.exchange.card import Score


class Wording(Struct, frozen=True):
    """A language's code, and what words messages and names in it."""

    language: str
    say: Callable[[object], str]


class Line(Struct, frozen=True):
    """A command of the chat palette."""

    command: str
    label: str = ""
    # A number that ends the command. A tool that holds the skill can look it up by the label instead.
    target: int | None = None


class Outline(Struct, kw_only=True):
    say: Callable[[object], str]
    name: str
    rules_name: str
    # BCDice's id for the game.
    dice_system: str
    initiative: int
    traits_heading: str
    traits: list[Score]
    gauges: list[Score]
    skills: list[Score]
    lines: list[Line]
    derived: list[Score] = []
    # Further numbers, such as XP, for a format that is only a list of them.
    listed: list[Score] = []
    # Values that the palette looks up, besides the traits and gauges.
    looked_up: list[Score] = []
    # Without a plus sign, so that it can follow one.
    damage_bonus: str = ""
    profile: list[tuple[str, str]] = []
    # Free text under headings. The notes have none.
    sections: list[tuple[str, str]] = []
    portrait: bytes | None = None

    def palette(self, *, by_reference: bool = False) -> list[str]:
        return [_written(line, by_reference) for line in self.lines]

    def parameters(self) -> dict[str, str]:
        values = {score.label: str(score.value) for score in (*self.traits, *self.looked_up)}
        return values | ({"DB": self.damage_bonus} if self.damage_bonus else {})

    def prose(self) -> str:
        return "\n\n".join(f"[{heading}]\n{text}" if heading else text for heading, text in self.sections)


def as_label(text: str) -> str:
    """On one line, and with nothing that a palette would take for a reference."""
    return " ".join(text.replace("{", "(").replace("}", ")").split())


def _written(line: Line, by_reference: bool) -> str:
    target = "" if line.target is None else f"{{{line.label}}}" if by_reference else line.target
    return f"{line.command}{target} 【{line.label}】" if line.label else line.command
