"""Labels, buttons and layouts in the window's look. Whatever text they are given stays text."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from takuban.ui import theme

W = TypeVar("W", bound=QWidget)
L = TypeVar("L", bound=QBoxLayout)

# In a row or a column: the space that is left over.
STRETCH = None

Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def styled(widget: W, look: str = "", **properties: object) -> W:
    """Give a widget one of the looks of style.qss, or another of its properties, now or later."""
    changed = {
        name: value
        for name, value in ({"look": look} if look else {}).items() | properties.items()
        if widget.property(name) != value
    }
    for name, value in changed.items():
        widget.setProperty(name, value)
    if changed and widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        widget.style().unpolish(widget)
        widget.style().polish(widget)
    return widget


def literal(text: str) -> str:
    """For a button, tab or menu, where & would mark a shortcut."""
    return text.replace("&", "&&")


def plain_tip(text: str) -> str:
    """For a tooltip, which would run anything that looks like markup."""
    # html.escape would bring its table of 2,000 entities into every start.
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return f"<p style='white-space:pre-wrap'>{escaped}</p>" if text else ""


def label(text: str = "", look: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    made.setText(text)
    return styled(made, look)


class ElidedLabel(QLabel):
    """One line of a user's text, which must not widen the window."""

    def __init__(self, text: str = "", look: str = "", *, tip: str = "", keep_end: bool = False) -> None:
        super().__init__()
        self._tip = tip
        self._cut = Qt.TextElideMode.ElideLeft if keep_end else Qt.TextElideMode.ElideRight
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        styled(self, look)
        self.show_text(text)

    def show_text(self, text: str) -> None:
        self.whole_text = text
        shown = self.fontMetrics().elidedText(text, self._cut, self.width())
        self.setText(shown)
        self.setToolTip(plain_tip(self._tip or ("" if shown == text else text)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_text(self.whole_text)


def pill(text: str, tone: str = "plain") -> QLabel:
    return styled(label(text), "pill", tone=tone)


def button(
    text: str, pressed: Callable[[], object] | None = None, look: str = "", *, name: str = "", tip: str = ""
) -> QPushButton:
    made = styled(QPushButton(literal(text)), look)
    made.setObjectName(name)
    made.setAutoDefault(False)
    made.setToolTip(plain_tip(tip))
    # A click leaves the keyboard where it was, so that the next command can be typed at once.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if pressed:
        made.clicked.connect(lambda: pressed())
    return made


def icon_button(
    icon: str, tip: str, pressed: Callable[[], object] | None = None, *, name: str = ""
) -> QPushButton:
    made = button("", pressed, "flat", name=name, tip=tip)
    made.setIcon(theme.icon(icon))
    made.setIconSize(QSize(16, 16))
    made.setAccessibleName(tip)
    return made


def row(*items: Item, gap: int = theme.GAP, margin: int | tuple[int, int, int, int] = 0) -> QHBoxLayout:
    """An item in a pair with a number stretches by that much."""
    return _filled(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: int = theme.GAP, margin: int | tuple[int, int, int, int] = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin)


def _filled(layout: L, items: tuple[Item, ...], gap: int, margin: int | tuple[int, int, int, int]) -> L:
    layout.setSpacing(gap)
    layout.setContentsMargins(*(margin if isinstance(margin, tuple) else (margin,) * 4))
    for item in items:
        child, stretch = item if isinstance(item, tuple) else (item, 0)
        if child is None:
            layout.addStretch(1)
        elif isinstance(child, QLayout):
            layout.addLayout(child, stretch)
        else:
            layout.addWidget(child, stretch)
    return layout


def frame(layout: QLayout, look: str = "") -> QFrame:
    made = styled(QFrame(), look)
    made.setLayout(layout)
    return made


def scroll_area(body: QWidget) -> QScrollArea:
    """It scrolls only where the body does not fit, and leaves the focus to what it holds."""
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(body)
    return area


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


def empty_view(heading: str, advice: str, *buttons: QPushButton) -> QWidget:
    """What a view shows when it has nothing: what to do next."""
    lines = label(heading, "heading", wrap=True), label(advice, "muted", wrap=True)
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return frame(
        column(STRETCH, *lines, row(STRETCH, *buttons, STRETCH), STRETCH, gap=12, margin=theme.MARGIN)
    )
