"""キャラクター保管所's text sheet."""

import re

from takuban.common.messages import Refusal
from takuban.common.text import whole_number
from takuban.exchange.card import Card, ListedItem, ListedWeapon, Score, cut_short, ends_early, number_in
from takuban.exchange.layout import cells, fields, labelled, plain, sections, split_at
from takuban.rules.coc6.investigator import CHARACTERISTICS

_VALUES, _SKILLS, _COMBAT, _ITEMS = "■能力値■", "■技能■", "■戦闘■", "■所持品■"
_OTHER, _SUMMARY = "■その他■", "■簡易用■"
SIGN = re.compile(rf"^ *(?:{_VALUES} *$|キャラクター名:)", re.MULTILINE)
_START = re.compile(r"^ *タイトル:.*\s+キャラクター名:", re.MULTILINE)
_SKILL = re.compile(r"《([^《》]*)》 *+([^%《》 ]*) *%")
_FURNITURE = re.compile(r"[- ]*+..系技能[- ]*|(?: *習得/名前 +現在値)+ *|[● ]*")
_LAST_SKILL = "歴史"


def read(text: str) -> list[Card]:
    return [_read_one(sheet) for sheet in split_at(text, _START)]


def _read_one(text: str) -> Card:
    parts = sections(text.split("\n"), (_VALUES, _SKILLS, _COMBAT, _ITEMS, _OTHER), _OTHER)
    card = Card(game="coc6")
    _read_head(card, parts[""])
    if _VALUES not in parts:
        raise cut_short(_VALUES)
    _read_values(card, parts[_VALUES], whole=_SKILLS in parts)
    _read_skills(card, parts[_SKILLS])
    if _COMBAT not in parts and all(score.label != _LAST_SKILL for score in card.scores):
        raise cut_short(f"《{_LAST_SKILL}》")
    _read_combat(card, parts.get(_COMBAT, []))
    _read_items(card, parts.get(_ITEMS, []))
    memo, summary, rest = "\n".join(parts.get(_OTHER, [])).rpartition(_SUMMARY)
    card.note(re.sub(r"^\s*メモ[:：]", "", memo if summary else rest))
    if not summary:
        card.notices.append(ends_early(_SUMMARY))
    return card


def _read_head(card: Card, lines: list[str]) -> None:
    title = ""
    first = (
        at
        for at, line in enumerate(lines)
        if plain(line).strip().startswith(("タイトル:", "キャラクター名:"))
    )
    for line in lines[next(first, 0) :]:
        label, text = labelled(line) or ("", line.strip())
        if label == "タイトル":
            title = text
        elif label == "キャラクター名":
            card.name = text
        elif label:
            for field in fields(line):
                card.describe(*field)
        elif text:
            card.unread.append(text)
    card.name = card.name or title
    if title != card.name:
        card.describe("タイトル", title)


def _read_values(card: Card, lines: list[str], *, whole: bool) -> None:
    rows = {row[0]: row[1:] for line in lines if (row := plain(line).split())}
    header = ["STR", *rows.get("STR", ())]
    if whole and not set(CHARACTERISTICS) <= set(header):
        raise Refusal("This sheet is for another game than Call of Cthulhu.")
    if not whole or "=合計=" not in rows:
        raise cut_short("=合計=" if whole else _SKILLS)
    if len(rows["=合計="]) != len(header):
        raise Refusal(
            "The row {row} has {found} numbers for {wanted} columns, so which is which cannot be told.",
            row="=合計=",
            found=len(rows["=合計="]),
            wanted=len(header),
        )
    totals = {label: number_in(cell, label) for label, cell in zip(header, rows["=合計="], strict=True)}
    stated = {label.upper(): text for line in lines for label, text in fields(plain(line))}
    made = [*map(whole_number, rows.get("作成時", ()))]
    initial = dict(zip(header, made, strict=True)) if len(made) == len(header) else {}
    for label, total in totals.items():
        current = stated.get(label)
        maximum = total if label in ("HP", "MP") else None
        card.scores.append(
            Score(
                label,
                number_in(current, label) if current else total,
                maximum,
                initial.get(label),
                rolled=False,
            )
        )
    if san := stated.get("SAN", "").partition("/")[0].strip():
        card.scores.append(Score("SAN", number_in(san, "SAN")))


def _read_skills(card: Card, lines: list[str]) -> None:
    for line in lines:
        for cell in _SKILL.finditer(plain(line)):
            label, total = line[cell.start(1) : cell.end(1)].strip(), whole_number(cell[2])
            if label and total is not None:
                card.scores.append(Score(label, total))
            elif label or total:
                card.unread.append(line[cell.start() : cell.end()])
        rest = _SKILL.sub("", plain(line))
        if not _FURNITURE.fullmatch(rest):
            card.unread.append(" ".join(rest.split()))


def _read_combat(card: Card, lines: list[str]) -> None:
    header = ""
    for line in lines:
        label, text = labelled(line) or ("", "")
        if label == "ダメージボーナス":
            card.damage_bonus = text
        elif line.strip().startswith("名称"):
            header = re.split(r"[/／]", line)[0]
        elif plain(line).strip(" /"):
            # A cell may hold a slash too, as in 1/2, but never one with padding before it.
            row, *note = re.split(r"(?<=\s)[/／]", line, maxsplit=1)
            found = cells(header, row, right_aligned=False)
            if len(found) == 7 and found[0]:
                card.weapons.append(ListedWeapon(*[*found, "", "".join(note).strip()]))
            else:
                card.unread.append(" ".join(line.split()))


def _read_items(card: Card, lines: list[str]) -> None:
    header = ""
    for line in lines:
        words = plain(line).split()
        if not words or words in (["1", "0"], ["0"]) or words[0] == "=所持品合計=":
            continue
        if words[0] == "名称":
            header = line
        elif words[0] in ("所持金", "預金・借金"):
            card.money.append((words[0], " ".join(line.split()[1:])))
        elif len(found := cells(header, line, right_aligned=False)) == 5 and found[0]:
            card.items.append(ListedItem(*found))
        else:
            card.unread.append(" ".join(line.split()))
