"""Looking through the backups, restoring one, and saving a copy."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QPlainTextEdit, QTableView

from takuban.campaign import backups
from takuban.campaign.backups import Backup
from takuban.campaign.folder import safe_file_name
from takuban.common.messages import Refusal
from takuban.models.backups import BackupsModel, made_at, title_of
from takuban.render.words import tr
from takuban.store.copies import copy_file
from takuban.store.faults import Damaged, Vanished
from takuban.store.file import SUFFIX, is_open_here, refuse_if_open_elsewhere
from takuban.ui.widgets.background import BackgroundWork
from takuban.ui.widgets.basics import column, label, styled
from takuban.ui.widgets.dialogs import Dialog, Remedy
from takuban.ui.widgets.picking import pick_save_path
from takuban.ui.widgets.toast import Notice

if TYPE_CHECKING:
    from takuban.ui.window import MainWindow

_COLUMN_WIDTHS = (130, 160, 0, 60, 60, 90)
_NAMES_HEIGHT = 72


def browse(window: "MainWindow") -> None:
    """All campaigns' backups, since the one that is wanted may be of a file that has gone."""
    table = styled(QTableView(showGrid=False, wordWrap=False), "listing")
    table.setAccessibleName(tr("Backups"))
    model = BackupsModel(backups.backups_in(window.folder.path / "backups"), table)
    table.setModel(model)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    table.setTabKeyNavigation(False)
    table.verticalHeader().hide()
    table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    for place, width in enumerate(_COLUMN_WIDTHS):
        if width:
            table.setColumnWidth(place, width)
        else:
            table.horizontalHeader().setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
    table.setMinimumSize(780, 200)
    table.selectRow(0)
    if not model.backups:
        advice = tr("There are none yet. One is made every ten minutes of play, and when a campaign closes.")
        Dialog(window, tr("Backups"), label(advice, "muted", wrap=True)).open()
        return
    names = QPlainTextEdit(model.names(0), readOnly=True, tabChangesFocus=True)
    names.setObjectName("backup_characters")
    names.setAccessibleName(tr("Characters"))
    names.setFixedHeight(_NAMES_HEIGHT)
    table.selectionModel().currentRowChanged.connect(lambda at: names.setPlainText(model.names(at.row())))
    advice = tr("A backup is restored as a new file. No campaign is changed by it.")
    dialog = Dialog(
        window,
        tr("Backups"),
        label(advice, "muted", wrap=True),
        (table, 1),
        column(label(tr("Characters in this backup"), "muted"), names, gap=4),
        verb=tr("Restore as a copy"),
        confirm=lambda: restore(window, model.backups[table.currentIndex().row()]),
    )
    table.doubleClicked.connect(dialog.accept)
    dialog.open()


def restore(window: "MainWindow", backup: Backup) -> None:
    """What is open is backed up as it closes, as always."""
    title = tr("{title} (as of {time})", title=title_of(backups.holdings(backup)), time=made_at(backup))

    def open_copy(path: Path) -> None:
        window.opener.open_paths([path])
        if window.campaign and window.campaign.file.path == path:
            window.campaign.retitle(title)
            window.folder.note_opened(window.campaign)
            window.tell(Notice(tr("The backup of {time} is open as a new file.", time=made_at(backup))))

    BackgroundWork(
        window,
        tr("Restore as a copy"),
        partial(backups.restore, window.folder, backup, title),
        open_copy,
        window.refuse,
    ).start()


def save_copy(window: "MainWindow") -> None:
    campaign = window.campaign
    if campaign is None:
        return

    def saved(path: Path) -> None:
        window.tell(Notice(tr("A copy is saved as {name}.", name=path.name)))

    def write(path: Path) -> None:
        try:
            if is_open_here(path):
                raise Refusal("That is the open campaign itself. Give the copy another name.")
            refuse_if_open_elsewhere(path)
            if window.desk:
                window.desk.flushing.emit()
            if campaign.file.in_place():
                BackgroundWork(
                    window,
                    tr("Save a copy"),
                    partial(copy_file, campaign.file.path, path),
                    lambda _: saved(path),
                    window.refuse,
                ).start()
            else:
                # Only the open connection still has it, and play can go on only in the copy.
                campaign.file.copy_to(path)
                window.opener.open_paths([path])
                if window.campaign is not campaign:
                    window.tell(Notice(tr("Play goes on in {name}.", name=path.name)))
        except Refusal as refusal:
            window.refuse(refusal)

    name = safe_file_name(tr("{name} (copy)", name=campaign.file.path.stem)) + SUFFIX
    pick_save_path(window, tr("Save a copy"), name, write, f"{tr('Campaign')} (*{SUFFIX})")


def remedy_for(window: "MainWindow", fault: Damaged | Vanished) -> Remedy | None:
    if isinstance(fault, Vanished):
        return tr("Save a copy"), partial(save_copy, window)
    backup = backups.latest_sound(window.folder, fault.path)
    return (tr("Restore {time}", time=made_at(backup)), partial(restore, window, backup)) if backup else None
