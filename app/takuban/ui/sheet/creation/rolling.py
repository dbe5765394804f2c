"""The steps with dice: characteristics, rerolls and swaps, and wealth."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QScrollArea, QSizePolicy, QWidget

from takuban.campaign import roster
from takuban.common.facts import fact
from takuban.render.cards import face_text
from takuban.render.words import say, tr
from takuban.rules.coc6 import creation
from takuban.rules.coc6 import creation_settings as settings
from takuban.rules.coc6.characteristics import as_rolled, standing_rolls, with_rolled
from takuban.rules.coc6.creation import RollCharacteristics, RollWealth
from takuban.rules.coc6.investigator import CHARACTERISTICS, CreationRoll, Investigator
from takuban.rules.coc6.sheet_settings import CHARACTERISTIC_DICE
from takuban.rules.waivers import Review
from takuban.ui.desk import Desk
from takuban.ui.sheet.creation.step import Badges, StepPanel, refill
from takuban.ui.widgets.basics import (
    STRETCH,
    ElidedLabel,
    button,
    column,
    frame,
    label,
    plain_tip,
    row,
    styled,
)
from takuban.ui.widgets.fields import NumberField
from takuban.ui.widgets.flow import FlowLayout

_LINE_HEIGHT = 17
_LINES_SHOWN = 3


def roll_label(roll: CreationRoll, *, standing: bool) -> QLabel:
    faces = ",".join(face_text(die) if die.counts else f"({face_text(die)})" for die in roll.dice)
    by_hand = any(die.origin != "app" for die in roll.dice)
    source = f"⇄ {roll.swapped_with}" if roll.swapped_with else faces
    text = f"{source} → {roll.total}{' *' if by_hand else ''}"
    remarks = [text, tr("Undone") if roll.undone else "", tr("Entered by hand") if by_hand else ""]
    made = ElidedLabel(
        text, "" if standing else "muted", tip=" · ".join(filter(None, remarks)), keep_end=True
    )
    made.setObjectName(f"rolled:{roll.subject}")
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    made.setFixedHeight(_LINE_HEIGHT)
    font = made.font()
    font.setStrikeOut(roll.undone)
    made.setFont(font)
    return made


def _share_width(widget: QWidget) -> QWidget:
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return widget


class RollRecord(QScrollArea):
    """Every roll of each characteristic, the latest on top."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: Sequence[CreationRoll] | None = None
        self._columns = {name: column(gap=0) for name in CHARACTERISTICS}
        content = frame(row(*((column(lines, STRETCH, gap=0), 1) for lines in self._columns.values()), gap=6))
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        content.setAutoFillBackground(False)

    def show_rolls(self, investigator: Investigator) -> None:
        if investigator.creation_rolls == self._shown:
            return
        self._shown = investigator.creation_rolls
        standing, longest = standing_rolls(investigator), 0
        for name, lines in self._columns.items():
            rolls = [roll for roll in reversed(self._shown) if roll.subject == name]
            refill(
                lines,
                *(_share_width(roll_label(roll, standing=roll is standing.get(name))) for roll in rolls),
            )
            longest = max(longest, len(rolls))
        self.setFixedHeight(min(longest, _LINES_SHOWN) * _LINE_HEIGHT + 2)
        self.setVisible(longest > 0)


class RollStep(StepPanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        rules = desk.rules
        self._roll = button(
            tr("Roll characteristics"), self._roll_missing, "primary", name="roll_characteristics"
        )
        self._advice = label(look="muted", wrap=True)
        self._total = label(look="strong")
        self._total.setObjectName("bought_total")
        self._badges = Badges("bought_total")
        self._record = RollRecord()
        self._fields = {name: self._buying_field(name) for name in CHARACTERISTICS}
        self._buying = frame(row(*((_share_width(field), 1) for field in self._fields.values()), gap=6))
        self._captions = {
            name: ElidedLabel(f"{name} {rules[CHARACTERISTIC_DICE[name]]}", "caption", keep_end=True)
            for name in CHARACTERISTICS
        }
        for caption in self._captions.values():
            caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(
            column(
                row(self._roll, (self._advice, 1), self._total, self._badges),
                row(*((_share_width(caption), 1) for caption in self._captions.values()), gap=6),
                self._buying,
                self._record,
                gap=4,
            )
        )

    def _buying_field(self, name: str) -> NumberField:
        def buy(value: int | None) -> None:
            self.save(fact("characteristics"), lambda sheet: with_rolled(sheet, name, value or 0))

        field = NumberField(self.desk, name, buy)
        field.setObjectName(f"buy:{name}")
        field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        field.setPlaceholderText("{}–{}".format(*creation.dice_range(self.desk.rules, name)))
        return field

    def show_sheet(self, investigator: Investigator, review: Review) -> None:
        rules, method = self.desk.rules, self.desk.rules[settings.METHOD]
        bought, unrolled = creation.is_bought(rules, investigator), _unrolled(investigator)
        self._roll.setVisible(method != "buy" and bool(unrolled))
        self._advice.setText(_roll_advice(method, bought, investigator))
        self._buying.setVisible(bought)
        self._total.setVisible(bought)
        self._total.setText(f"{creation.bought_total(investigator)} / {rules[settings.BUYING_TOTAL]}")
        for name, field in self._fields.items():
            field.show_number(as_rolled(investigator).characteristics.get(name))
            styled(field, wrong=bool(review.at(f"characteristic:{name}")))
        self._badges.show_review(review)
        self._record.show_rolls(investigator)

    def _roll_missing(self) -> None:
        if isinstance(investigator := self.desk.character, Investigator):
            self.desk.play(RollCharacteristics(character=investigator.id, which=_unrolled(investigator)))


def _unrolled(investigator: Investigator) -> tuple[str, ...]:
    """What still waits for its dice. A finished sheet's values were got elsewhere, and are left alone."""
    done = standing_rolls(investigator) if investigator.creation_step else investigator.characteristics
    return tuple(name for name in CHARACTERISTICS if name not in done)


def _roll_advice(method: str, bought: bool, investigator: Investigator) -> str:
    if bought:
        return (
            tr("Share the total among the eight.")
            if method == "buy"
            else tr("Or share the total among the eight.")
        )
    if not investigator.creation_rolls and not _unrolled(investigator):
        return tr("These characteristics were not rolled here.")
    return tr("Every roll stays on the sheet for the KP to see, even if it is undone.")


class RerollStep(StepPanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._sheet = Investigator()
        self._left = label(look="strong")
        self._left.setObjectName("rerolls_left")
        self._badges = Badges("rolls")
        # A reroll counts even when it is undone, so one past the limit must not be a slip of the mouse.
        self._beyond = QCheckBox(tr("Go past the limit"))
        self._beyond.setObjectName("past_the_limit")
        self._beyond.setToolTip(plain_tip(tr("The sheet will then need the KP's waiver.")))
        self._beyond.toggled.connect(self._enable)
        self._buttons = {
            name: button(
                f"↻ {name}",
                partial(self._reroll, name),
                "tight",
                name=f"reroll:{name}",
                tip=tr("Reroll {name}", name=name),
            )
            for name in CHARACTERISTICS
        }
        self._pair = QComboBox(), QComboBox()
        for place, box in enumerate(self._pair):
            box.addItems(CHARACTERISTICS)
            box.setCurrentIndex(place)
            box.setObjectName(f"swap:{place}")
            box.setAccessibleName(tr("Characteristic to swap"))
        self._swap = button("", self._swap_pair, name="swap")
        swapping = frame(row(self._pair[0], label("⇄"), self._pair[1], self._swap, gap=4))
        self._record = RollRecord()
        self.setLayout(
            column(
                row(self._left, self._badges, self._beyond, STRETCH, swapping),
                row(*((_share_width(one), 1) for one in self._buttons.values()), gap=6),
                self._record,
                gap=4,
            )
        )
        swapping.setVisible(desk.rules[settings.SWAPS] > 0)

    def show_sheet(self, investigator: Investigator, review: Review) -> None:
        self._sheet = investigator
        left, swaps = (
            creation.rerolls_left(self.desk.rules, investigator),
            creation.swaps_left(self.desk.rules, investigator),
        )
        used = say(fact("rerolls_used", count=creation.rerolls_used(investigator)))
        self._left.setText(used if left is None or left < 0 else tr("Rerolls left: {count}", count=left))
        self._beyond.setVisible(left is not None and left <= 0)
        self._beyond.setChecked(False)
        self._swap.setText(tr("Swap") if swaps is None else tr("Swap ({count} left)", count=max(swaps, 0)))
        self._swap.setEnabled((swaps is None or swaps > 0) and bool(standing_rolls(investigator)))
        self._badges.show_review(review)
        self._record.show_rolls(investigator)
        self._enable()

    def _enable(self) -> None:
        left, rolled = creation.rerolls_left(self.desk.rules, self._sheet), standing_rolls(self._sheet)
        for name, one in self._buttons.items():
            one.setEnabled(name in rolled and (left is None or left > 0 or self._beyond.isChecked()))

    def _reroll(self, name: str) -> None:
        self.desk.play(RollCharacteristics(character=self._sheet.id, which=(name,)))

    def _swap_pair(self) -> None:
        first, second = (box.currentText() for box in self._pair)
        what = fact("swapped", first=first, second=second)
        with self.desk.guarded():
            roster.update(
                self.desk.campaign,
                creation.swapped(self._sheet, first, second),
                fact("characteristics"),
                what,
            )


class WealthStep(StepPanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        text = tr("Roll wealth ({dice})", dice=desk.rules[settings.WEALTH_DICE])
        self._roll = button(text, self._roll_wealth, "primary", name="roll_wealth")
        self._income = label(look="strong")
        self._income.setObjectName("income")
        self._badges = Badges("wealth")
        self._record = FlowLayout(gap=16)
        self.setLayout(row(self._roll, self._income, self._badges, (self._record, 1), gap=12))

    def show_sheet(self, investigator: Investigator, review: Review) -> None:
        rules = self.desk.rules
        rolls = [roll for roll in investigator.creation_rolls if roll.subject == creation.WEALTH]
        limit = rules[settings.WEALTH_REROLLS]
        more = limit == settings.UNLIMITED or creation.rerolls_used(investigator, [creation.WEALTH]) < limit
        self._roll.setVisible(investigator.wealth is None or more)
        earned = creation.income(rules, investigator.wealth)
        self._income.setText(say(fact("yearly_income", amount=earned)) if earned else "")
        self._badges.show_review(review)
        standing = next((roll for roll in reversed(rolls) if not roll.undone), None)
        refill(self._record, *(roll_label(roll, standing=roll is standing) for roll in reversed(rolls)))

    def _roll_wealth(self) -> None:
        if character := self.desk.character:
            self.desk.play(RollWealth(character=character.id))
