"""The table of a sheet's spells and tomes."""

from msgspec.structs import replace

from takuban.common.text import narrow
from takuban.models.live import Live
from takuban.models.sheet.lists import ListTable, remove_cell
from takuban.models.sheet.table import Cell, Chip, Column, text_cell, typed_number
from takuban.render.words import tr
from takuban.rules.coc6.magic import cost_of
from takuban.rules.coc6.possessions import Magic

_MOST_MYTHOS = 99


class MagicTable(ListTable[Magic]):
    field = "magic"

    def __init__(self, live: Live) -> None:
        super().__init__(
            live,
            Column("kind", tr("Kind"), 62),
            Column("name", tr("Name"), 110, stretch=3),
            Column("mp", "MP", 64, figures=True),
            Column("san", "SAN", 64, figures=True),
            Column("mythos", tr("Mythos"), figures=True),
            Column("roll", "", 64),
            Column("notes", tr("Notes"), 90, stretch=4),
            Column("remove", "", 34),
        )

    def name_of(self, item: Magic) -> str:
        return item.name

    def row_cells(self, key: str) -> dict[str, Cell]:
        item = self.item(key)
        tome = item.kind == "tome"
        tip = tr("Reading it again adds no Mythos. Click to mark it unread.")
        read = (Chip(f"✓ {tr('Already read')}", "unread", "good", tip),) if tome and item.read else ()
        cells = {
            "kind": Cell(tr("Tome") if tome else tr("Spell"), tone="muted"),
            "name": text_cell(item.name) if item.name else Cell(tr("Unnamed"), "", "muted"),
            "mp": text_cell(item.mp),
            "san": text_cell(item.san),
            "roll": Cell(chips=(Chip(tr("Read", "a tome") if tome else tr("Cast", "a spell"), "use"),)),
            "notes": replace(text_cell(item.notes, "muted"), chips=read),
            "remove": remove_cell(),
        }
        if tome:
            cells["mythos"] = Cell(f"+{item.mythos}", str(item.mythos))
        return cells

    def write(self, key: str, column: str, text: str) -> None:
        item = self.item(key)
        if column == "mythos":
            self.put(key, replace(item, mythos=typed_number(text, tr("Mythos"), high=_MOST_MYTHOS) or 0))
            return
        if column in ("mp", "san") and text:
            text = narrow(text).upper()
            cost_of(self.campaign.rules, self.sheet, text)
        self.put(key, replace(item, **{column: text}))
