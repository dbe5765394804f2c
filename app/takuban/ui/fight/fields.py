"""The controls for an action's parameters."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QMenu, QPushButton, QSpinBox, QWidget

from takuban.render.words import say, tr
from takuban.rules.fights.offers import Parameter
from takuban.rules.fights.state import Value
from takuban.rules.grid import Cell, Map, cell_name
from takuban.ui.map.labels import fitted
from takuban.ui.menus import add_action
from takuban.ui.widgets.basics import button, literal, plain_tip

Setter = Callable[[Value], object]

_LONGEST_MENU = 24
_WIDEST_WORDS = 120
_WIDEST_REMARK = 56
_ARROW = "→ "


def menu_button(name: str, fill: Callable[[QMenu], None], text: str = "", look: str = "field") -> QPushButton:
    """Its menu is filled each time it opens."""
    made = button(text, look=look, name=name)
    menu = QMenu(made)
    menu.setToolTipsVisible(True)

    def refill() -> None:
        for inner in menu.findChildren(QMenu):
            inner.deleteLater()
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
    made.setMenu(menu)
    return made


def shortened(widget: QWidget, text: str, width: int = _WIDEST_WORDS) -> str:
    return widget.fontMetrics().elidedText(" ".join(text.split()), Qt.TextElideMode.ElideMiddle, width)


def short_name(widget: QWidget, name: str, width: int = _WIDEST_WORDS) -> str:
    return shortened(widget, fitted(name, widget.font(), width), width)


def list_values(menu: QMenu, parameter: Parameter, chosen: Setter) -> None:
    """Of a choice, a target or a number."""
    for choice in parameter.choices:
        words = ("" if choice.legal else "⚠ ") + shortened(menu, say(choice.label), 320)
        add_action(
            menu,
            f"{words}\t{say(choice.remark)}" if choice.remark else words,
            partial(chosen, choice.value),
            name=choice.value,
            checked=choice.value == parameter.value,
        )
    if parameter.kind == "number":
        for number in range(parameter.low, parameter.high + 1):
            checked = number == parameter.value
            add_action(menu, str(number), partial(chosen, number), name=str(number), checked=checked)


def is_listable(parameter: Parameter) -> bool:
    return parameter.high - parameter.low < _LONGEST_MENU


def number_box(parameter: Parameter, chosen: Setter) -> QSpinBox:
    box = QSpinBox()
    box.setKeyboardTracking(False)
    box.setPrefix(f"{say(parameter.label)} ")
    _show_number(box, parameter)
    box.valueChanged.connect(chosen)
    return box


def _show_number(box: QSpinBox, parameter: Parameter) -> None:
    assert isinstance(parameter.value, int)
    with QSignalBlocker(box):
        box.setRange(parameter.low, parameter.high)
        box.setValue(parameter.value)


class Field:
    """One parameter's control. It outlives a change of value, so that the keyboard stays in it."""

    def __init__(self, parameter: Parameter, chosen: Setter) -> None:
        self._parameter = parameter
        self._chosen = chosen
        self._board: Map | None = None
        self._cells: Sequence[Cell] = ()
        # A remark on the chosen value that is too long for the button.
        self.left_out = ""
        self.widget: QWidget
        if parameter.kind == "switch":
            self.widget = QCheckBox(literal(say(parameter.label)))
            self.widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.widget.toggled.connect(chosen)
        elif is_listable(parameter):
            self.widget = menu_button("", self._list)
        else:
            self.widget = number_box(parameter, chosen)
        self.widget.setObjectName(f"parameter_{parameter.key}")
        self.widget.setAccessibleName(say(parameter.label))

    def show(self, parameter: Parameter, board: Map | None, cells: frozenset[Cell]) -> None:
        self._parameter, self._board, self._cells = parameter, board, sorted(cells)
        widget = self.widget
        if isinstance(widget, QCheckBox):
            with QSignalBlocker(widget):
                widget.setChecked(bool(parameter.value))
        elif isinstance(widget, QSpinBox):
            _show_number(widget, parameter)
        elif isinstance(widget, QPushButton):
            words, remark = self._words(), self._remark()
            short = remark and widget.fontMetrics().horizontalAdvance(remark) <= _WIDEST_REMARK
            self.left_out = "" if short else remark
            shown = shortened(widget, words)
            if parameter.kind == "target" and words.startswith(_ARROW):
                shown = _ARROW + short_name(widget, words.removeprefix(_ARROW))
            widget.setText(literal(shown + (f" · {remark}" if short else "")))
            widget.setToolTip(plain_tip(tr("{name}: {what}", name=parameter.label, what=words)))

    def _words(self) -> str:
        parameter, value = self._parameter, self._parameter.value
        if isinstance(value, tuple):
            return _ARROW + self._place(value)
        choice = next((one for one in parameter.choices if one.value == value), None)
        if choice is None:
            return f"{say(parameter.label)} {value}"
        return _ARROW + say(choice.label) if parameter.kind == "target" else say(choice.label)

    def _remark(self) -> str:
        """A target's is left out: its distance is among the reasons."""
        parameter = self._parameter
        chosen = (one.remark for one in parameter.choices if one.value == parameter.value)
        remark = next(chosen, None) if parameter.kind == "choice" else None
        return say(remark or "")

    def _place(self, cell: Cell) -> str:
        return self._board.place_name(cell) if self._board else cell_name(cell)

    def _list(self, menu: QMenu) -> None:
        if self._parameter.kind != "cell":
            list_values(menu, self._parameter, self._chosen)
            return
        for column, cells in groupby(self._cells, lambda cell: cell[0]):
            many = len(self._cells) > _LONGEST_MENU
            into = menu.addMenu(cell_name((column, 0))[:-1]) if many else menu
            for cell in cells:
                checked = cell == self._parameter.value
                add_action(into, self._place(cell), partial(self._chosen, cell), checked=checked)
