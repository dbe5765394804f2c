"""The top of every game's sheet: portrait, name and gauges."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from takuban.campaign import roster
from takuban.common.facts import fact
from takuban.render.words import say, tr
from takuban.rules.engine import Gauge
from takuban.rules.gauges import LARGEST_VALUE
from takuban.rules.records import Character
from takuban.ui.desk import Desk
from takuban.ui.exchange.feature import hand_over
from takuban.ui.sheet.portrait import Portrait
from takuban.ui.widgets.basics import STRETCH, ElidedLabel, button, column, label, plain_tip, row, styled
from takuban.ui.widgets.fields import LineField, NumberField

_HEIGHT = 60
_NARROWEST = 320
_GAUGE_WIDTH = 96
# In less room than this, the portrait shrinks and the gauges' remarks become tooltips.
_COMPACT_BELOW = 620
_SMALL_PORTRAIT = 44


class GaugeBox(QFrame):
    def __init__(self, desk: Desk, gauge: Gauge) -> None:
        super().__init__()
        styled(self, "card")
        self.setFixedHeight(_HEIGHT)
        self.setMinimumWidth(_GAUGE_WIDTH)
        self._gauge, self._compact = gauge, False
        self.caption = label(say(gauge.label), "caption")
        self.field = NumberField(
            desk,
            say(gauge.label),
            partial(_save, desk, gauge.key),
            "figure",
            low=-LARGEST_VALUE,
            high=LARGEST_VALUE,
            relative=True,
        )
        self.field.setObjectName(gauge.key)
        self.field.setPlaceholderText("—")
        self.field.setToolTip(plain_tip(tr("Type a new value, or a change such as -3.")))
        self._maximum = label(look="muted")
        self.caption.setIndent(4)
        self.setLayout(
            column(self.caption, row(self.field, self._maximum, STRETCH, gap=0), gap=0, margin=(7, 7, 10, 6))
        )

    def show_gauge(self, gauge: Gauge) -> None:
        self._gauge = gauge
        self._show_caption()
        self.field.show_number(gauge.value)
        self.field.setFixedWidth(10 * max(len(str(gauge.value or 0)), 2) + 14)
        self._maximum.setText("" if gauge.maximum is None else f"/ {gauge.maximum}")

    def set_compact(self, compact: bool) -> None:
        self._compact = compact
        self.setMinimumWidth(0 if compact else _GAUGE_WIDTH)
        self._show_caption()

    def _show_caption(self) -> None:
        whole = " · ".join(say(part) for part in (self._gauge.label, self._gauge.remark) if part)
        self.caption.setText(say(self._gauge.label) if self._compact else whole)
        self.setToolTip(plain_tip(whole if self._compact else ""))


def _save(desk: Desk, key: str, value: int | None) -> None:
    if desk.character and value is not None:
        roster.set_gauge(desk.campaign, desk.character, key, value)


class SheetHeader(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.portrait = Portrait(desk, _HEIGHT)
        self.name = LineField(desk, tr("Name", "of a character"), self._rename, "title")
        self.name.setObjectName("name")
        self.name.setPlaceholderText(tr("Name", "of a character"))
        self.subtitle = ElidedLabel(look="muted")
        self.subtitle.setIndent(5)
        gauges = desk.rules.engine.gauges(desk.rules, desk.rules.engine.character_type())
        self.gauges = {gauge.key: GaugeBox(desk, gauge) for gauge in gauges}
        who = row(self.portrait, (column(STRETCH, self.name, self.subtitle, STRETCH, gap=0), 1))
        if not desk.is_keeper:
            tip = tr(
                "Save this character as one file, to send to the {referee}",
                referee=tr(desk.rules.engine.referee),
            )
            who.addWidget(
                button(
                    tr("Hand in") + "…", partial(hand_over, self, desk), "primary", name="hand_in", tip=tip
                )
            )
        self.setLayout(row((who, 1), *self.gauges.values()))
        self.setMinimumWidth(_NARROWEST)

    def resizeEvent(self, event: QResizeEvent) -> None:
        compact = self.width() < _COMPACT_BELOW
        side = _SMALL_PORTRAIT if compact else _HEIGHT
        self.portrait.setFixedSize(side, side)
        for box in self.gauges.values():
            box.set_compact(compact)

    def show_character(self, character: Character) -> None:
        self.portrait.update()
        self.name.show_text(character.name)
        for gauge in self._desk.rules.engine.gauges(self._desk.rules, character):
            self.gauges[gauge.key].show_gauge(gauge)
            self.gauges[gauge.key].field.setEnabled(character.shelf != "template")

    def _rename(self, name: str) -> None:
        if character := self._desk.character:
            roster.update(self._desk.campaign, replace(character, name=name), fact("field.name"))
