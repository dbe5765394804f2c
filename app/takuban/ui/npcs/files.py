"""Carrying templates between campaigns."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from takuban.campaign import templates
from takuban.campaign.folder import safe_file_name
from takuban.common.files import reason_of, write_whole
from takuban.common.messages import Refusal
from takuban.exchange import template_file
from takuban.exchange.reading import content_of
from takuban.exchange.template_file import Templates
from takuban.render import pictures
from takuban.render.mistakes import explain
from takuban.render.words import tr
from takuban.rules.records import Character
from takuban.ui.desk import Desk
from takuban.ui.sheet.portrait import LONGEST_SIDE
from takuban.ui.widgets.background import BackgroundWork, Report
from takuban.ui.widgets.picking import pick_save_path
from takuban.ui.widgets.toast import Notice

if TYPE_CHECKING:
    from takuban.ui.window import MainWindow

_SNIFFED_BYTES = 4096


def holds_templates(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return template_file.recognises(file.read(_SNIFFED_BYTES))
    except OSError:
        return False


def patterns() -> str:
    return f"{tr('NPC templates')} (*{template_file.SUFFIX})"


def open_file(window: "MainWindow", path: Path) -> None:
    """One that was opened or dropped. With no campaign open, it begins one."""

    def take(read: Templates) -> str:
        if window.campaign is None:
            window.show_campaign(window.folder.new_campaign(read.rules, tr("Untitled campaign")))
        assert window.desk is not None
        return _take_in(window.desk, read)

    _read(window, path, take, window.tell)


def import_file(parent: QWidget, desk: Desk, path: Path, tell: Callable[[Notice], object]) -> None:
    _read(parent, path, partial(_take_in, desk), tell)


def _read(
    parent: QWidget, path: Path, take: Callable[[Templates], str], tell: Callable[[Notice], object]
) -> None:
    def read(report: Report) -> Templates:
        data = content_of(path)
        if not template_file.recognises(data):
            raise Refusal("This is not a file of NPC templates.")
        whole = template_file.read(data)
        found = []
        for template, portrait in whole.found:
            found.append((template, pictures.shrunk(portrait, LONGEST_SIDE) if portrait else None))
            report(len(found), len(whole.found))
        return replace(whole, found=found)

    def refused(refusal: Refusal) -> None:
        tell(_failure(path, refusal))

    def done(templates: Templates) -> None:
        try:
            tell(Notice(take(templates)))
        except Refusal as refusal:
            refused(refusal)

    work = BackgroundWork(parent, tr("Reading…"), read, done, refused, harmless=True)
    work.setObjectName("reading")
    work.start()


def export(
    parent: QWidget, desk: Desk, chosen: Sequence[Character], title: str, tell: Callable[[Notice], object]
) -> None:
    def save(path: Path) -> None:
        try:
            write_whole(path, template_file.write(desk.rules, chosen, desk.campaign.file.picture))
        except Refusal as refusal:
            tell(_failure(path, refusal))
        except OSError as error:
            text = tr("{name} cannot be read or written: {reason}", name=path.name, reason=reason_of(error))
            tell(Notice(text, "error"))
        else:
            tell(Notice(tr("Saved {name}. Open it in another campaign.", name=path.name)))

    name = f"{safe_file_name(title)}.npcs{template_file.SUFFIX}"
    pick_save_path(parent, tr("NPC templates"), name, save, patterns())


def _take_in(desk: Desk, read: Templates) -> str:
    if not desk.is_keeper:
        raise Refusal("NPC templates belong in a campaign, not in a player's library. Open a campaign first.")
    if read.rules.engine.id != desk.rules.engine.id:
        raise Refusal(
            "These templates are for {game}, but the rules in use are {rules}.",
            game=read.rules.name,
            rules=desk.rules.name,
        )
    desk.keep("npcs.template", read.found[0][0].id)
    # One transaction, or each portrait would wait for the disk.
    with desk.campaign.atomically():
        incoming = [
            replace(template, portrait=desk.campaign.file.add_picture(data) if data else None)
            for template, data in read.found
        ]
        added, updated = templates.take_in(desk.campaign, incoming)
    if not added and not updated:
        return tr("These templates are already here, unchanged.")
    return tr("NPC templates added: {added}. Updated: {updated}.", added=added, updated=updated)


def _failure(path: Path, refusal: Refusal) -> Notice:
    return Notice(tr("{name}: {what}", name=path.name, what=explain(refusal)), "error")
