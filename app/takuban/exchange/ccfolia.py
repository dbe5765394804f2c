"""CCFOLIA's clipboard JSON."""

from typing import Any

import msgspec
from msgspec import Struct

from takuban.common.messages import Refusal
from takuban.common.text import fold
from takuban.exchange import palette
from takuban.exchange.card import Card, profile_key
from takuban.exchange.decoding import tidy
from takuban.exchange.layout import labelled
from takuban.exchange.outline import Outline


class _Value(Struct):
    label: str | int | None = ""
    value: str | int | float | None = None
    max: str | int | float | None = None


class _Data(Struct, rename="camel"):
    name: str | None = None
    memo: str | None = None
    external_url: str | None = None
    status: list[_Value] | None = None
    params: list[_Value] | None = None
    commands: str | None = None


def recognises(document: dict[str, Any]) -> bool:
    return fold(str(document.get("kind"))) == "character"


def read(document: dict[str, Any]) -> Card:
    try:
        data = msgspec.convert(document.get("data"), _Data)
    except msgspec.ValidationError as error:
        raise Refusal(
            "This {format} file is damaged: {reason}", format="CCFOLIA", reason=str(error)
        ) from error
    address = _text(data.external_url)
    card = Card(piece=True, edition=7 if "/7th/" in address or "/coc7" in address else None)
    commands = tidy(data.commands or "")
    if "iachara" in address or "【ダメージ判定】" in commands:
        card.name_with_reading(_text(data.name))
    else:
        card.name = _text(data.name)
    _read_memo(card, tidy(data.memo or ""))
    card.describe("URL", address)
    values = {}
    for entry in (*(data.status or ()), *(data.params or ())):
        label, text = _text(entry.label), _text(entry.value)
        values[label] = text
        card.add_value(label, text, _text(entry.max))
    palette.read_into(card, commands, values)
    return card


def write(outline: Outline) -> bytes:
    profile = "\n".join(f"{label}: {text}" for label, text in outline.profile)
    data = {
        "name": outline.name,
        "memo": "\n\n".join(filter(None, (profile, outline.prose()))),
        "initiative": outline.initiative,
        "status": [
            {"label": one.label, "value": one.value, "max": one.maximum or 0} for one in outline.gauges
        ],
        "params": [{"label": label, "value": value} for label, value in outline.parameters().items()],
        "commands": "\n".join(outline.palette()),
    }
    return msgspec.json.encode({"kind": "character", "data": data})


def _read_memo(card: Card, memo: str) -> None:
    lines = memo.split("\n")
    while lines and (field := labelled(lines[0])) and profile_key(field[0]):
        card.describe(*field)
        del lines[0]
    card.note("\n".join(lines))


def _text(value: str | float | None) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else tidy(str(value)).strip()
