"""Under the header: the derived values, and the health boxes with what follows from them."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from takuban.campaign import pool_sheets
from takuban.common.facts import fact
from takuban.render.words import say, tr
from takuban.rules.pool import health
from takuban.rules.pool.names import DERIVED_NAMES, GAUGE_NAMES, KIND_NAMES
from takuban.rules.pool.sheet import KINDS, LARGEST_AMOUNT, Kind, Reincarnator
from takuban.rules.pool.values import figure_of, value_of
from takuban.ui.desk import Desk
from takuban.ui.sheet.pool.part import PoolPart
from takuban.ui.sheet.pool.tracks import HealthBoxes
from takuban.ui.widgets.basics import (
    STRETCH,
    button,
    clear,
    column,
    frame,
    label,
    pill,
    plain_tip,
    row,
    styled,
)
from takuban.ui.widgets.fields import NumberField
from takuban.ui.widgets.flow import FlowLayout


def remedies(desk: Desk, character_id: str, status_key: str) -> list[QWidget]:
    """The button for a state that follows from the boxes."""
    if status_key == health.UNCONSCIOUS:
        holding = partial(desk.play, health.HoldOn(target=character_id))
        return [
            button(say(fact("pool.hold_on")), holding, name="hold_on", tip=say(fact("pool.one_willpower")))
        ]
    if status_key == health.BLEEDING_OUT:
        return [
            button(
                say(fact("pool.treat")), partial(desk.play, health.Treat(target=character_id)), name="treat"
            )
        ]
    return []


class Vitals(PoolPart):
    def __init__(self, desk: Desk, badges: QWidget) -> None:
        super().__init__(desk)
        self._fields: dict[str, NumberField] = {}
        self.boxes = HealthBoxes()
        self.boxes.setObjectName("boxes")
        self.boxes.setToolTip(plain_tip(tr("Click a damaged box to heal it.")))
        self.boxes.picked.connect(self._heal)
        self._states = row(gap=4)
        self._shown: tuple[str, list[str]] = ("", [])
        tiles = FlowLayout(*map(self._tile, DERIVED_NAMES), gap=6)
        wounds = row(self.boxes, *map(self._hurt_button, KINDS), self._states, STRETCH, badges, gap=4)
        self.setLayout(column(tiles, wounds, gap=6))

    def show_sheet(self, sheet: Reincarnator) -> None:
        rules = self.desk.rules
        for key, field in self._fields.items():
            figure = figure_of(rules, sheet, key)
            stated = key in sheet.stated
            advice = (
                tr("Typed by hand. Empty it to use the formula.")
                if stated
                else tr("Type a number to replace the formula.")
            )
            field.show_number(figure.value)
            field.setToolTip(plain_tip(f"{say(figure.working)} = {figure.value}\n{advice}"))
            styled(field, lit=stated or any(one.on and one.target == key for one in sheet.modifiers))
        self.boxes.show_wounds(sheet.wounds, value_of(rules, sheet, "hp"))
        self.boxes.setAccessibleName(say(health.boxes_now(rules, sheet)))
        states = health.states(rules, sheet)
        if self._shown != (shown := (sheet.id, [one.key for one in states])):
            self._shown = shown
            clear(self._states)
            for status in states:
                for widget in (pill(say(status.badge), "bad"), *remedies(self.desk, sheet.id, status.key)):
                    self._states.addWidget(widget)

    def _tile(self, key: str) -> QWidget:
        name = say(DERIVED_NAMES[key])
        name = tr("Max. {gauge}", gauge=name) if key in GAUGE_NAMES else name
        low = -LARGEST_AMOUNT if key == "initiative" else 0
        field = self._fields[key] = NumberField(
            self.desk, name, partial(self._state, key), "bare", low=low, high=LARGEST_AMOUNT, optional=True
        )
        field.setObjectName(f"derived:{key}")
        field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        field.setFixedWidth(38)
        return frame(row(label(name, "muted"), field, gap=2, margin=(9, 2, 3, 2)), "card")

    def _hurt_button(self, kind: Kind) -> QPushButton:
        def hurt() -> None:
            self.desk.play(health.Hurt(targets=(self.sheet.id,), damage=health.only(kind, 1)))

        tip = say(fact("pool.damage", count=1, kind=KIND_NAMES[kind].fact()))
        return button(f"+{kind[0].upper()}", hurt, "tight", name=f"hurt_{kind}", tip=tip)

    def _heal(self, kind: Kind) -> None:
        self.desk.play(
            health.SetWounds(target=self.sheet.id, kind=kind, count=self.sheet.wounds.of(kind) - 1)
        )

    def _state(self, key: str, value: int | None) -> None:
        pool_sheets.state(self.desk.campaign, self.sheet, key, value)
