"""Every particular of a sheet's weapon. The fields are the columns of the ruleset's table."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit, QWidget

from takuban.common.messages import Refusal
from takuban.common.text import storable
from takuban.models.sheet.table import typed_number
from takuban.models.sheet.weapons import WeaponTable, renamed
from takuban.render.words import say, tr
from takuban.rules.coc6 import skills
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.coc6.weapon_settings import WEAPONS
from takuban.rules.records import LONGEST_NAME, new_id
from takuban.rules.settings import Option, RowId, Setting, Switch, Whole, Wording, Words
from takuban.ui.widgets.basics import button, clear, label, literal, plain_tip, row, styled
from takuban.ui.widgets.dialogs import Dialog
from takuban.ui.widgets.flow import FlowLayout

_ACROSS = 2


class _SkillChips(QWidget):
    """The other skills that a weapon can be used with."""

    def __init__(self, names: dict[str, str], chosen: tuple[str, ...]) -> None:
        super().__init__()
        self._names = names
        self._chips = FlowLayout(gap=4)
        self._picker = QComboBox(maxVisibleItems=16)
        self._picker.setObjectName("weapon_other_skills")
        self._picker.setAccessibleName(tr("Other skills"))
        self._picker.addItem(tr("Add a skill"))
        for key, name in names.items():
            self._picker.addItem(name, key)
        self._picker.activated.connect(self._add)
        self.setToolTip(plain_tip(tr("An attack takes the highest of the weapon's skills.")))
        self.setLayout(row(label(tr("Other skills"), "muted"), (self._chips, 1), self._picker))
        self._show(chosen)

    def _show(self, chosen: tuple[str, ...]) -> None:
        self.chosen = chosen
        clear(self._chips)
        for key in chosen:
            name, rest = self._names[key], tuple(other for other in chosen if other != key)
            tip = tr("Take out {name}", name=name)
            chip = button(f"{name} ×", partial(self._show, rest), "pill", name=f"drop:{key}", tip=tip)
            self._chips.addWidget(styled(chip, tone="plain"))

    def _add(self) -> None:
        key = self._picker.currentData()
        self._picker.setCurrentIndex(0)
        if key and key not in self.chosen:
            self._show((*self.chosen, key))


class WeaponDialog(Dialog):
    """Edits the row `key`, or with none adds a weapon."""

    removed = Signal()

    def __init__(self, parent: QWidget, table: WeaponTable, key: str | None = None) -> None:
        grid, others, switches = QGridLayout(), row(), row(gap=14)
        title, verb = (tr("Add a weapon"), tr("Add")) if key is None else (tr("Weapon"), tr("Apply"))
        super().__init__(parent, title, grid, others, switches, verb=verb, confirm=self._apply)
        self._table, self._key = table, key
        self._weapon = Weapon(id=new_id()) if key is None else table.item(key)
        self._columns = [column for column in WEAPONS.columns if not isinstance(column, Words)]
        # With this one last, each range stands beside its damage.
        self._columns.sort(key=lambda column: column.key == "durability")
        self._fields = {column.key: self._field(column) for column in self._columns}
        place = 0
        for column in self._columns:
            field = self._fields[column.key]
            field.setObjectName(f"weapon_{column.key}")
            field.setAccessibleName(tr(column.label))
            if isinstance(column, Switch):
                switches.addWidget(field)
            else:
                line, side = divmod(place, _ACROSS)
                grid.addWidget(label(tr(column.label), "muted"), line, 2 * side)
                grid.addWidget(field, line, 2 * side + 1)
                place += 1
        switches.addStretch()
        self._others = _SkillChips(self._skill_names(), self._weapon.other_skills)
        others.addWidget(self._others)
        if key is not None:
            self.buttons.insertWidget(0, button(tr("Remove"), self._remove, name="remove_weapon"))
        self._fields["name"].setFocus()

    def _field(self, column: Setting[Any]) -> QWidget:
        value = getattr(self._weapon, column.key)
        if isinstance(column, Switch):
            box = QCheckBox(literal(tr(column.label)))
            box.setChecked(value)
            return box
        if isinstance(column, Option | RowId):
            choices = QComboBox(maxVisibleItems=16)
            for key, text in self._choices(column).items():
                choices.addItem(text, key)
            choices.setCurrentIndex(choices.findData(value))
            return choices
        return QLineEdit(say(value or ""), maxLength=LONGEST_NAME)

    def _choices(self, column: Option | RowId) -> dict[str, str]:
        if isinstance(column, Option):
            return {key: tr(text) for key, text in column.choices.items()}
        return {"": "—"} | self._skill_names()

    def _skill_names(self) -> dict[str, str]:
        rules, sheet, weapon = self._table.campaign.rules, self._table.sheet, self._weapon
        keys = filter(None, (*skills.skill_ids(rules, sheet), weapon.skill, *weapon.other_skills))
        return {key: say(skills.name_of(rules, sheet, key)) for key in keys}

    def _apply(self) -> None:
        weapon = self._weapon
        for column in self._columns:
            weapon = self._with_field(weapon, column)
        weapon = replace(weapon, other_skills=self._others.chosen)
        if (weapon.skill, weapon.other_skills) != (self._weapon.skill, self._weapon.other_skills):
            weapon = replace(weapon, chance=None)
        if weapon.cartridges > weapon.capacity:
            weapon = replace(weapon, loaded=None)
        self._table.add(weapon) if self._key is None else self._table.put(self._key, weapon)

    def _with_field(self, weapon: Weapon, column: Setting[Any]) -> Weapon:
        field = self._fields[column.key]
        value: object
        if isinstance(field, QLineEdit):
            value = text = storable(field.text()).strip()
            if isinstance(column, Wording):
                if not text:
                    raise Refusal("Give the weapon a name.")
                return renamed(weapon, text)
            if isinstance(column, Whole):
                value = typed_number(text, tr(column.label), column.low, column.high) or column.low
            elif text != getattr(weapon, column.key):
                # Imported damage that is no dice may stay as it is.
                value = self._table.read_damage(weapon, text)
        else:
            value = field.currentData() if isinstance(field, QComboBox) else field.property("checked")
        return replace(weapon, **{column.key: value})

    def _remove(self) -> None:
        self.reject()
        self.removed.emit()
