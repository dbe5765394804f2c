"""The completions, floating above the command line. It never takes the focus, which would upset an IME."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from takuban.models.base import Index
from takuban.models.completions import Completion, CompletionModel
from takuban.render.words import tr
from takuban.ui import theme
from takuban.ui.widgets import painting

_ROW_HEIGHT = 25


class _Delegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, _ROW_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rect = QRectF(option.rect).adjusted(2, 1, -2, -1)
        with painting.smooth(painter):
            if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
                painting.draw_box(painter, rect, "selected", radius=5)
            rect.adjust(7, 0, -7, 0)
            used = painting.draw_text(painter, rect.adjusted(0, 0, -24, 0), index.data(), theme.font())
            remark = index.data(Qt.ItemDataRole.AccessibleDescriptionRole)
            painting.draw_text(
                painter,
                rect.adjusted(used + 8, 0, 0, 0),
                remark,
                theme.font(theme.SMALL),
                "muted",
                painting.RIGHT,
            )


class CompletionList(QListView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Completions"))
        self.completions = CompletionModel(self)
        self.setModel(self.completions)
        self.setItemDelegate(_Delegate(self))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMouseTracking(True)
        self.setViewportMargins(0, 2, 0, 2)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hide()

    def offer(self, offered: list[Completion], above: QWidget) -> None:
        self.completions.offer(offered)
        self.setVisible(bool(offered))
        if parent := self.parentWidget():
            corner = above.mapTo(parent, QPoint())
            height = len(offered) * _ROW_HEIGHT + 2 * self.frameWidth() + 6
            self.setGeometry(corner.x(), corner.y() - height - 3, above.width(), height)
            self.raise_()

    def step(self, direction: int) -> None:
        count, current = self.completions.rowCount(), self.currentIndex()
        row = (current.row() + direction) % count if current.isValid() else 0 if direction > 0 else count - 1
        self.setCurrentIndex(self.completions.index(row))

    def picked(self) -> Completion | None:
        current = self.currentIndex()
        return self.completions.offered[current.row()] if self.isVisible() and current.isValid() else None
