"""A sheet as plain text, for a chat or an e-mail. It can be read back."""

import re

from takuban.common.messages import Message
from takuban.exchange.card import Card, cut_short
from takuban.exchange.outline import Outline, as_label

SIGN = re.compile(r"^ *Takuban \| ", re.MULTILINE)
_RULE = "=" * 20
_HEADING = "■ "
_VALUE = re.compile(r"(.*?) *[:：] *([-+]?[0-9０-９]+)(?:[/／]([0-9０-９]+))?|([^:：]*)[:：](.*)")


def read(text: str) -> list[Card]:
    head, rule, prose = text.partition(_RULE)
    if not rule:
        raise cut_short(_RULE)
    lines = [line.strip() for line in head.split("\n")]
    title = next((at for at, line in enumerate(lines) if SIGN.match(line)), -1)
    card = Card()
    for line in filter(None, lines[title + 1 :]):
        if line.startswith("#"):
            card.name = line[1:].strip()
        elif value := _VALUE.fullmatch(line[:1000]):
            card.add_value(
                value[1] or value[4] or "", (value[2] or value[5]).strip(), value[3] or "", rolled=True
            )
        elif not line.startswith(_HEADING):
            card.unread.append(line)
    card.note(prose)
    return [card]


def write(outline: Outline) -> bytes:
    values = [score.worded() for score in (*outline.traits, *outline.gauges, *outline.derived)]
    blocks = [
        [f"Takuban | {as_label(outline.rules_name)}", f"# {outline.name}".replace("\n", " ")],
        [f"{label}: {text}" for label, text in outline.profile],
        [
            _HEADING + outline.traits_heading,
            *values,
            *([f"DB: {outline.damage_bonus}"] if outline.damage_bonus else []),
        ],
        [_HEADING + outline.say(Message("Skills")), *(score.worded() for score in outline.skills)],
        [_RULE, outline.prose()],
    ]
    return ("\n\n".join("\n".join(block) for block in blocks if block).rstrip() + "\n").encode()
