"""Moving the clock by any length, and setting it."""

import re

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from takuban.campaign import timekeeping
from takuban.common.messages import Refusal
from takuban.common.text import fold, read_number
from takuban.render.words import tr
from takuban.rules.clock import LAST_DAY, clock_of, elapsed_in
from takuban.rules.countdown import DAY, HOUR, MINUTE, Elapsed
from takuban.ui.desk import Desk
from takuban.ui.party.lengths import LengthField
from takuban.ui.widgets.basics import STRETCH, label, row
from takuban.ui.widgets.dialogs import Dialog

_TIME = re.compile(r"([01]?[0-9]|2[0-3])[:.時时点點]?(?:([0-5][0-9])分?)?")


def ask_length(desk: Desk, parent: QWidget) -> None:
    field = LengthField()
    dialog = Dialog(
        parent,
        tr("Move the clock on"),
        row(field, STRETCH),
        verb=tr("Move on"),
        confirm=lambda: timekeeping.move_clock(desk.campaign, elapsed_in(desk.rules, *field.length())),
    )
    field.line.entered.connect(dialog.accept)
    dialog.open()
    field.line.setFocus()


def ask_time(desk: Desk, parent: QWidget) -> None:
    now = clock_of(desk.campaign)
    day = _line("day", tr("Day", "of the game"), str(now.day))
    time = _line(
        "time", tr("Time of day"), f"{now.seconds % DAY // HOUR:02}:{now.seconds % HOUR // MINUTE:02}"
    )
    passes = QCheckBox(tr("If it is later, conditions count down until then"))
    passes.setChecked(True)

    def confirm() -> None:
        seconds = (read_number(day.text(), day.accessibleName(), 1, LAST_DAY) - 1) * DAY + _read_time(
            time.text()
        )
        if passes.isChecked() and seconds > now.seconds:
            timekeeping.move_clock(desk.campaign, Elapsed(seconds - now.seconds))
        else:
            timekeeping.set_clock(desk.campaign, seconds)

    fields = row(label(day.accessibleName()), day, label(time.accessibleName()), time)
    Dialog(parent, tr("Set the clock"), fields, passes, verb=tr("Set", "the clock"), confirm=confirm).open()
    time.setFocus()
    time.selectAll()


def _line(name: str, title: str, text: str) -> QLineEdit:
    line = QLineEdit(text)
    line.setObjectName(name)
    line.setAccessibleName(title)
    return line


def _read_time(text: str) -> int:
    match = _TIME.fullmatch(fold(text))
    if match is None:
        raise Refusal("“{text}” is not a time of day. Write it as 21:30.", text=text)
    return int(match[1]) * HOUR + int(match[2] or 0) * MINUTE
