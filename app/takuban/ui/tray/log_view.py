"""The log as cards, with the newest at the bottom."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import (
    QEasingCurve,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QPointF,
    QRectF,
    QSize,
    Qt,
    QTimer,
    QVariantAnimation,
)
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from takuban.models.base import Index
from takuban.models.log import PAGE, LogModel
from takuban.render.words import tr
from takuban.rules.records import Entry
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.tray.card import Card
from takuban.ui.tray.card_actions import CardActions
from takuban.ui.widgets import painting
from takuban.ui.widgets.basics import styled
from takuban.ui.widgets.typing import is_enter

_TUMBLE_MS = 380
_KEPT_CARDS = 400


def speaker_of(desk: Desk, entry: Entry) -> str:
    nobody = tr(desk.rules.engine.referee) if desk.is_keeper else tr("Dice")
    return entry.actor_name or (tr("Unnamed") if entry.actor else nobody)


class CardDelegate(QStyledItemDelegate):
    def __init__(self, view: "LogView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        if not self._view.is_placed:
            return QSize(1, 1)
        # The first row takes up any spare room, which keeps a short log at the bottom.
        spare = self._view.spare_height() if index.row() == 0 else 0
        return QSize(1, self._view.card(index).height + spare)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card = self._view.card(index)
        top = option.rect.bottom() + 1 - card.height
        with painting.smooth(painter):
            painter.translate(0, top)
            card.paint(
                painter,
                self._view.being_painted.translated(0, -top),
                current=bool(option.state & QStyle.StateFlag.State_HasFocus),
                tumble=self._view.tumble(index),
            )


class LogView(QListView):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        styled(self, "panel")
        self.setAccessibleName(tr("Log"))
        self._desk = desk
        self.log = LogModel(desk)
        self.card_actions = CardActions(desk, self)
        self._opened: set[int] = set()
        self._cards: dict[tuple[object, ...], Card] = {}
        # Until the window gives it a width, laying out cards would be work thrown away.
        self.is_placed = False
        self.being_painted = QRectF()
        self._at_bottom = True
        self._tumbling: set[int] = set()
        self._tumble = QVariantAnimation(self, duration=_TUMBLE_MS, startValue=1.0, endValue=0.0)
        self._tumble.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._tumble.valueChanged.connect(self._repaint_tumbling)
        self._look_further = QTimer(self, singleShot=True, interval=0)
        self._look_further.timeout.connect(self._read_older)
        desk.closing.connect(self._look_further.stop)
        self.setModel(self.log)
        self.setItemDelegate(CardDelegate(self))
        self.setMouseTracking(True)
        self.setAutoScroll(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)
        self.verticalScrollBar().setSingleStep(24)
        self.verticalScrollBar().rangeChanged.connect(self._keep_to_bottom)
        self.verticalScrollBar().actionTriggered.connect(self._scrolled)
        self.log.modelReset.connect(self._start_over)
        self.card_actions.changed.connect(self.scheduleDelayedItemsLayout)
        desk.changed.connect(lambda change: self._welcome(change.added_entries))

    def card(self, index: Index) -> Card:
        logged = self.log.logged(index)
        hidden, opened = self.log.is_hidden(logged), logged.id in self._opened
        links = self.card_actions.offered(logged, hidden=hidden, opened=opened) if logged.entry.rolls else ()
        # The scroll bar takes its room out of the cards' margin, so that its coming moves nothing.
        key = (logged.id, logged.struck, hidden, opened, links, self.width())
        if key not in self._cards:
            if len(self._cards) > _KEPT_CARDS + self.log.rowCount():
                listed = {self.log.logged(self.log.index(row)).id for row in range(self.log.rowCount())}
                self._cards = {
                    own: card for own, card in self._cards.items() if own[0] in listed and own[-1] == key[-1]
                }
            speaker = speaker_of(self._desk, logged.entry)
            self._cards[key] = Card(
                logged, self.width(), speaker=speaker, hidden=hidden, opened=opened, links=links
            )
        return self._cards[key]

    def spare_height(self) -> int:
        spare = self.viewport().height()
        for row in range(self.log.rowCount()):
            spare -= self.card(self.log.index(row)).height
            if spare <= 0:
                return 0
        return spare

    def tumble(self, index: Index) -> float:
        return float(self._tumble.currentValue()) if self.log.logged(index).id in self._tumbling else 0.0

    def card_origin(self, index: Index) -> QPointF:
        return QPointF(0, self.visualRect(index).bottom() + 1 - self.card(index).height)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.being_painted = QRectF(event.rect())
        super().paintEvent(event)
        if self.log.rowCount() == 0 and not self.log.has_older:
            advice = (
                tr("Nothing matches.")
                if self.log.filtered
                else tr("Rolls appear here. Click a skill on a sheet, or type a command such as 2D6+3 below.")
            )
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.colour("muted"))
                painter.drawText(
                    QRectF(self.viewport().rect()).adjusted(28, 0, -28, 0),
                    painting.CENTRE.value | Qt.TextFlag.TextWordWrap.value,
                    advice,
                )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.is_placed = True
        super().resizeEvent(event)
        self.doItemsLayout()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        on_link = self._link_at(event.position())[1]
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if on_link else Qt.CursorShape.ArrowCursor
        )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        index, link = self._link_at(event.position())
        if event.button() != Qt.MouseButton.LeftButton or not index.isValid():
            return
        if link:
            self.card_actions.do(link, self.log.logged(index))
        else:
            self._toggle(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if index.isValid() and (is_enter(event) or event.key() == Qt.Key.Key_Space):
            self._toggle(index)
        elif index.isValid() and event.matches(QKeySequence.StandardKey.Copy):
            self.card_actions.do("copy", self.log.logged(index))
        else:
            if event.key() == Qt.Key.Key_End and self.log.has_newer:
                self.log.return_to_newest()
            super().keyPressEvent(event)
            self.scrollTo(self.currentIndex())
            self._scrolled()

    def moveCursor(
        self, action: QAbstractItemView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        if not self.currentIndex().isValid():
            return self.log.index(self.log.rowCount() - 1)
        return super().moveCursor(action, modifiers)

    def _link_at(self, point: QPointF) -> tuple[QModelIndex, str | None]:
        index = self.indexAt(QPoint(0, round(point.y())))
        if not index.isValid() or point.y() < self.card_origin(index).y():
            return QModelIndex(), None
        return index, self.card(index).link_at(point - self.card_origin(index))

    def _toggle(self, index: QModelIndex) -> None:
        self._opened ^= {self.log.logged(index).id}
        self.doItemsLayout()
        self.scrollTo(index)

    def _show_menu(self, position: QPoint) -> None:
        index = self.currentIndex() if self.hasFocus() else self._link_at(QPointF(position))[0]
        if not index.isValid():
            return
        logged = self.log.logged(index)
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for key, words in self.card_actions.offered(logged, hidden=self.log.is_hidden(logged), opened=True):
            add_action(menu, words, partial(self.card_actions.do, key, logged))
        menu.popup(self.viewport().mapToGlobal(position))

    def _welcome(self, entries: list[int]) -> None:
        if not entries:
            return
        if not self.hasFocus():
            # The keyboard will come in at the newest card.
            self.selectionModel().clearCurrentIndex()
        self._jump_to_bottom()
        if self._desk.folder.preferences.tumble:
            self._tumble.stop()
            self._tumbling = set(entries)
            self._tumble.start()

    def _repaint_tumbling(self) -> None:
        for row in reversed(range(self.log.rowCount())):
            logged = self.log.logged(self.log.index(row))
            if logged.id not in self._tumbling:
                break
            if logged.entry.rolls:
                self.update(self.log.index(row))

    def _start_over(self) -> None:
        self._jump_to_bottom()
        self._look_further.stop()
        if self.log.rowCount() < PAGE and self.log.has_older:
            self._look_further.start()

    def _jump_to_bottom(self) -> None:
        self._at_bottom = True
        self.scheduleDelayedItemsLayout()
        self._keep_to_bottom()

    def _keep_to_bottom(self) -> None:
        if self._at_bottom:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _scrolled(self) -> None:
        bar = self.verticalScrollBar()
        at_end = bar.sliderPosition() >= bar.maximum()
        self._at_bottom = at_end and not self.log.has_newer
        if bar.sliderPosition() == 0 and self.log.has_older:
            self._read_older()
        elif at_end and self.log.has_newer:
            with self._standing_still(self.log.rowCount() - 1):
                self.log.read_newer()

    def _read_older(self) -> None:
        with self._standing_still(0):
            found = self.log.read_older()
        if found < PAGE and self.log.has_older:
            self._look_further.start()
        # It may be time to say that nothing matches.
        self.viewport().update()

    @contextmanager
    def _standing_still(self, row: int) -> Iterator[None]:
        """What is in sight stays there, while rows come and go on either side of this one."""
        bar, anchor = self.verticalScrollBar(), QPersistentModelIndex(self.log.index(row))
        offset = self.rectForIndex(anchor).bottom() - bar.sliderPosition()
        yield
        self.doItemsLayout()
        if anchor.isValid() and not self._at_bottom:
            bar.setSliderPosition(self.rectForIndex(anchor).bottom() - offset)
