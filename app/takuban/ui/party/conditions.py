"""Under the table: everyone's conditions in full, what can be done about each, and a line to add one."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QFrame, QWidget

from takuban.campaign import timekeeping
from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.rules.clock import countdown_of
from takuban.rules.conditions import Status
from takuban.rules.countdown import DAY, HOUR, MINUTE, Countdown, span_fact
from takuban.rules.records import LONGEST_NAME, Character
from takuban.ui.party.game import PartyGame
from takuban.ui.party.lengths import LONGEST, UNIT_NAMES, LengthField
from takuban.ui.party.parts import CharacterBox, name_label, rebuild, wrapping
from takuban.ui.widgets.basics import (
    button,
    column,
    frame,
    icon_button,
    label,
    pill,
    row,
    styled,
)
from takuban.ui.widgets.fields import NumberField, keep_chosen, keep_typed
from takuban.ui.widgets.pager import Pager
from takuban.ui.widgets.typing import EnterLine


class ConditionsPanel(QFrame):
    def __init__(self, game: PartyGame) -> None:
        super().__init__()
        styled(self, "card")
        self._game, self._desk = game, game.desk
        self._shown: object = None
        self._rows = column(gap=4)
        self._pager = Pager(self._desk, "conditions", self._turn_page)
        self._who = CharacterBox(game, "condition_for", tr("Those ticked"))
        self._name = EnterLine()
        self._name.setObjectName("condition")
        self._name.setMaxLength(LONGEST_NAME)
        self._name.setAccessibleName(tr("Add a condition"))
        self._name.setPlaceholderText(tr("Add a condition, such as Poisoned"))
        self._length = LengthField(tr("No limit", "of time"))
        for key, box in (("for", self._who), ("unit", self._length.unit)):
            keep_chosen(self._desk, f"condition.{key}", box)
        for key, line in (("name", self._name), ("length", self._length.line)):
            keep_typed(self._desk, f"condition.{key}", line)
            line.entered.connect(self._add)
        adding = row(
            self._who, (self._name, 1), self._length, button(tr("Add"), self._add, name="add_condition")
        )
        self.setLayout(column(label(tr("Conditions"), "strong"), self._rows, adding, margin=(12, 10, 12, 12)))
        game.desk.changed.connect(self._refresh)
        game.rearranged.connect(self._refresh)
        self._refresh()

    def begin_for(self, character_id: str) -> None:
        self._who.setCurrentIndex(self._who.findData(character_id))
        self._name.setFocus()

    def _add(self) -> None:
        desk = self._desk
        with desk.guarded():
            chosen = self._who.currentData()
            left = (
                countdown_of(desk.rules, *self._length.length()) if self._length.line.text().strip() else None
            )
            timekeeping.add_condition(
                desk.campaign, [chosen] if chosen else self._game.ticked_ids(), self._name.text(), left
            )
            self._name.clear()
            self._length.line.clear()

    def _turn_page(self) -> None:
        self._shown = None
        self._refresh()

    def _refresh(self) -> None:
        troubles = [(one, status) for one in self._game.members() for status in self._game.troubles(one)]
        shown = (self._desk.rules, [(one.id, one.name, status) for one, status in troubles])
        if shown != self._shown:
            self._shown = shown
            typing = self.focusWidget()
            holder = typing.parent() if isinstance(typing, NumberField) and typing.hasFocus() else None
            rows = self._pager.rows(troubles, lambda trouble: self._row(*trouble))
            rebuild(self._rows, rows)
            # The arrow keys step a time, and must go on doing so in the new row.
            for made in rows:
                if (
                    holder
                    and made.objectName() == holder.objectName()
                    and (field := made.findChild(NumberField))
                ):
                    field.setFocus()

    def _row(self, character: Character, status: Status) -> QWidget:
        name = say(status.name or status.badge)
        badge = pill(name, "bad" if status.grave else "gold")
        badge.setMaximumWidth(220)
        line = row(name_label(say(name_of(character))), badge, (wrapping(say(status.detail or "")), 1), gap=6)
        timing = self._timing(character.id, status, status.left) if status.left else []
        for widget in (*timing, *self._game.remedies(character, status)):
            line.addWidget(widget)
        end = icon_button(
            "close", tr("End this condition"), partial(self._retime, character.id, status, None), name="end"
        )
        line.addWidget(end)
        keep_place = end.sizePolicy()
        keep_place.setRetainSizeWhenHidden(True)
        end.setSizePolicy(keep_place)
        made = frame(line)
        made.setObjectName(f"{character.id}/{status.key}")
        made.setMinimumHeight(28)
        end.setVisible(status.endable)
        return made

    def _timing(self, character_id: str, status: Status, left: Countdown) -> list[QWidget]:
        """The time left, in the unit that suits it, to be typed over."""
        unit, size = _unit_for(left)

        def save(count: int | None) -> None:
            self._retime(character_id, status, replace(left, seconds=count * size) if count else None)

        field = NumberField(self._desk, tr("Time left"), save, high=LONGEST, relative=True)
        field.setObjectName("left")
        field.setFixedWidth(44)
        field.show_number(-(-left.seconds // size))
        words = tr(UNIT_NAMES[unit])
        if left.round_worth >= MINUTE:
            words = f"{words} / {say(span_fact(left.seconds))}"
        return [field, label(words, "caption")]

    def _retime(self, character_id: str, status: Status, left: Countdown | None) -> None:
        with self._desk.guarded():
            timekeeping.retime_status(self._desk.campaign, character_id, status, left)


def _unit_for(left: Countdown) -> tuple[str, int]:
    if left.round_worth:
        return "rounds", left.round_worth
    if left.seconds > 2 * DAY:
        return "days", DAY
    return ("hours", HOUR) if left.seconds > 3 * HOUR else ("minutes", MINUTE)
