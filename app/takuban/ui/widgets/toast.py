"""A message that floats over the window and stops nothing."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QBoxLayout, QFrame, QMainWindow, QWidget

from takuban.common.messages import Refusal
from takuban.render.mistakes import explain
from takuban.render.words import tr
from takuban.ui.widgets.basics import button, icon_button, label, literal, row, styled

_SHOWN_MS = 6_000
_LOWEST = 28
_WIDEST = 640
_ABOVE_BOTTOM = 40
_CORNER_WIDTH = 308
_BELOW_TOP = 64


class Notice(Struct, frozen=True):
    """Good news goes by itself. An error, or a notice with something to do, stays until the next change."""

    text: str
    kind: Literal["news", "error"] = "news"
    action: tuple[str, Callable[[], object]] | None = None
    cause: Refusal | None = None

    @classmethod
    def of(cls, refusal: Refusal) -> "Notice":
        return cls(explain(refusal), "error", cause=refusal)


class Toast(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.notice: Notice | None = None
        self._symbol = label(look="strong")
        self._text = label(wrap=True)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._passing = False
        self._action = button("", self._act, "chip", name="toast_action")
        self._close = icon_button("close", tr("Close"), self.dismiss)
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self.dismiss)
        self._body = row((self._text, 1), self._action)
        self.setLayout(row(self._symbol, (self._body, 1), self._close, margin=(14, 0, 8, 0)))
        self.hide()

    def tell(self, notice: Notice) -> None:
        self.notice = notice
        error = notice.kind == "error"
        styled(self, "card" if error else "active-card", tone="bad" if error else "")
        self._symbol.setText("⚠" if error else "✓")
        self._text.setText(notice.text)
        self._action.setVisible(notice.action is not None)
        self._action.setText(literal(notice.action[0]) if notice.action else "")
        self.setAccessibleName(notice.text)
        # News must not take a click that was meant for what lies under it.
        self._passing = not error and notice.action is None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, self._passing)
        self._close.setHidden(self._passing)
        self.place()
        self.show()
        self.raise_()
        self._timer.start() if self._passing else self._timer.stop()

    def dismiss(self) -> None:
        self.notice = None
        self.hide()

    def place(self) -> None:
        parent = self.parentWidget()
        if parent is None or self.notice is None:
            return
        longest = max(map(self._text.fontMetrics().horizontalAdvance, self.notice.text.split("\n")))
        wanted = longest + 100 + (self._action.sizeHint().width() if self.notice.action else 0)
        width = min(wanted, _WIDEST, parent.width() - 20)
        one_line = wanted == width and "\n" not in self.notice.text
        # In the main window it keeps clear of the controls at the foot of every tab.
        has_bar = isinstance(parent, QMainWindow)
        in_bar = has_bar and one_line and self.notice.kind == "news"
        in_corner = has_bar and not in_bar
        direction = QBoxLayout.Direction
        self._body.setDirection(direction.TopToBottom if in_corner else direction.LeftToRight)
        self._body.setContentsMargins(0, 8 * in_corner, 0, 8 * in_corner)
        if in_bar:
            # The end of the status bar is empty.
            self.setGeometry(parent.width() - width - 4, parent.height() - _LOWEST - 2, width, _LOWEST)
        elif in_corner:
            # Only the oldest cards of the log are there.
            tallest = parent.height() // 2
            width = _CORNER_WIDTH if self.heightForWidth(_CORNER_WIDTH) + 4 <= tallest else width
            height = min(self.heightForWidth(width) + 4, tallest)
            self.setGeometry(parent.width() - width - 4, _BELOW_TOP, width, height)
        else:
            height = min(self.heightForWidth(width) + 16, parent.height() // 2)
            self.setGeometry(
                (parent.width() - width) // 2, parent.height() - height - _ABOVE_BOTTOM, width, height
            )

    def _act(self) -> None:
        notice = self.notice
        self.dismiss()
        if notice and notice.action:
            notice.action[1]()
