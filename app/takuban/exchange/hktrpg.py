"""HKTRPG's `.char add` cards."""

import re
from collections.abc import Iterator

from takuban.exchange import palette
from takuban.exchange.card import Card, cut_short, profile_key
from takuban.exchange.layout import labelled, plain, split_at

SIGN = re.compile(r"[.。]char +(?:add|edit)\b", re.IGNORECASE)
_PART = re.compile(r"\b(name|state|roll|notes)\[", re.IGNORECASE)
_CHECK = re.compile(r"(ccb?) *([0-9]+|\{[^{}]*\})", re.IGNORECASE)


def read(text: str) -> list[Card]:
    return [_read_one(command) for command in split_at(text, SIGN)]


def _read_one(text: str) -> Card:
    parts = dict(_parts(text))
    if "name" not in parts:
        raise cut_short("name[…]~")
    card = Card(name=parts["name"].strip())
    values = {}
    for label, state in _entries(card, parts.get("state", "")):
        current, _, maximum = plain(state).partition("/")
        if maximum and not current.strip().lstrip("-").isdigit():
            current, maximum = state, ""
        values[label] = current.strip()
        card.add_value(label, current.strip() if maximum else state, maximum)
    lines = []
    for label, roll in _entries(card, parts.get("roll", "")):
        if check := _CHECK.match(plain(roll)):
            card.edition = card.edition or (7 if check[1].lower() == "cc" else 6)
            lines.append(f"{check[1]}<={check[2]} {label}")
        elif not plain(roll).lower().startswith(".sc"):
            lines.append(f"{roll} {label}")
    palette.read_into(card, "\n".join(lines), values)
    for label, note in _entries(card, parts.get("notes", "")):
        if profile_key(label):
            card.describe(label, note)
        else:
            card.note(note, label)
    return card


def _parts(text: str) -> Iterator[tuple[str, str]]:
    simple = plain(text).replace("〜", "~")
    at = 0
    while opening := _PART.search(simple, at):
        at = simple.find("]~", opening.end())
        if at < 0:
            raise cut_short(f"]~ ({opening[1]})")
        yield opening[1].lower(), text[opening.end() : at]


def _entries(card: Card, part: str) -> Iterator[tuple[str, str]]:
    for entry in filter(str.strip, re.split("[;；]", part)):
        if field := labelled(entry.strip()):
            yield field
        else:
            card.unread.append(entry.strip())
