"""The dice tray, put together."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QMenu

from takuban.campaign import roster
from takuban.common.messages import Refusal
from takuban.common.text import storable
from takuban.render.words import tr
from takuban.rules.draft import Draft
from takuban.rules.tray import Turn, read_line
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.odds.label import OddsLabel
from takuban.ui.tray.command_line import CommandLine
from takuban.ui.tray.controls import DieButtons, Pins, RollerButton, Switches
from takuban.ui.tray.log_filter import LogFilter
from takuban.ui.tray.log_view import LogView
from takuban.ui.tray.prompt import Prompt
from takuban.ui.widgets.basics import column, frame, icon_button, row, styled


class TrayPanel(QFrame):
    def __init__(self, desk: Desk, import_text: Callable[[str], None]) -> None:
        super().__init__()
        styled(self, "panel")
        self.setMinimumWidth(316)
        self._desk = desk
        self.log_view = LogView(desk)
        # On a low screen the log gives way to a prompt.
        self.log_view.setMinimumHeight(1)
        self.log_filter = LogFilter(desk, self.log_view.log)
        self.line = CommandLine(desk, self, import_text)
        self.line.setPlaceholderText(tr("2D6+3, or a name on the sheet"))
        self.prompt = Prompt(desk, self.line)
        self.log_view.card_actions.amend_wanted.connect(self.prompt.amend)
        self.switches = Switches(desk)
        self.odds = OddsLabel(desk, self.line, self)
        self._pin = icon_button("pin", tr("Pin this roll"), self._pin_typed, name="pin")
        self._roll = icon_button("enter", tr("Roll (Enter)"), self.line.submit, name="roll")
        for action in (self._pin, self._roll):
            action.setFixedWidth(24)
        # If the buttons made the row taller, the whole log would move and be painted again with each command.
        self.line.setMinimumHeight(self._roll.sizeHint().height())
        command_row = row(
            RollerButton(desk), (self.line, 1), self.odds, self._pin, self._roll, gap=2, margin=(5, 3, 3, 3)
        )
        controls = column(
            self.prompt,
            Pins(desk),
            DieButtons(desk, self.line),
            self.line.error,
            frame(command_row, "active-card"),
            self.switches,
            gap=6,
            margin=(10, 4, 10, 6),
        )
        self.setLayout(column(row(self.log_filter, margin=(8, 4, 8, 4)), (self.log_view, 1), controls, gap=0))
        self.line.textChanged.connect(self._offer_buttons)
        self._offer_buttons()

    def add_actions(self, menu: QMenu) -> None:
        desk = self._desk
        add_action(menu, tr("Type a roll"), self.focus_command, "Ctrl+R", name="type_roll")
        add_action(menu, tr("Search the log"), self.log_filter.words.setFocus, "Ctrl+Shift+F")
        if desk.is_keeper:
            add_action(menu, tr("Secret rolls on or off"), self.switches.secret.click, "Ctrl+Shift+S")
        add_action(menu, tr("Real dice on or off"), self.switches.real.click, "Ctrl+Shift+D")
        add_action(
            menu,
            tr("Dice tumble"),
            self._toggle_tumble,
            name="tumble",
            checked=desk.folder.preferences.tumble,
        )

    def focus_command(self) -> None:
        if self.prompt.isHidden():
            self.line.setFocus()
        else:
            self.prompt.take_focus()

    def _toggle_tumble(self) -> None:
        folder = self._desk.folder
        folder.preferences.tumble = not folder.preferences.tumble
        folder.save_preferences()

    def _offer_buttons(self) -> None:
        for action in (self._pin, self._roll):
            action.setVisible(bool(self.line.text().strip()))

    def _pin_typed(self) -> None:
        with self._desk.guarded():
            character, text = self._desk.character, storable(self.line.text()).strip()
            if character is None:
                raise Refusal("This command needs a character. Choose one first.")
            read_line(text, Turn(Draft(self._desk.campaign), character.id))
            roster.pin(self._desk.campaign, character, text)
            self.line.clear()
