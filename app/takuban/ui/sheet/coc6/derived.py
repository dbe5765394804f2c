"""The row of Idea, Luck, Know, Dodge and the damage bonus, and the dialog that overrides derived values."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from takuban.campaign import sheets
from takuban.common.facts import Fact, fact, verbatim
from takuban.common.messages import Refusal
from takuban.common.text import narrow, read_number
from takuban.dice.arithmetic import parse_formula
from takuban.render.words import say, tr
from takuban.rules.coc6 import derived, skills
from takuban.rules.coc6.combat.focus import focus_chance
from takuban.rules.coc6.combat.settings import FOCUS
from takuban.rules.coc6.creation import RollCharacteristics
from takuban.rules.coc6.investigator import CHARACTERISTICS, Investigator
from takuban.rules.coc6.sheet_settings import SKILLS
from takuban.rules.waivers import Review
from takuban.ui.desk import Desk
from takuban.ui.sheet.coc6.part import SheetPart
from takuban.ui.widgets.basics import button, icon_button, label, literal, plain_tip, styled
from takuban.ui.widgets.dialogs import Dialog
from takuban.ui.widgets.split_row import SplitRow

_DODGE = "dodge"
_FOCUS = "focus"
_BONUS = "db"
_LARGEST = 9_999


def _name(key: str) -> Fact:
    if key in derived.ROLLED:
        return derived.ROLLED[key].fact()
    return verbatim("DB") if key == _BONUS else fact(f"field.{key}")


class DerivedRow(SheetPart):
    def __init__(self, desk: Desk, badges: QWidget) -> None:
        super().__init__(desk)
        self._buttons = {
            key: button(
                "", self._roll_focus if key == _FOCUS else partial(self.roll, key), name=f"roll_{key}"
            )
            for key in (*derived.ROLLED, _DODGE, _FOCUS, _BONUS)
        }
        self._missing = button(tr("Roll characteristics"), self._roll_missing, "primary", name="roll_missing")
        self._adjust = icon_button("pencil", tr("Override derived values"), self.adjust, name="adjust")
        self.setLayout(SplitRow(self._missing, *self._buttons.values(), self._adjust, badges))

    def show_reviewed(self, sheet: Investigator, review: Review) -> None:
        rules = self.desk.rules
        for key in derived.ROLLED:
            self._show(key, say(_name(key)), derived.derived(rules, sheet, key), own=key in sheet.overrides)
        dodge = skills.total_of(rules, sheet, _DODGE) if _DODGE in rules[SKILLS] else None
        self._show(_DODGE, say(skills.name_of(rules, sheet, _DODGE)), dodge or None)
        focus = focus_chance(rules, sheet, dodge) if dodge and rules[FOCUS] else None
        self._show(_FOCUS, say(fact("combat.focus")), focus)
        bonus = derived.damage_bonus(rules, sheet)
        shown = tr("None", "damage bonus") if bonus == derived.NO_BONUS else bonus
        self._show(_BONUS, "DB", shown, own=sheet.damage_bonus is not None)
        self._buttons[_BONUS].setEnabled(bonus != derived.NO_BONUS)
        # While a sheet is being made, the guide has this button.
        self._missing.setVisible(not sheet.characteristics and sheet.creation_step is None)
        findings = [say(one.message) for one in review.open if one.field.startswith("derived:")]
        styled(self._adjust, "pill" if findings else "flat", tone="bad" if findings else "")
        self._adjust.setText("⚠" if findings else "")
        self._adjust.setToolTip(plain_tip("\n".join(findings) or tr("Override derived values")))

    def adjust(self, key: str = "") -> None:
        self.desk.flushing.emit()
        dialog = _Overrides(self)
        dialog.open()
        if key in dialog.fields:
            dialog.fields[key].setFocus()

    def _show(self, key: str, name: str, value: int | str | None, *, own: bool = False) -> None:
        chip = self._buttons[key]
        chip.setVisible(value is not None)
        chip.setText(literal(f"{name} {value}{'*' if own else ''}"))
        tips = (tr("Roll {what}", what=name), *([tr("Set by hand")] if own else []))
        chip.setToolTip(plain_tip("\n".join(tips)))

    def _roll_focus(self) -> None:
        """As a Dodge check with a bonus, so that it earns that skill's growth mark."""
        self.desk.flushing.emit()
        dodge = skills.total_of(self.desk.rules, self.sheet, _DODGE)
        bonus = focus_chance(self.desk.rules, self.sheet, dodge) - dodge
        self.roll(_DODGE, f"{bonus:+} {say(fact('combat.focus'))}")

    def _roll_missing(self) -> None:
        self.desk.flushing.emit()
        missing = tuple(name for name in CHARACTERISTICS if name not in self.sheet.characteristics)
        self.desk.play(RollCharacteristics(character=self.sheet.id, which=missing))


class _Overrides(Dialog):
    def __init__(self, part: SheetPart) -> None:
        rules, sheet, grid = part.desk.rules, part.sheet, QGridLayout()
        advice = label(tr("An empty field follows the rules."), "muted", wrap=True)
        super().__init__(part, tr("Derived values"), advice, grid, verb=tr("Apply"), confirm=self._apply)
        self._part = part
        self.fields: dict[str, QLineEdit] = {}
        usual = {key: derived.by_formula(rules, sheet, key) for key in derived.FORMULAS}
        own = {**sheet.overrides, _BONUS: sheet.damage_bonus}
        for line, (key, value) in enumerate({**usual, _BONUS: derived.bonus_by_table(rules, sheet)}.items()):
            field = self.fields[key] = QLineEdit("" if own.get(key) is None else str(own[key]))
            field.setObjectName(f"override_{key}")
            field.setAccessibleName(say(_name(key)))
            field.setPlaceholderText("—" if value is None else str(value))
            formula = rules[derived.FORMULAS[key]] if key in usual else "STR+SIZ"
            reset = button(tr("Reset"), field.clear, "flat", name=f"reset_{key}")
            for place, item in enumerate((label(say(_name(key))), label(formula, "muted"), field, reset)):
                grid.addWidget(item, line, place)

    def _apply(self) -> None:
        rules, sheet = self._part.desk.rules, self._part.sheet
        typed = {key: field.text().strip() for key, field in self.fields.items() if field.text().strip()}
        bonus = typed.pop(_BONUS, None)
        changed = replace(
            sheet,
            overrides={key: read_number(text, say(_name(key)), 0, _LARGEST) for key, text in typed.items()},
            damage_bonus=None if bonus is None else _read_bonus(bonus),
        )
        before, after = (
            {key: derived.derived(rules, one, key) for key in derived.FORMULAS}
            | {_BONUS: derived.damage_bonus(rules, one)}
            for one in (sheet, changed)
        )
        moves = tuple(
            sheets.moved(_name(key), before[key], after[key]) for key in before if before[key] != after[key]
        )
        note = fact("listed", items=moves) if moves else None
        sheets.update(self._part.desk.campaign, changed, fact("field.derived"), note)


def _read_bonus(text: str) -> str:
    bonus = derived.signed_bonus(narrow(text))
    try:
        parse_formula(bonus)
    except Refusal as refusal:
        raise Refusal(
            "A damage bonus is dice or a number, such as +1D4, not “{text}”.", text=text
        ) from refusal
    return bonus
