"""Chat palettes: a command a line, as CCFOLIA and Udonarium keep them."""

import re
from collections.abc import Mapping
from statistics import median

from msgspec.structs import replace

from takuban.common.facts import Names
from takuban.common.messages import Refusal
from takuban.common.text import fold, whole_number
from takuban.dice.arithmetic import parse_formula
from takuban.dice.expressions import constant
from takuban.exchange.card import Card, ListedWeapon, Score
from takuban.exchange.layout import plain
from takuban.exchange.outline import Outline
from takuban.rules.coc6.investigator import CHARACTERISTICS
from takuban.rules.coc6.vocabulary import VALUE_KEYS

SANITY_ROLL = Names("Sanity roll", "正気度ロール", "理智检定", "理智檢定")
ATTACK = Names("attack", "攻撃", "攻击", "攻擊")
DAMAGE = Names("damage", "ダメージ", "伤害", "傷害")

_TERM = r"(?:\{[^{}]*\}|[-+*/()0-9]|(?<=[0-9}])x(?=[0-9]))"
_CHECK = re.compile(rf" *s?(ccb?|1?d100)(?:\([0-9]+\))? *(?:<=|≦|≤) *({_TERM}*+)(.*)", re.IGNORECASE)
_DICE = re.compile(
    r" *s?((?:[0-9]*d[0-9]+)(?:\{[^{}]*\}|[-+*/()0-9d]|db)*(?:なし)?)(?: +(.*))?", re.IGNORECASE
)
_OTHER_ROLL = re.compile(r" *s?(?:(?:res|cbr)b?\(.*[0-9}]|choice[\[(]|[0-9]+[bru][0-9]).*", re.IGNORECASE)
_POOL = re.compile(r" *\(?(?:\{[^{}]*\}\+?)++\)?[br]10.*", re.IGNORECASE)
_NO_DATA = re.compile(r" *(?:|//[-=]{2}.*|[-=─━ー_*#/ ]+|:[^-+=]+[-+=][0-9]* *|[^0-9{}]*\{[^{}]*\}[^0-9{}]*)")
_UNFINISHED = re.compile(r" *s?(?:res|cbr)b?\([-,xy ]*\).*", re.IGNORECASE)
_VARIABLE = re.compile(r"^ *//([^-=\n][^=\n]*)=(.*)$", re.MULTILINE)
_REFERENCE = re.compile(r"\{([^{}]*)\}")
_TIMES = re.compile(r"([a-z]{3})[×x*]([1-9])")
_BRACKETS = ("【】", "〈〉", "《》", "[]", "<>", "「」", "『』", "\u2329\u232a")
_SANITY_ROLLS = {
    *map(fold, SANITY_ROLL.spellings()),
    *map(fold, ("SANチェック", "SAN値チェック", "SANC", "SAN check", "ショックロール")),
}
_BARE_DAMAGE = re.compile(r"1d[346](?:なし|\+?([-+]?[0-9]+(?:d[0-9]+)?))?")
_DAMAGE_WORD = re.compile(
    rf"[ :：(（]?(?:{'|'.join(DAMAGE.spellings())})(?:判定|ロール)?[ :：)）]?", re.IGNORECASE
)
_TITLE = re.compile(r"^//--- (.{0,200}) \|\|(.*)$", re.MULTILINE)
_GAUGE = re.compile(r" ([^ |]{1,30}) (-?[0-9]{1,9})/([0-9]{1,9})")
_MOST_PINS = 12
_LONGEST_LINE = 1000


def recognises(simple: str) -> bool:
    checks = (_CHECK.fullmatch(line[:_LONGEST_LINE]) for line in simple.split("\n"))
    return (
        bool(_TITLE.search(simple))
        or sum(1 for check in checks if check and check[2] and check[3].strip()) > 1
    )


def read(text: str) -> list[Card]:
    card = Card()
    if title := _TITLE.search(plain(text)):
        card.name = text[title.start(1) : title.end(1)]
        for gauge in _GAUGE.finditer(title[2]):
            card.add_value(*gauge.groups())
    read_into(card, text, {})
    return [card]


def write(outline: Outline) -> bytes:
    """The gauges stand in a heading: as variables they would hide the piece's own, which change in play."""
    gauges = " |".join(f" {one.label} {one.value}/{one.maximum or 0}" for one in outline.gauges)
    variables = [f"//{label}={value}" for label, value in outline.parameters().items()]
    lines = [f"//--- {outline.name} ||{gauges}".replace("\n", " "), *outline.palette(), *variables]
    return "\n".join([*lines, ""]).encode()


def read_into(card: Card, text: str, values: Mapping[str, str]) -> None:
    """`values` is what the piece gives a `{name}`. What the card already holds beats the palette."""
    variables = {
        text[one.start(1) : one.end(1)].strip(): one[2].strip() for one in _VARIABLE.finditer(plain(text))
    }
    listed = {fold(score.label) for score in card.scores}
    for label, value in variables.items():
        if fold(label) not in listed:
            card.add_value(label, value)
    checks = _Checks(card, {fold(label): value for label, value in {**values, **variables}.items()})
    pooled: set[str] = set()
    for line in filter(str.strip, text.split("\n")):
        simple = plain(line)
        if len(line) > _LONGEST_LINE:
            card.unread.append(line.strip())
        elif check := _CHECK.fullmatch(simple):
            checks.read(line, check)
        elif _POOL.fullmatch(simple):
            pooled.update(map(fold, _REFERENCE.findall(simple)))
        elif not (_VARIABLE.match(simple) or _UNFINISHED.fullmatch(simple)):
            _read_other(card, line)
    checks.finish()
    card.scores = [replace(one, rolled=True) if fold(one.label) in pooled else one for one in card.scores]


class _Checks:
    """A palette's D100 checks. Most are skills, but some are of a characteristic or a weapon."""

    def __init__(self, card: Card, known: Mapping[str, str]) -> None:
        self._card = card
        self._known = known
        self._held = {VALUE_KEYS.get(fold(score.label)) for score in card.scores} - {None}
        self._characteristics: dict[str, int] = {}
        self._attacks: dict[str, str] = {}

    def read(self, line: str, check: re.Match[str]) -> None:
        card, formula = self._card, check[2]
        if check[1].lower() == "ccb" or re.search(r"\}[*x]5", formula):
            card.edition = card.edition or 6
        label = _unbracketed(line[check.start(3) :]) or "".join(_REFERENCE.findall(formula)[:1])
        times = _TIMES.fullmatch(fold(label))
        key = VALUE_KEYS.get(times[1] if times else fold(label))
        if not formula or key in self._held or fold(label) in _SANITY_ROLLS:
            return
        target = _worked_out(formula, self._known)
        weapon, _, last_word = label.rpartition(" ")
        if target is None or not label or (times and target % int(times[2])):
            if not (key and _REFERENCE.search(formula)):
                card.unread.append(line.strip())
        elif key in CHARACTERISTICS:
            multiplier = times[2] if times else formula.rstrip(")").partition("*")[2]
            self._characteristics.setdefault(key, target // (whole_number(multiplier) or 1))
        elif weapon and last_word in ATTACK.spellings():
            self._attacks[weapon] = str(target)
        else:
            card.add(Score(label, target))

    def finish(self) -> None:
        card = self._card
        _add_characteristics(card, self._characteristics)
        card.weapons = [replace(one, chance=self._attacks.pop(one.name, one.chance)) for one in card.weapons]
        card.weapons += [ListedWeapon(name, chance) for name, chance in self._attacks.items()]


def _add_characteristics(card: Card, targets: dict[str, int]) -> None:
    """A 6th-edition `CCB<=50 STR` rolls five times the characteristic."""
    fivefold = card.edition == 6 and all(target % 5 == 0 for target in targets.values())
    divisor = 5 if targets and fivefold and median(targets.values()) > 20 else 1
    card.scores += [Score(key, target // divisor) for key, target in targets.items()]


def _read_other(card: Card, line: str) -> None:
    simple = plain(line).rstrip()
    dice = _DICE.fullmatch(simple)
    label = _unbracketed(line[dice.start(2) :]) if dice and dice[2] else ""
    if dice and label == "ダメージ判定" and (bare := _BARE_DAMAGE.fullmatch(dice[1].lower())):
        card.damage_bonus = card.damage_bonus or bare[1] or "0"
    elif dice and label and ("db" in dice[1].lower() or _DAMAGE_WORD.search(label)):
        if name := _DAMAGE_WORD.sub("", label).strip():
            card.weapons.append(ListedWeapon(name, damage=dice[1]))
        elif not re.fullmatch(r"1d[346]\+?\{db\}", dice[1].lower()):
            card.unread.append(line.strip())
    elif (dice or _OTHER_ROLL.fullmatch(simple)) and len(card.rolls) < _MOST_PINS:
        card.rolls.append(line.strip())
    elif not _NO_DATA.fullmatch(simple):
        card.unread.append(line.strip())


def _unbracketed(label: str) -> str:
    label = label.strip().lstrip(":：").strip()
    return label[1:-1].strip() if label[:1] + label[-1:] in _BRACKETS else label


def _worked_out(target: str, known: Mapping[str, str]) -> int | None:
    formula = _REFERENCE.sub(lambda name: known.get(fold(name[1]), "?")[:20].rstrip("%％"), target)
    try:
        return constant(parse_formula(formula)) if re.fullmatch(r"[-+*/x()0-9 ]+", plain(formula)) else None
    except Refusal:
        return None
