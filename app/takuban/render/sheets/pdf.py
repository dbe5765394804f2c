"""A character's sheet as a PDF, in the language of the moment."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter

from takuban.common.messages import Refusal
from takuban.exchange.writing import shareable
from takuban.render.paper import Paper, pdf_of
from takuban.render.pictures import decoded
from takuban.render.rich_text import Block
from takuban.render.sheets import investigator, parts, reincarnator
from takuban.render.words import language, say, tr
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset

_MARGIN, _TEXT = 48, 11
# Dots of the portrait to a pixel of the page: 384 to the inch.
_SHARPNESS = 4


class _Game(Struct, frozen=True):
    """What stands under the name, then above the conditions, then between those and the notes."""

    facts: Callable[[Ruleset, Any], list[tuple[str, str]]]
    numbers: Callable[[Ruleset, Any], Iterable[Block]]
    lists: Callable[[Ruleset, Any], Iterable[Block]]


_GAMES = {
    "coc6": _Game(investigator.facts, investigator.numbers, investigator.lists),
    "pool": _Game(reincarnator.facts, reincarnator.numbers, reincarnator.lists),
}


def sheet_pdf(
    rules: Ruleset, character: Character, portrait: bytes | None, *, with_secrets: bool = False
) -> bytes:
    return pdf_of(*sheet_pages(rules, character, portrait, with_secrets=with_secrets))


def sheet_pages(
    rules: Ruleset, character: Character, portrait: bytes | None, *, with_secrets: bool
) -> tuple[list[Block], Paper]:
    sheet = character if with_secrets else shareable(rules, character)
    game, picture = _GAMES[rules.engine.id], _framed(portrait) if portrait else None
    whose = tr("{referee}'s version", referee=tr(rules.engine.referee))
    caption = f"{say(rules.name)} · {whose}" if with_secrets else say(rules.name)
    conditions = "\n".join(say(status.fact()) for status in rules.engine.statuses(rules, sheet))
    blocks = [
        parts.masthead(caption, sheet.name, game.facts(rules, sheet), portrait=picture is not None),
        *game.numbers(rules, sheet),
        *parts.prose(tr("Conditions"), conditions),
        *game.lists(rules, sheet),
        *parts.prose(tr("Notes"), sheet.notes),
    ]
    paper = Paper(
        title=" · ".join(filter(None, (" ".join(sheet.name.split()), caption))),
        language=language(),
        margin=_MARGIN,
        text_size=_TEXT,
        pictures={parts.PORTRAIT: picture} if picture else {},
    )
    return blocks, paper


def _framed(portrait: bytes) -> QImage | None:
    """Cut to its frame from the top, where a face usually is. A damaged picture is left out."""
    try:
        picture = decoded(portrait)
    except Refusal:
        return None
    frame = QImage(QSize(*parts.PORTRAIT_SIZE) * _SHARPNESS, QImage.Format.Format_RGB32)
    frame.fill(Qt.GlobalColor.white)
    covered = frame.size().scaled(picture.size(), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    top = picture.copy((picture.width() - covered.width()) // 2, 0, covered.width(), covered.height())
    with QPainter(frame) as painter:
        painter.drawImage(0, 0, top.scaled(frame.size(), mode=Qt.TransformationMode.SmoothTransformation))
    return frame
