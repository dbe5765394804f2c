"""The tabs that are made of tables."""

from typing import Any

from takuban.models.sheet.pool.base import OpenList
from takuban.models.sheet.pool.effects import LedgerTable, ModifierTable, WorkingTable
from takuban.models.sheet.pool.gear import EnergyTable, ItemTable, PowerTable, WeaponTable
from takuban.models.sheet.pool.qualities import FeatTable, SavedPoolTable, SpecialtyTable
from takuban.render.words import say, tr
from takuban.rules.pool import creation, ledger
from takuban.rules.pool.sheet import Reincarnator
from takuban.ui.desk import Desk
from takuban.ui.sheet.pool.part import ListPanel, Panel, PoolPart
from takuban.ui.sheet.prose import scrolled
from takuban.ui.widgets.basics import Item, column, label


class Section(PoolPart):
    """One of the sheet's tabs."""

    def __init__(self, desk: Desk, *tables: OpenList[Any]) -> None:
        super().__init__(desk)
        self.panels = {table.field: ListPanel(desk, table) for table in tables}
        for panel in self.panels.values():
            panel.field_wanted.connect(self.field_wanted)

    def lay_out(self, *items: Item) -> None:
        self.area = scrolled(*items)
        self.setLayout(column(self.area))

    def show_sheet(self, sheet: Reincarnator) -> None:
        for panel in self.panels.values():
            panel.show_sheet(sheet)

    def show_field(self, kind: str, key: str) -> None:
        """A table's row by its place, or else its first."""
        view = self.panels[kind].view
        self.area.ensureWidgetVisible(view)
        view.go_to(key if key.isdigit() else "0", "effect" if kind == "modifiers" else "name")


class TalentsSection(Section):
    def __init__(self, desk: Desk) -> None:
        super().__init__(
            desk,
            SpecialtyTable(desk),
            FeatTable(desk),
            EnergyTable(desk),
            PowerTable(desk),
            SavedPoolTable(desk),
        )
        self.lay_out(*self.panels.values())

    def show_sheet(self, sheet: Reincarnator) -> None:
        super().show_sheet(sheet)
        self.panels["specialties"].show_budget(
            sheet, creation.specialty_points(self.desk.rules, sheet.build())
        )
        self.panels["feats"].show_budget(sheet, creation.feat_points(self.desk.rules, sheet.build()))


class EquipmentSection(Section):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, WeaponTable(desk), ItemTable(desk))
        self.lay_out(*self.panels.values())

    def show_sheet(self, sheet: Reincarnator) -> None:
        super().show_sheet(sheet)
        _show_balance(self.panels["items"], sheet)


class ModifiersSection(Section):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, ModifierTable(desk))
        self.working = Panel(desk, WorkingTable(desk), tr("Working"))
        rule = tr(
            "Multipliers merge before anything is added: ×2 and ×4 make ×5, but ×8 on a price or a range."
        )
        self.lay_out(*self.panels.values(), label(rule, "caption", wrap=True), self.working)

    def show_sheet(self, sheet: Reincarnator) -> None:
        super().show_sheet(sheet)
        self.working.show_sheet(sheet)


class LedgerSection(Section):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, LedgerTable(desk))
        advice = tr("Write what is spent with a minus. A side plot can have a grade, as in 1D or -1C.")
        self.lay_out(*self.panels.values(), label(advice, "caption", wrap=True))

    def show_sheet(self, sheet: Reincarnator) -> None:
        super().show_sheet(sheet)
        _show_balance(self.panels["ledger"], sheet)


def _show_balance(panel: Panel, sheet: Reincarnator) -> None:
    left = ledger.balance(sheet)
    overdrawn = min(left.xp, left.points, *left.plots.values()) < 0
    panel.show_remark(say(ledger.summary_of(sheet)), "bad" if overdrawn else "plain")
