"""A log entry in words: the parts of its card, and the whole as plain text."""

import re
from typing import Literal

from msgspec import Struct

from takuban.common.facts import Fact
from takuban.common.text import narrow
from takuban.dice.results import Die, Roll
from takuban.render.words import say, tr
from takuban.rules.records import Entry

Tone = Literal["good", "bad", "gold", "plain"]

_AT_A_GLANCE = 3


class Badge(Struct, frozen=True):
    """A result by word and shape, as well as by colour."""

    symbol: str
    word: str
    tone: Tone

    def __str__(self) -> str:
        return f"{self.symbol} {self.word}".strip()


def badge(roll: Roll) -> Badge | None:
    grade = roll.grade()
    if grade is None:
        return None
    if roll.dire:
        return Badge("‼", say(grade), "bad")
    if not roll.success:
        return Badge("‼" if roll.fumble else "×", say(grade), "bad")
    if roll.critical or roll.special:
        return Badge("★" if roll.critical else "☆", say(grade), "gold")
    return Badge("✓", say(grade), "good")


def heading(entry: Entry) -> str:
    """What was rolled, with the chance where the title is a name."""
    title = say(entry.title)
    aimed = entry.title.code == "combat.aimed"
    targets = {roll.target for roll in entry.rolls if roll.checked or aimed}
    if len(targets) == 1 and None not in targets:
        if aimed:
            # After the target's name it would read as theirs: "Cultist 1 45".
            args = entry.title.args
            return say(Fact(entry.title.code, args | {"what": f"{say(args['what'])} {targets.pop()}"}))
        return f"{title} {targets.pop()}"
    # A command may leave its target to be worked out, as RES(12-10) does.
    targets = {roll.target for roll in entry.rolls if roll.success is not None}
    if entry.command.startswith(title) and len(targets) == 1 and (target := targets.pop()) is not None:
        return title if str(abs(target)) in re.findall(r"[0-9]+", narrow(title)) else f"{title} ({target})"
    return title


def successes(entry: Entry) -> str:
    """For more repeats than can be counted at a glance."""
    if len(entry.rolls) <= _AT_A_GLANCE or any(roll.success is None for roll in entry.rolls):
        return ""
    count = sum(bool(roll.success) for roll in entry.rolls)
    return tr("{count} of {total} succeeded", count=count, total=len(entry.rolls))


def remark(entry: Entry) -> str:
    """The comment, unless it only named the skill that the heading already shows."""
    comment = entry.comment
    return "" if comment.strip("【】〈〉《》「」[]<>: ") == say(entry.title) else comment


def face_text(die: Die) -> str:
    return f"{die.face:02}" if die.sides == 100 else str(die.face)


def result(roll: Roll) -> str:
    """The result, where the dice do not already show it."""
    if roll.summary:
        return say(roll.summary)
    if roll.value is None or (
        roll.dice and roll.value == roll.dice[-1].face and (len(roll.dice) == 1 or roll.checked)
    ):
        return ""
    return say(roll.value)


def dice_remark(entry: Entry) -> str:
    origins = {die.origin for roll in entry.rolls for die in roll.dice}
    marks = [tr("Real dice")] if "real" in origins else []
    return " · ".join([*marks, tr("Corrected")] if "corrected" in origins else marks)


def as_text(entry: Entry, *, reasons: bool = False) -> str:
    head = [entry.actor_name, f"[{tr('Secret')}]" if entry.secret else "", heading(entry), remark(entry)]
    lines = [" ".join(filter(None, head))] if entry.rolls else [heading(entry)]
    for roll in entry.rolls:
        faces = " ".join(face_text(die) if die.counts else f"({face_text(die)})" for die in roll.dice)
        grade = roll.grade()
        lines.append("  " + " → ".join(filter(None, (faces, result(roll), say(grade) if grade else ""))))
        lines += [f"    {say(note)}" for note in (*roll.notes, *(roll.reasons if reasons else ()))]
    return "\n".join([*lines, *(f"  {say(note)}" for note in entry.notes)])
