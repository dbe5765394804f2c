"""The `.st` strings of the Chinese dice bots."""

import re
from collections.abc import Callable

from takuban.common.messages import Refusal
from takuban.common.text import fold
from takuban.exchange.card import Card, Score, check_count, number_in
from takuban.exchange.layout import plain
from takuban.exchange.outline import Outline
from takuban.rules.coc6.investigator import CHARACTERISTICS
from takuban.rules.coc6.vocabulary import VALUE_KEYS
from takuban.rules.records import LONGEST_NAME

# Dice! knows no other names.
LANGUAGE = "zh_CN"

Knows = Callable[[str], bool]

_COMMAND = re.compile(r"(?<![a-z0-9])[.。](st|nn)(?![a-z]{1,2}\b) *", re.IGNORECASE)
_FORMULA = re.compile(r"&([^\s:=]{1,60})[:=](\S+)")
_AMOUNT = r"[0-9]+(?:d[0-9]+)?"
# With a colon, a name may hold digits. Without one, only its brackets may.
_SEPARATED = re.compile(rf"([^\s:=]{{1,100}}) *[:=] *([-+]?{_AMOUNT})", re.IGNORECASE)
_RUN_ON = re.compile(rf"((?:\([^()]{{0,40}}\)|[^0-9&]){{1,120}}+)({_AMOUNT})", re.IGNORECASE)
# A space ends a name only before a gauge or a CJK label, since an English one may have spaces in it.
_SPACED_NAME = re.compile(r"([^\s0-9]+) +((?:[^\x00-\x7f]+|hp|mp|san)[ :=]*[0-9])", re.IGNORECASE)
_SIGN_AFTER_NAME = re.compile(r"(?<=[^\W0-9])[-+](?=[0-9])")
_MAXIMUM = re.compile(r"/([0-9]{1,9})")
_BETWEEN = " ,;|、。%`"
_BOT_NAMES = dict(
    zip(CHARACTERISTICS, ("力量", "体质", "意志", "敏捷", "外貌", "体型", "智力", "教育"), strict=True)
)
_GAUGES = ("HP", "MP", "SAN", "HPmax", "MPmax")
_FEWEST_BARE_PAIRS = 3
_LOOKED_AT = 400
_LONGEST_LABEL = 30


def recognises(simple: str, knows: Knows) -> bool:
    if any(command[1].lower() == "st" for command in _COMMAND.finditer(simple)):
        return True
    return any(_known_pairs(line, knows) >= _FEWEST_BARE_PAIRS for line in simple.split("\n"))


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
            check_count(len(cards))
            for score in part.scores:
                card.add(score)
            card.unread += part.unread
            started = True
        elif started and body:
            cards[-1].unread.append(body)
    found = [card for card in cards if card.scores]
    if not found:
        raise Refusal("This .st command lists no values. A character is written as .st 力量12 敏捷14 …")
    return found


def parts_of(line: str, knows: Knows) -> tuple[str, str, list[str]]:
    """Of one command, even a faulty one: the name that leads it, the rest, and the labels of its values."""
    command = _COMMAND.search(plain(line))
    name, body = _leading_name(line[command.end() if command else 0 :].strip(), knows)
    return name, body, [pair[1].strip(_BETWEEN + ":=") for pair in _RUN_ON.finditer(plain(body))]


def write(outline: Outline) -> bytes:
    # SealDice takes 灵感 for 智力 and 知识 for 教育, so the characteristics come after them, and win.
    values = [(one.label, one.value) for one in (*outline.derived, *outline.traits, *outline.gauges)]
    values += [
        (f"{one.label}max", one.maximum)
        for one in outline.gauges
        if one.label in ("HP", "MP") and one.maximum
    ]
    values += [(one.label, one.value) for one in (*outline.skills, *outline.listed)]
    pairs = [_written(_BOT_NAMES.get(label, label), value) for label, value in values]
    # The bots end a name at a space, a dash or a hash.
    name = "·".join(filter(None, re.split(r"[\s\-#]+", plain(outline.name))))
    bonus = [f"&DB={outline.damage_bonus}"] if outline.damage_bonus else []
    return f".st {name}{'-' if name else ''}{' '.join([*pairs, *bonus])}\n".encode()


def _written(label: str, value: int) -> str:
    word = re.sub(r"[\s=&]", "", label.lower() if label in _GAUGES else label)
    return f"{word}:{value}"


def _known_pairs(line: str, knows: Knows) -> int:
    return sum(knows(pair[1].strip(_BETWEEN + ":=")) for pair in _RUN_ON.finditer(line[:_LOOKED_AT]))


def _leading_name(body: str, knows: Knows) -> tuple[str, str]:
    # A change, as in 小林-hp-3, is a value here too, and its minus is no dash.
    simple = _SIGN_AFTER_NAME.sub(":", plain(body))
    if not _known_pairs(re.sub(r"(?<=[0-9]).*", "", simple[:LONGEST_NAME]), knows):
        for dash in re.finditer(r"[-#](?![-0-9])", simple[:LONGEST_NAME]):
            first = re.match(r"[^-#0-9]*[0-9]", simple[dash.end() : dash.end() + LONGEST_NAME])
            if first and _known_pairs(first[0], knows):
                return body[: dash.start()].strip(" -"), body[dash.end() :]
        spaced = _SPACED_NAME.match(simple[:LONGEST_NAME])
        if spaced and not knows(spaced[1]) and _known_pairs(spaced[2], knows):
            return body[: spaced.end(1)], body[spaced.start(2) :]
    return "", body


def _read_pairs(card: Card, body: str, knows: Knows) -> None:
    simple = plain(body)
    at = 0
    while at < len(simple):
        if simple[at] in _BETWEEN:
            at += 1
        elif formula := _FORMULA.match(simple, at):
            card.add_value(*formula.groups())
            at = formula.end()
        elif pair := _pair_at(simple, at, knows):
            at = _read_pair(card, body, pair, knows)
        else:
            raise Refusal(
                "“{text}” is not a name and its value. The string may be cut short.", text=body[at : at + 30]
            )


def _pair_at(simple: str, at: int, knows: Knows) -> re.Match[str] | None:
    separated, run_on = _SEPARATED.match(simple, at), _RUN_ON.match(simple, at)
    if separated is None or (run_on and run_on.end() < separated.end(1) and knows(run_on[1])):
        return run_on
    # Digits before a known name are the rest of a number that a line break has split.
    return None if separated[1][0].isdigit() and knows(separated[1].lstrip("0123456789")) else separated


def _read_pair(card: Card, body: str, pair: re.Match[str], knows: Knows) -> int:
    """Returns where the next pair starts."""
    label = body[pair.start(1) : pair.end(1)].strip()
    value, signed = pair[2], plain(label).endswith(("-", "+"))
    if signed:
        label, value = label[:-1].strip(), plain(label)[-1] + value
    separated = pair.re is _SEPARATED or label.endswith(tuple(":：=＝"))
    label = label.rstrip(":：=＝").strip()
    maximum = _MAXIMUM.match(pair.string, pair.end())
    if VALUE_KEYS.get(fold(label)) == "db":
        card.damage_bonus = value
    elif signed and not separated:
        raise Refusal("“{text}” changes a value, and is not a character.", text=pair[0][:30])
    elif "d" in value.lower() or not any(map(str.isalpha, label)):
        card.unread.append(pair[0])
    else:
        *valueless, label = (not separated and _run_together(label, knows)) or [label]
        card.unread += valueless
        card.add(Score(label, number_in(value, label), int(maximum[1]) if maximum else None))
    return (maximum or pair).end()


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
