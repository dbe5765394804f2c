"""The tables of a sheet's money and belongings."""

from msgspec.structs import replace

from takuban.campaign import sheets
from takuban.common.facts import fact
from takuban.models.live import Live
from takuban.models.sheet.lists import ListTable, remove_cell
from takuban.models.sheet.table import Cell, Column, SheetTable, text_cell, typed_number
from takuban.render.words import say, tr
from takuban.rules.coc6 import creation
from takuban.rules.coc6.possessions import Belonging, Money

_MOST = 999_999


class MoneyTable(SheetTable):
    def __init__(self, live: Live) -> None:
        titles = {key: say(fact(f"money.{key}")) for key in Money.__struct_fields__}
        super().__init__(live, *(Column(key, title, 90, stretch=1) for key, title in titles.items()))

    def row_keys(self) -> list[str]:
        return ["money"]

    def row_cells(self, key: str) -> dict[str, Cell]:
        amounts = {column.key: getattr(self.sheet.money, column.key) for column in self.columns}
        earned = creation.income(self.campaign.rules, self.sheet.wealth)
        usual = {"income": say(earned)} if earned else {}
        return {
            kind: text_cell(amount) if amount else Cell(usual.get(kind, "—"), "", "muted")
            for kind, amount in amounts.items()
        }

    def write(self, key: str, column: str, text: str) -> None:
        money = self.sheet.money
        changed = replace(self.sheet, money=replace(money, **{column: text}))
        sheets.update_value(self.campaign, changed, fact(f"money.{column}"), getattr(money, column), text)


class BelongingTable(ListTable[Belonging]):
    """Its last row is empty, and takes the next belonging."""

    field = "belongings"

    def __init__(self, live: Live) -> None:
        super().__init__(
            live,
            Column("name", tr("Item"), 120, stretch=3),
            Column("count", tr("Quantity"), 60, figures=True),
            Column("price", tr("Price"), 90, figures=True),
            Column("notes", tr("Notes"), 100, stretch=4),
            Column("remove", "", 34),
        )

    def name_of(self, item: Belonging) -> str:
        return item.name

    def row_keys(self) -> list[str]:
        return [*super().row_keys(), str(len(self.items))]

    def row_cells(self, key: str) -> dict[str, Cell]:
        if int(key) == len(self.items):
            return {"name": Cell(tr("Type here to add an item"), "", "muted")}
        item = self.item(key)
        return {
            "name": text_cell(item.name),
            "count": text_cell(str(item.count)),
            "price": text_cell(item.price),
            "notes": text_cell(item.notes, "muted"),
            "remove": remove_cell(),
        }

    def write(self, key: str, column: str, text: str) -> None:
        if int(key) == len(self.items):
            if text:
                self.add(Belonging(name=text))
        elif column == "count":
            item, count = self.item(key), typed_number(text, tr("Quantity"), high=_MOST) or 0
            self.put(key, replace(item, count=count), sheets.moved(item.name, item.count, count))
        else:
            self.put(key, replace(self.item(key), **{column: text}))
