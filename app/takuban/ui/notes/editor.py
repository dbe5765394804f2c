"""One note or handout, being read and written."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QMimeData, QObject
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QWidget

from takuban.campaign import notes
from takuban.render import pictures
from takuban.render.words import tr
from takuban.rules.notes import Note
from takuban.ui.desk import Desk
from takuban.ui.notes.bookmarks import Bookmarks
from takuban.ui.notes.pictures import PictureStrip
from takuban.ui.notes.text import NoteText
from takuban.ui.screen.controls import HandoutButton
from takuban.ui.widgets.background import work_on_pictures
from takuban.ui.widgets.basics import ElidedLabel, button, column, frame, row
from takuban.ui.widgets.fields import LineField
from takuban.ui.widgets.picking import pick_files
from takuban.ui.widgets.split_row import SplitRow

_LONGEST_SIDE = 3840


class NoteEditor(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._note_id: str | None = None
        self.setAcceptDrops(True)
        self.title = LineField(desk, tr("Title"), lambda title: self._save(title=title), "title")
        self.title.setObjectName("note_title")
        self.title.setPlaceholderText(tr("Title"))
        self.text = NoteText(desk, lambda text: self._save(text=text))
        self._bookmarks = Bookmarks(desk, self.text)
        self.text.pictures_offered.connect(self._take_pictures)
        self.title.returnPressed.connect(self.text.setFocus)
        self.title.installEventFilter(self)
        self._handout = QCheckBox(tr("Handout for the players"))
        self._handout.setObjectName("handout")
        self._handout.clicked.connect(self._toggle_handout)
        self._pictures = PictureStrip(desk, self._remove_picture)
        self._show = HandoutButton(desk, lambda: self.note)
        changes = row(
            button(tr("Add a picture"), self._pick_pictures, name="add_picture"),
            button(tr("Delete"), self._remove, name="delete_note"),
            gap=6,
        )
        tools = SplitRow(self._handout, self._show, frame(changes))
        hint = ElidedLabel(
            tr("Click a link to roll; with Shift, for the whole party. Alt+click edits it."), "caption"
        )
        self.setLayout(column(self.title, tools, (self.text, 1), self._pictures, hint, gap=6))

    @property
    def note(self) -> Note | None:
        return self._desk.campaign.find(Note, self._note_id)

    def show_note(self, note: Note) -> None:
        self._note_id = note.id
        self.title.show_text(note.title)
        with self._bookmarks.showing(note.id):
            self.text.show_text(note.text)
        self._handout.setChecked(note.handout)
        self._pictures.show_pictures(note.pictures)
        self._show.refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A new note opens in its title, so that is where a whole scenario gets pasted."""
        pressed = event.type() == QEvent.Type.KeyPress
        if not (pressed and isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Paste)):
            return False
        pasted = QGuiApplication.clipboard().text()
        if "\n" not in pasted.strip():
            return False
        if not self.title.text():
            self.title.insert(notes.heading_of(pasted))
        self.text.setFocus()
        self.text.paste()
        return True

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasImage())

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self._take_pictures(event.mimeData())

    def _save(self, **fields: str | bool | tuple[str, ...]) -> None:
        if note := self.note:
            notes.update(self._desk.campaign, replace(note, **fields))

    def _toggle_handout(self, checked: bool) -> None:
        with self._desk.guarded():
            self._save(handout=checked)

    def _remove(self) -> None:
        with self._desk.guarded():
            if note := self.note:
                notes.remove(self._desk.campaign, note)

    def _pick_pictures(self) -> None:
        pick_files(self, tr("Add a picture"), self._attach, f"{tr('Pictures')} ({pictures.PATTERNS})")

    def _take_pictures(self, data: QMimeData) -> None:
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        self._attach(paths, None if paths else data.imageData())

    def _attach(self, paths: list[Path], pasted: QImage | None = None) -> None:
        def read() -> list[bytes]:
            return [pictures.taken_in(source, _LONGEST_SIDE) for source in ([pasted] if pasted else paths)]

        def store(files: list[bytes]) -> None:
            with self._desk.guarded():
                if files and (note := self.note):
                    notes.attach(self._desk.campaign, note, files)

        work_on_pictures(self, read, store, self._desk.refuse)

    def _remove_picture(self, digest: str) -> None:
        with self._desk.guarded():
            if note := self.note:
                self._save(pictures=tuple(other for other in note.pictures if other != digest))
