"""Asking for files and folders. Like every dialog here, these answer through a callback."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDir, QObject, QSize, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QHeaderView, QTreeView, QWidget

from takuban.campaign.folder import DataFolder
from takuban.render.words import tr
from takuban.ui.widgets.dialogs import room_for

_FALLBACK_SIZE = QSize(820, 520)
_TYPE_COLUMN = 2


def pick_files(
    parent: QWidget,
    title: str,
    chosen: Callable[[list[Path]], object],
    patterns: str = "",
    *,
    many: bool = True,
) -> None:
    """`patterns` is a file dialog's filter, such as "Pictures (*.png *.jpg)"."""
    dialog = _file_dialog(parent, title, patterns)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if many else QFileDialog.FileMode.ExistingFile)
    dialog.accepted.connect(lambda: chosen([Path(name) for name in dialog.selectedFiles()]))
    dialog.open()


def pick_save_path(
    parent: QWidget, title: str, name: str, chosen: Callable[[Path], object], patterns: str = ""
) -> None:
    dialog = _file_dialog(parent, title, patterns)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix.lstrip("."))
    dialog.selectFile(name)
    dialog.accepted.connect(lambda: chosen(Path(dialog.selectedFiles()[0])))
    dialog.open()


def pick_folder(parent: QWidget, title: str, chosen: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, "")
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.accepted.connect(lambda: chosen(Path(dialog.selectedFiles()[0])))
    dialog.open()


def _file_dialog(parent: QWidget, title: str, patterns: str) -> QFileDialog:
    """It starts in the folder that was last used, and at first among the user's documents."""
    data = _data_folder(parent)
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    start = next(
        (one for one in (data.preferences.last_folder, documents) if one and QDir(one).exists()), None
    )
    dialog = QFileDialog(parent, title, start or QDir.homePath(), patterns)

    def remember() -> None:
        chosen = dialog.selectedFiles()[0]
        data.preferences.last_folder = chosen if QDir(chosen).exists() else str(Path(chosen).parent)
        data.save_preferences()

    dialog.accepted.connect(remember)
    _mend_fallback(dialog, parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def _data_folder(part: QObject | None) -> DataFolder:
    """The main window's."""
    assert part is not None
    found = getattr(part, "folder", None)
    return found if isinstance(found, DataFolder) else _data_folder(part.parent())


def _mend_fallback(dialog: QFileDialog, parent: QWidget) -> None:
    """Where the system has no file dialog Qt shows its own, cramped and partly in English."""
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of type:"))
    if files := dialog.findChild(QTreeView):
        dialog.resize(_FALLBACK_SIZE.boundedTo(room_for(parent)))
        # It says "Folder" or "Unknown", which the icon and the name already tell.
        files.hideColumn(_TYPE_COLUMN)
        files.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        files.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        files.header().setStretchLastSection(False)
