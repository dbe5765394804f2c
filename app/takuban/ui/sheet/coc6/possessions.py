"""The tabs of weapons, of belongings and money, and of spells and tomes."""

from functools import partial
from typing import Any, Literal

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from takuban.campaign import sheets
from takuban.models.sheet.belongings import BelongingTable, MoneyTable
from takuban.models.sheet.lists import ListTable
from takuban.models.sheet.magic import MagicTable
from takuban.models.sheet.weapons import WeaponTable
from takuban.render.words import say, tr
from takuban.rules.coc6 import weapons
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.magic import UseMagic
from takuban.rules.coc6.possessions import Magic, Weapon
from takuban.rules.coc6.weapon_settings import KINDS, WEAPONS
from takuban.rules.records import new_id
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.sheet import cells
from takuban.ui.sheet.coc6.part import SheetSection
from takuban.ui.sheet.coc6.weapon_dialog import WeaponDialog
from takuban.ui.sheet.table_view import SheetView
from takuban.ui.widgets.basics import STRETCH, Item, button, column, row


class _ListSection(SheetSection):
    def __init__(self, desk: Desk, table: ListTable[Any], name: str, when_empty: str, above: Item) -> None:
        super().__init__(desk)
        self._list = table
        self.view = SheetView(desk, table, name, when_empty)
        self.view.acted.connect(self._act)
        self.view.menu_wanted.connect(self._fill_menu)
        self.setLayout(column(above, (self.view, 1), margin=(0, theme.GAP, 0, 0)))

    def show_sheet(self, sheet: Investigator) -> None:
        self._list.show_sheet(sheet)

    def act(self, key: str, action: str) -> None:
        """What a chip of this table's own does."""

    def _act(self, key: str, action: str) -> None:
        with self.desk.guarded():
            if action == "remove":
                self._list.remove(key)
            elif action == "move_up":
                self._list.move_up(key)
            else:
                self.act(key, action)

    def _fill_menu(self, key: str, menu: QMenu) -> None:
        if int(key) < len(self._list.items):
            up = add_action(menu, tr("Move up"), partial(self._act, key, "move_up"), name="move_row_up")
            up.setEnabled(int(key) > 0)
            add_action(menu, tr("Remove"), partial(self._act, key, "remove"), name="remove_row")


class WeaponsSection(_ListSection):
    def __init__(self, desk: Desk) -> None:
        table, add = WeaponTable(desk), button(tr("Add a weapon"), name="add_weapon")
        nothing = tr("No weapons yet. Add one from the rules' table, or one of your own.")
        buttons = row(add, STRETCH)
        super().__init__(desk, table, tr("Weapons"), nothing, buttons)
        self.buttons = buttons
        self.table = table
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._offer)
        add.clicked.connect(lambda: self._menu.popup(add.mapToGlobal(add.rect().bottomLeft())))
        add.setIcon(theme.icon("plus", "text"))

    def act(self, key: str, action: str) -> None:
        weapon = self.table.item(key)
        if action == "attack":
            modifier = self.desk.modifier
            self.play(weapons.RollAttack, weapon=weapon.id, modifier=modifier)
            if modifier:
                self.desk.switch(modifier=0)
        elif action == "damage":
            impaled = sheets.has_just_impaled(self.desk.campaign, self.sheet, weapon)
            self.play(weapons.RollDamage, weapon=weapon.id, impaled=impaled)
        elif action == "reload":
            self.table.load(key, weapon.capacity)
        elif action == "mend":
            self.table.mend(key)
        else:
            dialog = WeaponDialog(self, self.table, key)
            dialog.removed.connect(partial(self._act, key, "remove"))
            dialog.open()

    def _offer(self) -> None:
        self.desk.flushing.emit()
        for stale in self._menu.findChildren(QMenu):
            stale.deleteLater()
        self._menu.clear()
        for kind, title in KINDS.items():
            listed = {key: one for key, one in self.desk.rules[WEAPONS].items() if one.kind == kind}
            if listed:
                inner = self._menu.addMenu(tr(title))
                inner.menuAction().setObjectName(kind)
                for key, weapon in listed.items():
                    text = f"{say(weapon.name)}\t{weapons.damage_text(weapon)}"
                    add_action(inner, text, partial(self._add, weapon), name=key)
        self._menu.addSeparator()
        add_action(self._menu, tr("A weapon of your own…"), self._add_own, name="own_weapon")

    def _add(self, weapon: Weapon) -> None:
        with self.desk.guarded():
            self.table.add(weapons.copy_of(weapon))

    def _add_own(self) -> None:
        WeaponDialog(self, self.table).open()


class BelongingsSection(_ListSection):
    def __init__(self, desk: Desk) -> None:
        money = SheetView(desk, MoneyTable(desk), tr("Money"), "")
        super().__init__(desk, BelongingTable(desk), tr("Belongings"), "", money)
        self.money = money
        money.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        money.setFixedHeight(2 * cells.ROW_HEIGHT + 8)

    def show_sheet(self, sheet: Investigator) -> None:
        super().show_sheet(sheet)
        self.money.table.show_sheet(sheet)


class MagicSection(_ListSection):
    def __init__(self, desk: Desk) -> None:
        table = MagicTable(desk)
        spell, tome = button(tr("Add a spell"), name="add_spell"), button(tr("Add a tome"), name="add_tome")
        nothing = tr("No spells or tomes yet. Give each its MP and SAN costs, and one click pays them.")
        super().__init__(desk, table, tr("Spells and tomes"), nothing, row(spell, tome, STRETCH))
        self.table = table
        spell.clicked.connect(lambda: self._add("spell"))
        tome.clicked.connect(lambda: self._add("tome"))
        for add in (spell, tome):
            add.setIcon(theme.icon("plus", "text"))

    def act(self, key: str, action: str) -> None:
        if action == "use":
            self.play(UseMagic, magic=self.table.item(key).id)
        else:
            self.table.put(key, replace(self.table.item(key), read=False))

    def _add(self, kind: Literal["spell", "tome"]) -> None:
        with self.desk.guarded():
            self.view.go_to(self.table.add(Magic(id=new_id(), kind=kind)), "name")
