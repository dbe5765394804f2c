"""キャラクター保管所's JSON: one flat object of strings and parallel arrays."""

from collections.abc import Iterator
from itertools import starmap, zip_longest
from typing import Any

from takuban.common.messages import Message, Refusal
from takuban.common.text import fold
from takuban.exchange.card import Card, ListedItem, ListedWeapon, Score, Split, cut_short, number_in
from takuban.exchange.decoding import tidy
from takuban.rules.coc6.investigator import CHARACTERISTICS

_VALUES = (*CHARACTERISTICS, "HP", "MP", "SAN", "アイデア", "幸運", "知識")
# By position. A skill with a speciality is followed by the key that holds it.
_SKILLS = {
    "TBA": "回避 キック 組み付き こぶし 頭突き 投擲 マーシャルアーツ 拳銃 サブマシンガン ショットガン "
    "マシンガン ライフル",
    "TFA": "応急手当 鍵開け 隠す 隠れる 聞き耳 忍び歩き 写真術 精神分析 追跡 登攀 図書館 目星",
    "TAA": "運転:unten_bunya 機械修理 重機械操作 乗馬 水泳 製作:seisaku_bunya 操縦:main_souju_norimono 跳躍 "
    "電気修理 ナビゲート 変装",
    "TCA": "言いくるめ 信用 説得 値切り 母国語:mylang_name",
    "TKA": "医学 オカルト 化学 クトゥルフ神話 芸術:geijutu_bunya 経理 考古学 コンピューター 心理学 人類学 "
    "生物学 地質学 電子工学 天文学 博物学 物理学 法律 薬学 歴史",
}
_PROFILE = {
    "shuzoku": "職業",
    "age": "年齢",
    "sex": "性別",
    "pc_height": "身長",
    "pc_weight": "体重",
    "pc_kigen": "出身",
    "color_hair": "髪の色",
    "color_eye": "瞳の色",
    "color_skin": "肌の色",
    "pc_tags": "タグ",
    "TS_Add": "職業ポイント追加分",
    "TK_Add": "興味ポイント追加分",
}
_WEAPON_COLUMNS = ("name", "hit", "damage", "range", "attack_count", "last_shot", "vitality", "sonota")
_ITEM_COLUMNS = ("name", "tanka", "num", "price", "memo")


def recognises(document: dict[str, Any]) -> bool:
    return "game" in document and ("pc_name" in document or "NP1" in document)


def read(document: dict[str, Any]) -> Card:
    game = fold(_text(document["game"]))
    if game == "coc7":
        raise Refusal(
            "This is a 7th edition sheet in キャラクター保管所's JSON, whose characteristics cannot be told "
            "apart. Copy the character as a CCFOLIA piece, which can be converted."
        )
    if game != "coc":
        raise Refusal("This sheet is for another game than Call of Cthulhu.")
    title = _text(document.get("data_title"))
    card = Card(game="coc6", edition=6, name=_text(document.get("pc_name")) or title)
    if title != card.name:
        card.describe("タイトル", title)
    for key, label in _PROFILE.items():
        card.describe(label, _text(document.get(key)))
    _read_values(card, document)
    for prefix, listed in _SKILLS.items():
        _read_skills(card, document, prefix, listed.split())
    card.damage_bonus = _text(document.get("dmg_bonus"))
    for *row, note in _rows(document, [f"arms_{column}" for column in _WEAPON_COLUMNS]):
        if row[0]:
            card.weapons.append(ListedWeapon(*[*row, "", note]))
        elif any(row) or note:
            card.unread.append(" ".join(filter(None, (*row, note))))
    for item in starmap(ListedItem, _rows(document, [f"item_{column}" for column in _ITEM_COLUMNS])):
        if item.name:
            card.items.append(item)
        elif item.note:
            card.unread.append(item.note)
    card.money = [("所持金", _text(document.get("money"))), ("預金・借金", _text(document.get("debt")))]
    card.note(_text(document.get("pc_making_memo")))
    return card


def _read_values(card: Card, document: dict[str, Any]) -> None:
    for index, label in enumerate(_VALUES, 1):
        key = f"NP{index}"
        if key not in document and label in CHARACTERISTICS:
            raise cut_short(f"{key} ({label})")
        if not (text := _text(document.get(key))):
            continue
        total, initial = number_in(text, label), _text(document.get(f"NA{index}"))
        if label == "SAN":
            card.starting_san = total
        else:
            maximum = total if label in ("HP", "MP") else None
            card.scores.append(Score(label, total, maximum, initial=number_in(initial or text, label)))
    if current := _text(document.get("SAN_Left")):
        card.scores.append(Score("SAN", number_in(current, "SAN")))


def _read_skills(card: Card, document: dict[str, Any], prefix: str, listed: list[str]) -> None:
    labels = []
    for label, _, key in (entry.partition(":") for entry in listed):
        speciality = _text(document.get(key))
        labels.append(f"{label}({speciality})" if speciality else label)
    # A gap in one of these arrays would move every later number to the wrong skill.
    if len(_column(document, f"{prefix}P")) < len(labels):
        raise cut_short(f"{prefix}P")
    labels += _column(document, f"{prefix}Name")
    rows = _rows(document, [prefix + letter for letter in "PUDSKAO"])
    for label, row in zip_longest(labels, rows):
        total, tick, *columns = row or ("", "")
        if label and total:
            split = Split(*(number_in(cell or "0", label) for cell in columns)) if any(columns) else None
            card.scores.append(
                Score(label, number_in(total, label), split=split, marked=tick not in ("", "0"))
            )
        elif label or total not in ("", "0"):
            card.unread.append(f"{label or prefix}: {total}")


def _rows(document: dict[str, Any], keys: list[str]) -> Iterator[tuple[str, ...]]:
    return zip_longest(*(_column(document, key) for key in keys), fillvalue="")


def _column(document: dict[str, Any], key: str) -> list[str]:
    column = document.get(key) or []
    if not isinstance(column, list):
        reason = Message("{key} should be a list.", key=key)
        raise Refusal("This {format} file is damaged: {reason}", format="JSON", reason=reason)
    return [*map(_text, column)]


def _text(value: object) -> str:
    return "" if value is None else tidy(str(value)).strip()
