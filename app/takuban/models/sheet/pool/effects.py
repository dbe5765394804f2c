"""The tables of modifiers, of the working of each value, and of the ledger."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from takuban.campaign import pool_sheets
from takuban.common.facts import Fact, fact, joined
from takuban.common.messages import N_
from takuban.models.live import Live
from takuban.models.sheet.pool.base import NamedList, Pick, menu_cell, title_of
from takuban.models.sheet.pool.qualities import heading_of
from takuban.models.sheet.table import Cell, CellTable, Chip, Column, text_cell, typed_number
from takuban.render.words import say, tr
from takuban.rules.pool import ledger
from takuban.rules.pool.modifiers import effect_of, read_effect
from takuban.rules.pool.names import DERIVED_NAMES, OTHER_TARGETS, label_of, skill_ids
from takuban.rules.pool.settings import ATTRIBUTES
from takuban.rules.pool.sheet import LARGEST_PRICE, LedgerLine, Modifier, Reincarnator
from takuban.rules.pool.values import figure_of
from takuban.rules.records import LONGEST_NAME
from takuban.rules.ruleset import Ruleset


def target_picks(rules: Ruleset, sheet: Reincarnator, apply: Callable[[str], object]) -> list[Pick]:
    """Everything that a modifier can change."""
    headings = (
        dict.fromkeys((*DERIVED_NAMES, *OTHER_TARGETS), "")
        | dict.fromkeys(rules[ATTRIBUTES], title_of("attributes"))
        | {
            key: f"{title_of('skills')} · {heading_of(rules, sheet, key)}".rstrip(" ·")
            for key in skill_ids(rules, sheet)
        }
    )
    return [
        Pick(key, say(label_of(rules, key)), partial(apply, key), under) for key, under in headings.items()
    ]


def describe(rules: Ruleset, modifier: Modifier) -> Fact:
    return joined((label_of(rules, modifier.target), f" {effect_of(modifier)}"))


def switched(what: Fact | str, on: bool) -> Fact:
    return fact("pool.switched_on" if on else "pool.switched_off", what=what)


def switch_cell(on: bool) -> Cell:
    return Cell(
        chips=(
            Chip(
                f"✓ {tr('On', 'switch')}" if on else tr("Off", "switch"), "switch", "good" if on else "plain"
            ),
        )
    )


class ModifierTable(NamedList[Modifier]):
    field, invitation = "modifiers", N_("Type here to add a modifier")

    def __init__(self, live: Live) -> None:
        super().__init__(
            live,
            Column("name", tr("Name"), 150, stretch=2),
            Column("target", tr("Changes", "a value"), 110, stretch=1),
            Column("effect", tr("Effect"), 80, figures=True),
            Column("switch", tr("Switch"), 76),
            Column("source", tr("Carried by"), 70, stretch=1),
        )

    def new(self, text: str) -> Modifier:
        return Modifier(name=text[:LONGEST_NAME], target="dice")

    def name_of(self, item: Modifier) -> Fact | str:
        return item.name or describe(self.campaign.rules, item)

    def cells_of(self, item: Modifier) -> dict[str, Cell]:
        carrier = next(
            (one.name for one in (*self.sheet.powers, *self.sheet.items) if one.id == item.source), ""
        )
        return super().cells_of(item) | {
            "target": menu_cell(say(label_of(self.campaign.rules, item.target)), "target"),
            "effect": Cell(
                effect_of(item), effect_of(item), "text" if item.on else "muted", item.on, "+2  −1  ×2  ×1.5"
            ),
            "switch": switch_cell(item.on),
            "source": Cell(carrier, tone="muted", tip=carrier),
        }

    def edit(self, key: str, column: str, text: str) -> None:
        if column != "effect":
            super().edit(key, column, text)
            return
        item, (percent, add) = self.item(key), read_effect(text)
        after = effect_of(Modifier(target=item.target, percent=percent, add=add))
        self.change(
            key,
            fact("changed", what=self.name_of(item), before=effect_of(item), after=after),
            percent=percent,
            add=add,
        )

    def picks(self, key: str, action: str) -> list[Pick]:
        if action != "target":
            return []
        return target_picks(self.campaign.rules, self.sheet, lambda target: self.change(key, target=target))

    def act(self, key: str, action: str) -> str | None:
        if action != "switch":
            return super().act(key, action)
        item = self.item(key)
        self.change(key, switched(self.name_of(item), not item.on), on=not item.on)
        return None

    def update(self, changed: Reincarnator, what: Fact | str, note: Fact | None) -> None:
        pool_sheets.update_in_play(self.campaign, changed, what, note)


class WorkingTable(CellTable[Reincarnator]):
    """The derived values, and any attribute or skill that has a modifier."""

    def __init__(self, live: Live) -> None:
        super().__init__(
            live,
            Column("name", tr("Name"), 120),
            Column("value", tr("Total"), 56, figures=True),
            Column("working", tr("Working"), 100, stretch=1),
        )

    def row_keys(self) -> list[str]:
        targets = (one.target for one in self.sheet.modifiers if one.target not in OTHER_TARGETS)
        return list(dict.fromkeys((*targets, *DERIVED_NAMES)))

    def row_cells(self, key: str) -> dict[str, Cell]:
        figure = figure_of(self.campaign.rules, self.sheet, key)
        return {
            "name": Cell(say(label_of(self.campaign.rules, key))),
            "value": Cell(str(figure.value), bold=True),
            "working": Cell(say(figure.working), tone="muted", tip=say(figure.working)),
        }


class LedgerTable(NamedList[LedgerLine]):
    field, entry, invitation = "ledger", LedgerLine, N_("Type here what was gained or bought")
    numbers: ClassVar = dict.fromkeys(("xp", "points"), (-LARGEST_PRICE, LARGEST_PRICE))

    def __init__(self, live: Live) -> None:
        amounts = (Column(key, title_of(key), 100, figures=True) for key in ("xp", "points", "plots"))
        super().__init__(live, Column("name", tr("For what", "in a ledger"), 150, stretch=1), *amounts)

    def cells_of(self, item: LedgerLine) -> dict[str, Cell]:
        amounts = {key: f"{amount:+}" if (amount := getattr(item, key)) else "" for key in self.numbers}
        amounts["plots"] = ledger.plots_text(item.plots)
        signed = {
            key: text_cell(text, "bad" if text.startswith("-") else "good") for key, text in amounts.items()
        }
        return super().cells_of(item) | signed

    def edit(self, key: str, column: str, text: str) -> None:
        if column == "name":
            super().edit(key, column, text)
            return
        if column == "plots":
            amount: int | dict[str, int] = (plots := ledger.read_plots(text))
            shown = ledger.plots_text(plots) or "0"
        else:
            amount = typed_number(text, title_of(column), *self.numbers[column]) or 0
            shown = f"{amount:+}"
        outcome = joined((fact(f"pool.{column}"), f" {shown}"))
        self.change(
            key, fact("pool.leading_to", what=self.item(key).name, outcome=outcome), **{column: amount}
        )

    def update(self, changed: Reincarnator, what: Fact | str, note: Fact | None) -> None:
        pool_sheets.update_in_play(self.campaign, changed, what, note)
