"""The `.st` strings of the Chinese dice bots."""

import re
from collections.abc import Callable

from takuban.common.messages import Refusal
from takuban.common.text import fold
from takuban.exchange.card import Card, Score, number_in
from takuban.exchange.layout import plain
from takuban.rules.coc6.vocabulary import VALUE_KEYS
from takuban.rules.records import LONGEST_NAME

Knows = Callable[[str], bool]

_COMMAND = re.compile(r"(?<![a-z0-9])[.。](st|nn)(?![a-z]{1,2}\b) *", re.IGNORECASE)
_PAIR = re.compile(
    r"&(?P<stored>[^\s:=]{1,60})[:=](?P<formula>\S+)"
    r"|(?P<named>[^\s:=0-9(][^\s:=]{0,40}?) *[:=] *(?=[-+]?[0-9])(?P<given>[-+]?[0-9]+(?:d[0-9]+)?)"
    r"|(?P<label>(?:\([^()]{0,40}\)|[^0-9&]){1,120}+)(?P<value>[0-9]+(?:d[0-9]+)?)",
    re.IGNORECASE,
)
_BETWEEN = " ,;|、。%`"
_FEWEST_BARE_PAIRS = 3
_LONGEST_LABEL = 30


def recognises(text: str, knows: Knows) -> bool:
    if any(command[1].lower() == "st" for command in _COMMAND.finditer(plain(text))):
        return True
    return any(_known_pairs(line, knows) >= _FEWEST_BARE_PAIRS for line in plain(text).split("\n"))


def read(text: str, knows: Knows) -> list[Card]:
    cards = [Card()]
    started = False
    for line in text.split("\n"):
        command = _COMMAND.search(plain(line))
        body = (line[command.end() :] if command else line).strip(" `\u3000")
        if command and command[1].lower() == "nn":
            cards[-1].name = body
        elif command and fold(body) in ("clr", "clear", "show", "export"):
            cards += [Card()] if cards[-1].scores else []
        elif command or _known_pairs(plain(body), knows) >= (1 if started else _FEWEST_BARE_PAIRS):
            name, body = _leading_name(body, knows)
            part = Card()
            _read_pairs(part, body, knows)
            repeats = part.scores and any(part.scores[0].label == old.label for old in cards[-1].scores)
            if cards[-1].scores and command and (name or (repeats and len(part.scores) > 1)):
                cards.append(Card())
            card = cards[-1]
            card.name, card.damage_bonus = name or card.name, part.damage_bonus or card.damage_bonus
            card.scores += part.scores
            card.unread += part.unread
            started = True
        elif started and body:
            cards[-1].unread.append(body)
    found = [card for card in cards if card.scores]
    if not found:
        raise Refusal("This .st command lists no values. A character is written as .st 力量12 敏捷14 …")
    return found


def _known_pairs(line: str, knows: Knows) -> int:
    labels = (pair["named"] or pair["label"] or "" for pair in _PAIR.finditer(line[:2000]))
    return sum(knows(label.strip(_BETWEEN + ":=")) for label in labels)


def _leading_name(body: str, knows: Knows) -> tuple[str, str]:
    simple = plain(body)
    if not _known_pairs(re.sub(r"(?<=[0-9]).*", "", simple[:LONGEST_NAME]), knows):
        for dash in re.finditer(r"[-#](?![-0-9])", simple[:LONGEST_NAME]):
            first = re.match(r"[^-#0-9]*[0-9]", simple[dash.end() : dash.end() + LONGEST_NAME])
            if first and _known_pairs(first[0], knows):
                return body[: dash.start()].strip(" -"), body[dash.end() :]
    return "", body


def _read_pairs(card: Card, body: str, knows: Knows) -> None:
    simple = plain(body)
    at = 0
    while at < len(simple):
        if simple[at] in _BETWEEN:
            at += 1
            continue
        pair = _PAIR.match(simple, at)
        if pair is None:
            raise Refusal(
                "“{text}” is not a name and its value. The string may be cut short.", text=body[at : at + 30]
            )
        at = _read_pair(card, body, pair, knows)


def _read_pair(card: Card, body: str, pair: re.Match[str], knows: Knows) -> int:
    """Returns where the next pair starts."""
    if pair["stored"]:
        if VALUE_KEYS.get(fold(pair["stored"])) == "db":
            card.damage_bonus = pair["formula"]
        else:
            card.unread.append(pair[0])
        return pair.end()
    group, value = ("named", pair["given"]) if pair["named"] else ("label", pair["value"])
    label = body[pair.start(group) : pair.end(group)].strip().rstrip(":：=＝").strip()
    sign = plain(label)[-1:] if plain(label).endswith(("-", "+")) else ""
    if VALUE_KEYS.get(fold(label.removesuffix(sign))) == "db":
        card.damage_bonus = sign + value
    elif sign:
        raise Refusal("“{text}” changes a value, and is not a character.", text=pair[0][:30])
    elif "d" in value.lower():
        card.unread.append(pair[0])
    else:
        *valueless, label = (group == "label" and _run_together(label, knows)) or [label]
        card.unread += valueless
        card.scores.append(Score(label, number_in(value, label)))
    return pair.end()


def _run_together(label: str, knows: Knows) -> list[str]:
    """`mp魔法hp` as three names, of which only the last has the value. Empty if it is not made of names."""
    if knows(label):
        return [label]
    ways: dict[int, list[str]] = {0: []}
    for start in range(min(len(label), _LONGEST_LABEL)):
        for end in range(start + 2, len(label) + 1) if start in ways else ():
            if end not in ways and knows(label[start:end]):
                ways[end] = [*ways[start], label[start:end].strip()]
    return ways.get(len(label), [])
