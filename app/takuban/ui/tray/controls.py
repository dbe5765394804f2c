"""The small controls around the command line: pinned rolls, die buttons, the roller and the switches."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QLineEdit, QMenu, QPushButton, QWidget

from takuban.campaign import roster
from takuban.campaign.notices import Change
from takuban.common.text import whole_number
from takuban.render.words import tr
from takuban.rules.cast import name_of
from takuban.rules.records import Character
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.widgets import painting
from takuban.ui.widgets.basics import STRETCH, button, clear, icon_button, plain_tip, row, styled
from takuban.ui.widgets.flow import FlowLayout

_LARGEST_MODIFIER = 999
_LONGEST_PIN = 22


def with_die(command: str, sides: int) -> str:
    """The command after a click on a die button: one more of the last dice, or a new term."""
    command = command.rstrip()
    if last := re.search(rf"(?<![^-+*/(sS ])([0-9]{{1,4}})[dD]{sides}$", command):
        return f"{command[: last.start()]}{int(last[1]) + 1}D{sides}"
    joint = "" if not command or command[-1] in "+-*/(=" else "+"
    return f"{command}{joint}1D{sides}"


class DieButtons(QWidget):
    def __init__(self, desk: Desk, line: QLineEdit) -> None:
        super().__init__()
        self._line = line
        buttons = [
            button(key.text, partial(self._edit, key.edit), "tight", name=key.name, tip=tr(key.help))
            for key in desk.rules.engine.keys
        ] + [
            button(
                f"D{sides}", partial(self._edit, partial(with_die, sides=sides)), "tight", name=f"d{sides}"
            )
            for sides in desk.rules.engine.dice
        ]
        self.setLayout(row(*buttons, gap=4))

    def _edit(self, edit: Callable[[str], str]) -> None:
        self._line.setText(edit(self._line.text()))
        self._line.setFocus()


class Pins(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._shown: tuple[str, ...] = ()
        self._flow = FlowLayout(gap=4)
        self.setLayout(self._flow)
        self.hide()
        desk.chosen.connect(self._refresh)
        desk.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        pinned = self._desk.character.pinned_rolls if self._desk.character else ()
        if pinned == self._shown:
            return
        self._shown = pinned
        clear(self._flow)
        for command in pinned:
            short = command if len(command) <= _LONGEST_PIN else f"{command[: _LONGEST_PIN - 1]}…"
            chip = button(
                short,
                partial(self._desk.roll, command),
                name="pinned",
                tip=tr("{command}\nRight-click to unpin.", command=command),
            )
            chip.setIcon(theme.icon("pin"))
            chip.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            chip.customContextMenuRequested.connect(partial(self._show_menu, chip, command))
            self._flow.addWidget(chip)
        self.setVisible(bool(pinned))

    def _show_menu(self, chip: QPushButton, command: str, position: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        add_action(menu, tr("Unpin"), partial(self._unpin, command), name="unpin")
        menu.popup(chip.mapToGlobal(position))

    def _unpin(self, command: str) -> None:
        with self._desk.guarded():
            if character := self._desk.character:
                roster.unpin(self._desk.campaign, character, command)


class RollerButton(QAbstractButton):
    """Shows who rolls. A click swaps between the chosen character and the referee."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.setObjectName("roller")
        self.setFixedSize(22, 22)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setEnabled(desk.is_keeper)
        self.clicked.connect(lambda: desk.switch(as_referee=desk.roller is not None))
        desk.chosen.connect(self._refresh)
        desk.switched.connect(self._refresh)
        desk.changed.connect(self._follow)
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with QPainter(self) as painter, painting.smooth(painter):
            if roller := self._desk.roller:
                picture = self._desk.gallery.face(roller.portrait)
                painting.draw_portrait(painter, rect, roller.name, roller.colour, picture)
            else:
                painting.draw_box(painter, rect, "plain_soft", radius=rect.height() / 2)
                referee = tr(self._desk.rules.engine.referee) if self._desk.is_keeper else ""
                painting.draw_text(painter, rect, referee, theme.font(9, bold=True), "plain", painting.CENTRE)

    def _follow(self, change: Change) -> None:
        if change.touches(Character):
            self._refresh()

    def _refresh(self) -> None:
        roller = self._desk.roller
        words = tr("{name} rolls.", name=name_of(roller) if roller else tr(self._desk.rules.engine.referee))
        if not (roller or self._desk.is_keeper):
            words = tr("Dice")
        self.setAccessibleName(words)
        self.setToolTip(plain_tip(f"{words}\n{tr('Click to change.')}" if self._desk.is_keeper else words))
        self.update()


class Switches(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.secret = self._box(tr("Secret"), "secret", tr("Rolls are hidden from the players."))
        self.secret.setHidden(not desk.is_keeper)
        self.real = self._box(
            tr("Real dice"), "real_dice", tr("Every roll asks for the faces of your own dice.")
        )
        self.modifier = styled(QLineEdit(alignment=Qt.AlignmentFlag.AlignCenter, maxLength=5), "bare")
        self.modifier.setObjectName("modifier")
        self.modifier.setAccessibleName(tr("Modifier for the next roll"))
        self.modifier.setToolTip(plain_tip(tr("Modifier for the next roll")))
        self.modifier.setPlaceholderText(tr("Mod. ±0"))
        self.modifier.setFixedWidth(
            self.modifier.fontMetrics().horizontalAdvance(self.modifier.placeholderText()) + 12
        )
        self.modifier.textEdited.connect(self._read_modifier)
        self.modifier.editingFinished.connect(self._show_modifier)
        step = desk.rules.engine.modifier_step
        less = icon_button("minus", f"−{step}", partial(self._nudge, -step), name="modifier_down")
        more = icon_button("plus", f"+{step}", partial(self._nudge, step), name="modifier_up")
        for nudge in (less, more):
            nudge.setFixedWidth(20)
        self.setLayout(row(self.secret, self.real, STRETCH, row(less, self.modifier, more, gap=0), gap=8))
        desk.switched.connect(self._refresh)
        self._refresh()

    def _box(self, text: str, switch: str, tip: str) -> QCheckBox:
        box = QCheckBox(text, self)
        box.setObjectName(switch)
        box.setToolTip(plain_tip(tip))
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.clicked.connect(lambda checked: self._desk.switch(**{switch: checked}))
        return box

    def _nudge(self, step: int) -> None:
        self._set_modifier(self._desk.modifier + step)

    def _read_modifier(self, text: str) -> None:
        self._set_modifier(whole_number(text) or 0)

    def _set_modifier(self, amount: int) -> None:
        self._desk.switch(modifier=min(max(amount, -_LARGEST_MODIFIER), _LARGEST_MODIFIER))

    def _refresh(self) -> None:
        self.secret.setChecked(self._desk.secret)
        self.real.setChecked(self._desk.rolling.real_dice)
        if (whole_number(self.modifier.text()) or 0) != self._desk.modifier:
            self._show_modifier()
        styled(self.modifier, lit=bool(self._desk.modifier))

    def _show_modifier(self) -> None:
        self.modifier.setText(f"{self._desk.modifier:+}" if self._desk.modifier else "")
