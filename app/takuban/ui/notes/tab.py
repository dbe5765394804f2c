"""The list of notes beside the one that is open."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QLineEdit,
    QListView,
    QMenu,
    QStackedWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from takuban.campaign import notes
from takuban.campaign.notices import Change
from takuban.models.base import Index
from takuban.models.notes import NotesModel
from takuban.render.words import tr
from takuban.rules.notes import Note, notes_of
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.notes.editor import NoteEditor
from takuban.ui.widgets import painting
from takuban.ui.widgets.basics import button, column, empty_view, frame, row
from takuban.ui.widgets.fields import keep_typed


class _Delegate(QStyledItemDelegate):
    def __init__(self, model: NotesModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, 48)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        note, rect = self._model.notes[index.row()], QRectF(option.rect).adjusted(3, 3, -3, 0)
        with painting.smooth(painter):
            if option.state & QStyle.StateFlag.State_Selected:
                painting.draw_box(painter, rect, "selected", radius=6)
            line = QRectF(rect.x() + 7, rect.y() + 4, rect.width() - 14, 20)
            painting.draw_text(
                painter, line, index.data(), theme.font(bold=True), "text" if note.title else "muted"
            )
            line.translate(0, 19)
            if note.handout:
                badge = painting.draw_pill(
                    painter, QPointF(line.x(), line.center().y()), tr("Handout", "note"), "gold"
                )
                line.setLeft(badge.right() + 5)
            painting.draw_text(painter, line, note.text[:80].strip(), theme.font(theme.SMALL), "muted")


class NotesTab(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.model = NotesModel(desk)
        self._search = QLineEdit(placeholderText=tr("Search the notes"), clearButtonEnabled=True)
        self._search.setObjectName("note_search")
        self._search.setAccessibleName(tr("Search the notes"))
        self.view = QListView()
        self.view.setAccessibleName(tr("Notes", "tab"))
        self.view.setModel(self.model)
        self.view.setItemDelegate(_Delegate(self.model))
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.editor = NoteEditor(desk)
        self._pages = QStackedWidget()
        advice = tr("Keep your scenario and handouts here. A dice command in a note rolls with a click.")
        pasting = tr("Ctrl+V makes a note of the text that you have copied.")
        self._pages.addWidget(empty_view(tr("No notes yet"), f"{advice}\n{pasting}"))
        self._pages.addWidget(self.editor)
        adding = [
            button(tr("Note", "tab"), partial(self._add, False), name="new_note"),
            button(tr("Handout", "note"), partial(self._add, True), name="new_handout"),
        ]
        for add in adding:
            add.setIcon(theme.icon("plus", "text"))
        side = frame(column(self._search, (self.view, 1), row(*adding, gap=6), gap=6))
        side.setMaximumWidth(224)
        self.setLayout(row((side, 1), (self._pages, 2), gap=14, margin=(theme.MARGIN, 12, theme.MARGIN, 10)))
        self._search.textChanged.connect(self._find)
        self.view.selectionModel().currentChanged.connect(self._choose)
        self.view.customContextMenuRequested.connect(self._show_menu)
        desk.changed.connect(self._follow)
        self._refresh()
        keep_typed(desk, "notes.search", self._search)

    def _add(self, handout: bool) -> None:
        with self._desk.guarded():
            self._search.clear()
            self._desk.keep("note", notes.add(self._desk.campaign, Note(handout=handout)))
            self._refresh()
            self.editor.title.setFocus()

    def _find(self, text: str) -> None:
        self._desk.flushing.emit()
        self.model.search(text)
        if self.model.notes and not self.model.index_of(self._desk.recall("note", "")).isValid():
            self._desk.keep("note", self.model.notes[0].id)
        self._refresh()

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and (note_id := self.model.notes[index.row()].id) != self._desk.recall("note", ""):
            self._desk.flushing.emit()
            self._desk.keep("note", note_id)
            self._refresh()

    def _follow(self, change: Change) -> None:
        if change.touches(Note):
            self._refresh()

    def _refresh(self) -> None:
        campaign = self._desk.campaign
        note = campaign.find(Note, self._desk.recall("note", "")) or next(iter(notes_of(campaign)), None)
        self._pages.setCurrentIndex(0 if note is None else 1)
        if note:
            self._desk.keep("note", note.id)
            self.view.setCurrentIndex(self.model.index_of(note.id))
            self.editor.show_note(note)
            self.editor.text.mark(self._search.text())

    def _show_menu(self, position: QPoint) -> None:
        row_number, listed = self.view.currentIndex().row(), self.model.notes
        if row_number < 0:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        note = listed[row_number]
        for words, other in ((tr("Move up"), row_number - 1), (tr("Move down"), row_number + 1)):
            neighbour = listed[other] if 0 <= other < len(listed) else note
            action = add_action(menu, words, partial(self._swap, note, neighbour))
            action.setEnabled(neighbour is not note and neighbour.handout == note.handout)
        menu.popup(self.view.viewport().mapToGlobal(position))

    def _swap(self, note: Note, other: Note) -> None:
        with self._desk.guarded(flush=False):
            notes.swap(self._desk.campaign, note, other)
