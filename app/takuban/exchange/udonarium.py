"""Udonarium's pieces and rooms: XML, alone or in a zip with its pictures."""

import re
from collections.abc import Mapping
from hashlib import sha256
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element, ParseError, SubElement, fromstring, indent, tostring

from takuban.common.messages import Message, Refusal
from takuban.common.text import fold
from takuban.exchange import archive, palette
from takuban.exchange.card import Card, Score, check_count, profile_key
from takuban.exchange.decoding import decode, tidy
from takuban.exchange.layout import plain
from takuban.exchange.outline import Outline

SIGN = re.compile(r"<(character|room)[\s>]")
_NOT_XML = re.compile("[^\t\n\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_SKILL_GROUPS = ("技能", "skill")
_PLAIN_NOTES = ("メモ", "notes", "笔记", "筆記", "备注", "備註")
_PICTURE_TYPES = {b"\x89PNG": "png", b"\xff\xd8": "jpg", b"GIF8": "gif", b"RIFF": "webp"}


def read_archive(data: bytes) -> list[Card]:
    files = {PurePosixPath(name): content for name, content in archive.unpack(data).items()}
    pictures = {path.stem: content for path, content in files.items() if path.suffix.lower() != ".xml"}
    cards = []
    for path, content in files.items():
        # macOS adds a hidden twin of each file.
        if path.suffix.lower() == ".xml" and not path.name.startswith(("._", "chat", "summary")):
            cards += _pieces(tidy(decode(content)), pictures)
    return cards


def read(text: str) -> list[Card]:
    return _pieces(text, {})


def _pieces(text: str, pictures: Mapping[str, bytes]) -> list[Card]:
    start = SIGN.search(text)
    if start is None:
        return []
    # Parsing from the root leaves out any DOCTYPE, and with it every entity that could expand or fetch.
    closing = f"</{start[1]}>"
    body, closed, _ = text[start.start() :].rpartition(closing)
    if not closed:
        raise Refusal("This {format} file is cut short. Save or copy it again, in full.", format="Udonarium")
    try:
        root = fromstring(f"<all>{_NOT_XML.sub('', body)}{closing}</all>")
    except ParseError as error:
        raise Refusal(
            "This {format} file is damaged: {reason}", format="Udonarium", reason=str(error)
        ) from error
    pieces = [*root.iterfind("character"), *root.iterfind("room/character")]
    check_count(len(pieces))
    return [_read_piece(piece, pictures) for piece in pieces]


def _read_piece(piece: Element, pictures: Mapping[str, bytes]) -> Card:
    chat = piece.find("chat-palette")
    seventh = chat is not None and chat.get("dicebot", "").startswith("Cthulhu7th")
    card = Card(piece=True, edition=7 if seventh else None)
    card.name = piece.findtext("data/data[@name='common']/data[@name='name']", "").strip()
    picture = piece.findtext("data/data[@name='image']/data[@name='imageIdentifier']", "").strip()
    card.portrait = pictures.get(picture)
    if card.portrait is None and re.fullmatch("[0-9a-f]{64}", picture):
        card.notices.append(Message("The picture of {name} is not in this file.", name=card.name))
    values: dict[str, str] = {}
    for detail in piece.iterfind("data/data[@name='detail']"):
        for group in detail.iter("data"):
            for leaf in (child for child in group.iterfind("data") if not len(child)):
                _read_leaf(card, leaf, group.get("name", ""), values)
    palette.read_into(card, piece.findtext("chat-palette", ""), values)
    return card


def _read_leaf(card: Card, leaf: Element, group: str, values: dict[str, str]) -> None:
    label, text, maximum = leaf.get("name", "").strip(), leaf.text or "", ""
    if leaf.get("type") == "numberResource":
        text, maximum = leaf.get("currentValue", text), text
    if leaf.get("type") == "note" and not profile_key(label):
        card.note(text, "" if fold(label) in _PLAIN_NOTES else label)
    else:
        values.setdefault(plain(label), text.strip())
        card.add_value(
            label, text.strip(), maximum, rolled=any(word in fold(group) for word in _SKILL_GROUPS)
        )


def write(outline: Outline) -> bytes:
    files = {}
    identifier = ""
    if portrait := outline.portrait:
        identifier = sha256(portrait).hexdigest()
        suffix = next((kind for mark, kind in _PICTURE_TYPES.items() if portrait.startswith(mark)), "png")
        files[f"{identifier}.{suffix}"] = portrait
    place = {"location.name": "table", "location.x": "0", "location.y": "0"}
    piece = Element("character", {"rotate": "0", "roll": "0", **place, "posZ": "0"})
    root = _data(piece, "character")
    _data(_data(root, "image"), "imageIdentifier", identifier, type="image")
    common = _data(root, "common")
    _data(common, "name", outline.name)
    _data(common, "size", "1")
    _write_detail(_data(root, "detail"), outline)
    chat = SubElement(piece, "chat-palette", dicebot=outline.dice_system)
    chat.text = "\n".join(outline.palette(by_reference=True))
    indent(piece)
    document = '<?xml version="1.0" encoding="UTF-8"?>\n' + _NOT_XML.sub("", tostring(piece, "unicode"))
    return archive.pack({"data.xml": document.encode(), **files})


def _write_detail(detail: Element, outline: Outline) -> None:
    def plain_values(heading: str, scores: list[Score]) -> Element:
        group = _data(detail, heading)
        for score in scores:
            _data(group, score.label, str(score.value))
        return group

    resources = _data(detail, outline.say(Message("Resources")))
    for gauge in outline.gauges:
        maximum = gauge.value if gauge.maximum is None else gauge.maximum
        _data(resources, gauge.label, str(maximum), type="numberResource", currentValue=str(gauge.value))
    traits = plain_values(outline.traits_heading, [*outline.traits, *outline.derived])
    if outline.damage_bonus:
        _data(traits, "DB", outline.damage_bonus)
    plain_values(outline.say(Message("Skills")), outline.skills)
    about = _data(detail, outline.say(Message("Profile")))
    for label, text in outline.profile:
        _data(about, label, text)
    for heading, text in outline.sections:
        _data(about, heading or outline.say(Message("Notes")), text, type="note")


def _data(parent: Element, name: str, text: str | None = None, **attributes: str) -> Element:
    element = SubElement(parent, "data", attributes, name=name)
    element.text = text
    return element
