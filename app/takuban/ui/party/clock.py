"""The game clock in the status bar."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from takuban.campaign import timekeeping
from takuban.render.words import say, tr
from takuban.rules.clock import clock_of, elapsed_in
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.widgets.basics import button, frame, literal, row

if TYPE_CHECKING:
    from takuban.ui.workspace import Workspace

_BUTTONS = ((1, "rounds"), (10, "minutes"), (1, "hours"), (1, "days"))
_STEPS = (
    (1, "rounds"),
    *((count, "minutes") for count in (1, 5, 10, 15, 30)),
    (1, "hours"),
    (8, "hours"),
    (1, "days"),
)


def install(workspace: "Workspace") -> None:
    desk = workspace.desk
    if not desk.is_keeper:
        return
    menu = QMenu(tr("Game clock"), workspace.menus["scenario"])
    workspace.menus["scenario"].addSeparator()
    workspace.menus["scenario"].addMenu(menu)
    for count, unit in _STEPS:
        add_action(menu, _step_text(desk, count, unit), partial(_move, desk, count, unit))
    menu.addSeparator()
    add_action(
        menu, tr("Move the clock on…"), partial(_ask, workspace, setting=False), "Ctrl+T", name="move_clock"
    )
    add_action(menu, tr("Set the clock…"), partial(_ask, workspace, setting=True), name="set_clock")

    face = button("", look="menu", name="clock", tip=tr("Game clock"))
    face.setMenu(menu)
    steps = [
        button(_step_text(desk, count, unit), partial(_move, desk, count, unit), "flat", name=f"clock_{unit}")
        for count, unit in _BUTTONS
    ]

    def refresh() -> None:
        face.setText(literal(say(clock_of(desk.campaign).fact())))

    refresh()
    desk.changed.connect(refresh)
    workspace.status.addWidget(frame(row(face, *steps, gap=2)))


def _step_text(desk: Desk, count: int, unit: str) -> str:
    return f"+{say(elapsed_in(desk.rules, count, unit).fact())}"


def _move(desk: Desk, count: int, unit: str) -> None:
    with desk.guarded():
        timekeeping.move_clock(desk.campaign, elapsed_in(desk.rules, count, unit))


def _ask(workspace: "Workspace", *, setting: bool) -> None:
    from takuban.ui.party.clock_dialogs import ask_length, ask_time

    (ask_time if setting else ask_length)(workspace.desk, workspace)
