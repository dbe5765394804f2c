"""Bringing characters from other tools into the window."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from takuban.campaign import roster
from takuban.common.messages import Refusal
from takuban.exchange.imported import Imported
from takuban.exchange.reading import read_file, read_text, suggested_ruleset
from takuban.render.mistakes import explain
from takuban.render.words import tr
from takuban.rules.cast import name_of, roster_of
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import built_in
from takuban.ui.widgets.toast import Notice

if TYPE_CHECKING:
    from takuban.ui.window import MainWindow

_SNIFFED_BYTES = 1 << 16
_LISTED = 5


def import_files(window: "MainWindow", paths: Sequence[Path]) -> None:
    """All that can be read, as one undo step. Each file that cannot be is named, with the reason."""
    rules = _rules_for(window, _beginning(paths[0]))
    found: list[Imported] = []
    failures = []
    for path in paths:
        try:
            found += read_file(path, rules)
        except Refusal as refusal:
            failures.append(tr("{name}: {what}", name=path.name, what=explain(refusal)))
    if found:
        _admit(window, rules, found)
    if failures:
        window.tell(Notice("\n".join(failures), "error"))


def import_pasted(window: "MainWindow", text: str) -> None:
    if not text.strip():
        raise Refusal("There is no text to paste. Copy a character from another tool first.")
    rules = _rules_for(window, text.encode())
    _admit(window, rules, read_text(text, rules))


def _beginning(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_SNIFFED_BYTES)
    except OSError:
        return b""


def _rules_for(window: "MainWindow", data: bytes) -> Ruleset:
    return window.campaign.rules if window.campaign else built_in(suggested_ruleset(data))


def _admit(window: "MainWindow", rules: Ruleset, found: Sequence[Imported]) -> None:
    if window.campaign is None:
        window.show_campaign(window.folder.new_campaign(rules, tr("Untitled campaign")))
    desk = window.desk
    assert desk is not None
    present = roster_of(desk.campaign)
    twins = [next((other for other in present if _same_sheet(one.character, other)), None) for one in found]
    new = [one for one, twin in zip(found, twins, strict=True) if twin is None]
    if new:
        desk.choose(roster.add(desk.campaign, [one.character for one in new], imported=True)[0])
    elif twins[0]:
        desk.choose(twins[0].id)
        desk.tell(tr("{name} is already here, unchanged.", name=name_of(twins[0])))
    desk.tab_wanted.emit("sheet")
    if unread := [line for one in new for line in one.unread]:
        listed = [*unread[:_LISTED], *(["…"] if len(unread) > _LISTED else [])]
        desk.tell(
            tr("Imported. These had no place on the sheet, and are in its notes: {lines}", lines=listed)
        )


def _same_sheet(imported: Character, present: Character) -> bool:
    enrolled = {name: getattr(present, name) for name in ("id", "revision", "order", "colour")}
    return replace(imported, **enrolled) == present
