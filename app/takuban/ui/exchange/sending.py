"""Characters on their way out: to other tools, to the referee, and back to the players."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QWidget

from takuban.campaign import auditing, handing
from takuban.campaign.folder import safe_file_name, unused_path
from takuban.common.messages import N_, Refusal
from takuban.exchange.outline import Wording
from takuban.exchange.writing import TARGETS, Export, shareable
from takuban.render.words import language, say, tr
from takuban.rules.cast import name_of, roster_of
from takuban.rules.records import Character
from takuban.ui.desk import Desk
from takuban.ui.exchange.pane import pane, paragraph
from takuban.ui.widgets.basics import label
from takuban.ui.widgets.dialogs import Dialog
from takuban.ui.widgets.picking import pick_folder, pick_save_path
from takuban.ui.widgets.saving import write_file
from takuban.ui.widgets.stepwise import Steps, StepsDialog
from takuban.ui.widgets.toast import Notice

_OWN = TARGETS["takuban"]
_WARNING_SIZE = (560, 340)
_WHERE_TO_PASTE = {
    "ccfolia": N_("Copied {name}. Paste onto the board in CCFOLIA."),
    "palette": N_("Copied {name}. Paste into a piece's chat palette."),
    "st": N_("Copied {name}. Send it to the dice bot."),
    "text": N_("Copied {name}."),
}


def copy_as(desk: Desk, key: str) -> None:
    with desk.guarded():
        if character := desk.character:
            QGuiApplication.clipboard().setText(_exported(desk, character, key).decode())
            desk.tell(tr(_WHERE_TO_PASTE[key], name=name_of(character)))


def save_as(parent: QWidget, desk: Desk, key: str) -> None:
    desk.flushing.emit()
    character, target = desk.character, TARGETS[key]
    if character is None:
        return

    def save(path: Path) -> None:
        with desk.guarded():
            if not write_file(path, _exported(desk, character, key), desk.noticed.emit):
                return
            news = tr("Saved {name}.", name=path.name)
            if target is _OWN and shareable(desk.rules, character) != character:
                news += "\n" + tr("It holds what only the {referee} may see.", referee=_referee(desk))
            desk.noticed.emit(_saved(news, path.parent))

    name = _stem(character) + target.suffix
    pick_save_path(parent, tr(target.label), name, save, f"{tr(target.label)} (*{target.suffix})")


def hand_over(parent: QWidget, desk: Desk) -> None:
    """The chosen sheet: a player's for the referee, or the referee's for its player."""
    desk.flushing.emit()
    if (character := desk.character) is None:
        return

    def save(path: Path) -> None:
        with desk.guarded():
            if not write_file(path, handing.outgoing(desk.campaign, character), desk.noticed.emit):
                return
            news = (
                tr("Saved {name}. Send it to the player.", name=path.name)
                if desk.is_keeper
                else tr("Saved {name}. Send it to the {referee}.", name=path.name, referee=_referee(desk))
            )
            desk.noticed.emit(_saved(news, path.parent))

    title = tr("Return the sheet") if desk.is_keeper else tr("Hand in")
    name = (_returned_stem(character) if desk.is_keeper else _stem(character)) + _OWN.suffix
    ask_where = partial(pick_save_path, parent, title, name, save, f"{tr(_OWN.label)} (*{_OWN.suffix})")
    if not desk.is_keeper and (warning := _warning(parent, desk, character)):
        warning.accepted.connect(ask_where)
        warning.open()
    else:
        ask_where()


def _warning(parent: QWidget, desk: Desk, character: Character) -> Dialog | None:
    """A sheet that comes back to be mended costs a day, so the player sees first what the referee will."""
    lines = [
        *(
            paragraph(f"⚠ {say(one.message)}", "bad")
            for one in auditing.review(desk.campaign, character).open
        ),
        *(paragraph(f"• {say(one)}") for one in desk.rules.engine.loose_ends(desk.rules, character)),
    ]
    if not lines:
        return None
    title = tr("Before you hand in")
    advice = tr("Mend these first, or talk them over with the {referee}.", referee=_referee(desk))
    dialog = Dialog(
        parent,
        title,
        label(advice, "muted", wrap=True),
        (pane("remaining", title, "".join(lines)), 1),
        verb=tr("Hand in anyway…"),
        dismiss=tr("Back to the sheet"),
    )
    dialog.resize(*_WARNING_SIZE)
    return dialog


def return_all(parent: QWidget, desk: Desk) -> None:
    with desk.guarded():
        players = [one for one in roster_of(desk.campaign) if one.role == "player"]
        if not players:
            raise Refusal("There is no player's sheet to return.")
        pick_folder(parent, tr("Choose a folder for the sheets"), partial(_return, parent, desk, players))


def _return(parent: QWidget, desk: Desk, players: Sequence[Character], folder: Path) -> None:
    steps = _returning(desk, players, folder)
    StepsDialog(parent, tr("Saving the sheets…"), steps, desk.noticed.emit, desk.refuse).open()


def _returning(desk: Desk, players: Sequence[Character], folder: Path) -> Steps[Notice]:
    """All of them or none: what has been written goes again if the rest cannot be, or is cancelled."""
    notices: list[Notice] = []
    keeps = []
    with ExitStack() as written:
        for done, player in enumerate(players):
            yield done / len(players)
            path = unused_path(folder, _returned_stem(player), _OWN.suffix)
            file, keep = handing.prepared(desk.campaign, player)
            if not write_file(path, file, notices.append):
                return notices[-1]
            written.callback(_discard, path)
            keeps.append(keep)
        with desk.campaign.file.transaction():
            for keep in keeps:
                keep()
        written.pop_all()
    return _saved(tr("Sheets saved: {count}. Send each player their own file.", count=len(players)), folder)


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _exported(desk: Desk, character: Character, key: str) -> bytes:
    portrait = desk.campaign.file.picture(character.portrait) if character.portrait else None
    return TARGETS[key].write(Export(character, desk.rules, Wording(language(), say), portrait))


def _saved(news: str, folder: Path) -> Notice:
    show = tr("Show the folder"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
    return Notice(news, action=show)


def _stem(character: Character) -> str:
    return safe_file_name(say(name_of(character)))


def _returned_stem(character: Character) -> str:
    return safe_file_name(tr("{name} (returned)", name=name_of(character)))


def _referee(desk: Desk) -> str:
    return tr(desk.rules.engine.referee)
