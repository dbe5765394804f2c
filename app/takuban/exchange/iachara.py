"""いあきゃら's text sheet, under both generations of headings."""

import re

from takuban.common.messages import Message
from takuban.exchange.card import (
    Card,
    ListedItem,
    ListedWeapon,
    Score,
    Split,
    cut_short,
    ends_early,
    number_in,
)
from takuban.exchange.layout import cells, fields, labelled, plain, sections, split_at
from takuban.rules.coc6.investigator import CHARACTERISTICS

_BASICS, _ICON, _VALUES, _SKILLS, _MEMO = (
    "【基本情報】",
    "【アイコン】",
    "【能力値】",
    "【技能値】",
    "【メモ】",
)
_WEAPONS = ("【武器】", "【戦闘・武器・防具】")
_ITEMS = ("【冒険の装備とその他の所持品】", "【所持品】", "【装備と所持品】")
_MONEY, _EXPERIENCE, _STORY = "【収入と財産】", "【新たに得た知識・経験】", "【バックストーリー】"
_PLAYED = "【通過したシナリオ名】"
_AFTER_SKILLS = (*_WEAPONS, *_ITEMS, _MONEY, _EXPERIENCE, _STORY, _PLAYED, _MEMO)

SIGN = re.compile(rf"^ *(?:いあきゃらテキスト +[67]版|(?:{_BASICS}|{_VALUES}) *$)", re.MULTILINE)
_HEADER = re.compile(r"^ *いあきゃらテキスト +([67])版", re.MULTILINE)
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")
_SANITY = re.compile(r"(?:正気度|現在SAN値):? *([^ /]*) */ *\S*")
_TITLE = re.compile(r"\[([^\[\]]*)\]")
_TOPICS = {
    "魔導書、呪文、アーティファクト": "magic",
    "遭遇した超自然の存在": "encounters",
    "通過したシナリオ名": "history",
}
_LAST_SKILL = "歴史"


def read(text: str) -> list[Card]:
    return [_read_one(sheet) for sheet in split_at(text, _HEADER)]


def _read_one(text: str) -> Card:
    parts = sections(text.split("\n"), (_BASICS, _ICON, _VALUES, _SKILLS, *_AFTER_SKILLS), _MEMO)
    header = _HEADER.search(plain("\n".join(parts[""])))
    card = Card(game="coc6", edition=int(header[1]) if header else None)
    for heading in (_VALUES, _SKILLS):
        if heading not in parts:
            raise cut_short(heading)
    _read_basics(card, parts.get(_BASICS, []))
    for line in parts.get(_ICON, []):
        card.describe("アイコン", line.strip().removeprefix(":"))
    _read_values(card, parts[_VALUES])
    _read_skills(card, parts[_SKILLS])
    if parts.keys().isdisjoint(_AFTER_SKILLS) and all(score.label != _LAST_SKILL for score in card.scores):
        raise cut_short(_LAST_SKILL)
    for heading in _WEAPONS:
        _read_weapons(card, parts.get(heading, []))
    for heading in (*_ITEMS, _MONEY):
        _read_items(card, parts.get(heading, []))
    _read_experience(card, parts.get(_EXPERIENCE, []))
    for title, body in _entries(parts.get(_STORY, [])):
        card.background += [(title or _STORY.strip("【】"), body)] if body else []
    _read_topic(card, "history", parts.get(_PLAYED, []))
    for title, body in _entries(parts.get(_MEMO, [])):
        card.note(body or f"[{title}]", title if body else "")
    if _MEMO not in parts:
        card.notices.append(ends_early(_MEMO))
    return card


def _read_basics(card: Card, lines: list[str]) -> None:
    for line in lines:
        label, text = labelled(line) or ("", line.strip())
        if label == "名前":
            card.name_with_reading(text)
        elif label:
            for field in fields(line):
                card.describe(*field)
        elif text:
            card.unread.append(text)


def _read_values(card: Card, lines: list[str]) -> None:
    current = None
    for line in lines:
        label, *rest = plain(line).split() or [""]
        if sanity := _SANITY.fullmatch(" ".join([label, *rest])):
            current = number_in(sanity[1] or "0", "SAN")
        elif label == "DB":
            card.damage_bonus = "".join(rest)
        elif label in ("BLD", "MOV") and len(rest) == 1:
            card.edition = card.edition or 7
            card.scores.append(Score(label, number_in(rest[0], label), rolled=False))
        elif len(rest) == 4:
            total, initial = (number_in(cell, label) for cell in rest[:2])
            if label in ("正気度", "SAN"):
                card.starting_san = total
            else:
                maximum = total if label in ("HP", "MP") else None
                card.scores.append(Score(label, total, maximum, initial=initial, rolled=False))
        elif label and label != "現在値":
            card.unread.append(" ".join(line.split()))
    for name in CHARACTERISTICS:
        if all(score.label != name for score in card.scores):
            raise cut_short(name)
    if current:
        card.scores.append(Score("SAN", current))
    else:
        card.notices.append(Message("The sheet gives no current SAN, or 0, so the starting SAN is used."))


def _read_skills(card: Card, lines: list[str]) -> None:
    for line in lines:
        label, *numbers = line.strip().rsplit(maxsplit=6) or [""]
        if len(numbers) == 6 and all(_NUMBER.fullmatch(plain(cell)) for cell in numbers):
            total, *split = (number_in(cell, label) for cell in numbers)
            card.scores.append(Score(label, total, split=Split(*split)))
        elif label and not label.startswith(("『", "技能名", "職業ポイント", "興味ポイント")):
            card.unread.append(" ".join(line.split()))


def _read_weapons(card: Card, lines: list[str]) -> None:
    header = ""
    for line in filter(str.strip, lines):
        if not header and line.strip().startswith("名前"):
            header = line.replace("故障その他", "故障")
        elif len(found := cells(header, line, right_aligned=True, tail=True)) == 9 and found[0]:
            card.weapons.append(ListedWeapon(*found))
        else:
            card.unread.append(" ".join(line.split()))


def _read_items(card: Card, lines: list[str]) -> None:
    header = ""
    for line in filter(str.strip, lines):
        field = labelled(line)
        if not header and line.strip().startswith("名称"):
            header = line.partition("効果")[0]
        elif field and (not header or field[0] in ("現在の所持金", "借金")):
            card.money.append(field)
        elif len(found := cells(header, line, right_aligned=True, tail=True)) == 5 and found[0]:
            card.items.append(ListedItem(*found))
        else:
            card.unread.append(" ".join(line.split()))


def _read_experience(card: Card, lines: list[str]) -> None:
    headings = {f"〈{title}〉": title for title in _TOPICS}
    for heading, part in sections(lines, headings).items():
        _read_topic(card, _TOPICS[headings[heading]] if heading else "", part)


def _read_topic(card: Card, topic: str, lines: list[str]) -> None:
    for title, body in _entries(lines):
        if topic == "history":
            card.history += [(title, body)] if title else [(line, "") for line in body.split("\n") if line]
        elif topic:
            heading = topic if topic == "encounters" else next(iter(_TOPICS))
            card.background.append((heading, "\n".join(filter(None, (title, body)))))
        else:
            card.note(body or title, title if body else "")


def _entries(lines: list[str]) -> list[tuple[str, str]]:
    """Each `[title]` with the text under it. Text before the first has no title."""
    entries: list[tuple[str, list[str]]] = [("", [])]
    for line in lines:
        if title := _TITLE.fullmatch(line.strip()):
            entries.append((title[1], []))
        else:
            entries[-1][1].append(line)
    joined = ((title, "\n".join(body).strip()) for title, body in entries)
    return [entry for entry in joined if any(entry)]
