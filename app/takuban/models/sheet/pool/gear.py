"""The tables of energy pools, powers, weapons and equipment."""

from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from takuban.campaign import pool_sheets
from takuban.common.facts import Fact, fact, joined
from takuban.common.messages import N_, Refusal
from takuban.models.live import Live
from takuban.models.sheet.pool.base import L, NamedList, Pick, menu_cell, title_of
from takuban.models.sheet.pool.effects import describe, switched, target_picks
from takuban.models.sheet.table import Cell, Chip, Column, typed_number
from takuban.render.words import language, say, tr
from takuban.rules.draft import Draft
from takuban.rules.pool import attacks, ledger
from takuban.rules.pool.combat_settings import ATTACKS
from takuban.rules.pool.names import KIND_NAMES, typed_name
from takuban.rules.pool.sheet import (
    KINDS,
    LARGEST_AMOUNT,
    LARGEST_PRICE,
    LARGEST_RANK,
    Energy,
    Item,
    LedgerLine,
    Modifier,
    Power,
    Reincarnator,
    Weapon,
)
from takuban.rules.tray import Turn


def _with_energy_left(sheet: Reincarnator, energy: Energy, left: int) -> tuple[Reincarnator, Fact]:
    changed = replace(energy, spent=energy.maximum - min(max(left, 0), energy.maximum))
    energies = tuple(changed if one.id == energy.id else one for one in sheet.energies)
    return replace(sheet, energies=energies), fact(
        "changed", what=energy.name, before=energy.left, after=changed.left
    )


class EnergyTable(NamedList[Energy]):
    field, entry, invitation = "energies", Energy, N_("Type here to add an energy pool")
    numbers: ClassVar = {"maximum": (0, LARGEST_AMOUNT)}

    def __init__(self, live: Live) -> None:
        super().__init__(
            live,
            Column("name", tr("Name"), 150, stretch=1),
            Column("left", tr("Left", "of a pool"), 56, figures=True),
            Column("maximum", tr("Maximum"), 56, figures=True),
            Column("steps", "", 120),
        )

    def cells_of(self, item: Energy) -> dict[str, Cell]:
        steps = (Chip("−1", "less"), Chip("+1", "more"), Chip(tr("Refill"), "refill"))
        left = Cell(str(item.left), str(item.left), bold=True)
        return super().cells_of(item) | {"left": left, "steps": Cell(chips=steps)}

    def edit(self, key: str, column: str, text: str) -> None:
        if column == "left":
            self._set(key, typed_number(text, tr("Left", "of a pool"), 0, self.item(key).maximum) or 0)
        else:
            super().edit(key, column, text)

    def act(self, key: str, action: str) -> str | None:
        item = self.item(key)
        wanted = {"less": item.left - 1, "more": item.left + 1, "refill": item.maximum}.get(action)
        if wanted is None:
            return super().act(key, action)
        self._set(key, wanted)
        return None

    def _set(self, key: str, left: int) -> None:
        changed, note = _with_energy_left(self.sheet, self.item(key), left)
        pool_sheets.update_in_play(self.campaign, changed, self.item(key).name, note)


class _Carriers(NamedList[L]):
    """Entries that can carry modifiers. A click on their badge switches them all."""

    def cells_of(self, item: L) -> dict[str, Cell]:
        own, chips = self._carried(item), [Chip("+", "carry", tip=tr("Add a modifier"))]
        if own:
            words = say([describe(self.campaign.rules, one) for one in own])
            tone = "good" if any(one.on for one in own) else "plain"
            chips.insert(0, Chip(words, "switch", tone, f"{words}\n{tr('Click to switch on or off.')}"))
        return super().cells_of(item) | {"modifiers": Cell(chips=tuple(chips))}

    def picks(self, key: str, action: str) -> list[Pick]:
        return (
            target_picks(self.campaign.rules, self.sheet, partial(self._carry, key))
            if action == "carry"
            else []
        )

    def act(self, key: str, action: str) -> str | None:
        if action != "switch":
            return super().act(key, action)
        item = self.item(key)
        on = not any(one.on for one in self._carried(item))
        modifiers = tuple(
            replace(one, on=on) if one.source == item.id else one for one in self.sheet.modifiers
        )
        pool_sheets.update_in_play(
            self.campaign, replace(self.sheet, modifiers=modifiers), item.name, switched(item.name, on)
        )
        return None

    def _carried(self, item: L) -> list[Modifier]:
        return [one for one in self.sheet.modifiers if one.source == item.id]

    def _carry(self, key: str, target: str) -> None:
        item = self.item(key)
        modifier = Modifier(name=item.name, target=target, source=item.id)
        self.update(replace(self.sheet, modifiers=(*self.sheet.modifiers, modifier)), item.name, None)


class PowerTable(_Carriers[Power]):
    field, entry, invitation = "powers", Power, N_("Type here to add a power or bloodline")
    numbers: ClassVar = {"cost": (0, LARGEST_AMOUNT)}

    def __init__(self, live: Live) -> None:
        super().__init__(
            live,
            Column("name", tr("Name"), 170, stretch=1),
            Column("cost", tr("Cost"), 48, figures=True),
            Column("energy", tr("Paid from"), 84),
            Column("modifiers", title_of("modifiers"), 110, stretch=1),
            Column("notes", tr("Notes"), 60, stretch=2),
            Column("use", "", 50),
        )

    def cells_of(self, item: Power) -> dict[str, Cell]:
        energy = self._energy(item)
        return super().cells_of(item) | {
            "energy": menu_cell(energy.name, "energy") if energy else Cell("—", tone="muted"),
            "use": Cell(chips=(Chip(tr("Use"), "use"),)),
        }

    def picks(self, key: str, action: str) -> list[Pick]:
        if action != "energy":
            return super().picks(key, action)
        return [
            Pick(one.id, one.name, partial(self.change, key, energy=one.id)) for one in self.sheet.energies
        ]

    def act(self, key: str, action: str) -> str | None:
        if action != "use":
            return super().act(key, action)
        power = self.item(key)
        energy, sheet, note = self._energy(power), self.sheet, fact("pool.uses", what=power.name)
        if power.cost > (left := energy.left if energy else 0):
            raise Refusal(
                "{name} costs {cost} energy, and only {left} is left.",
                name=power.name,
                cost=power.cost,
                left=left,
            )
        if energy and power.cost:
            sheet, change = _with_energy_left(sheet, energy, left - power.cost)
            note = fact("pool.leading_to", what=note, outcome=change)
        modifiers = tuple(replace(one, on=True) if one.source == power.id else one for one in sheet.modifiers)
        pool_sheets.announce(self.campaign, replace(sheet, modifiers=modifiers), note)
        return None

    def _energy(self, power: Power) -> Energy | None:
        """The first pays, until another is picked."""
        energies = self.sheet.energies
        return next((one for one in energies if one.id == power.energy), energies[0] if energies else None)


class ItemTable(_Carriers[Item]):
    field, entry, invitation = "items", Item, N_("Type here to add an item")
    numbers: ClassVar = {"count": (0, LARGEST_AMOUNT), "price": (0, LARGEST_PRICE)}

    def __init__(self, live: Live) -> None:
        super().__init__(
            live,
            Column("name", tr("Item"), 170, stretch=1),
            Column("count", tr("Quantity"), 48, figures=True),
            Column("price", tr("Price"), 70, figures=True),
            Column("modifiers", title_of("modifiers"), 110, stretch=1),
            Column("notes", tr("Notes"), 60, stretch=2),
            Column("pay", "", 50),
        )

    def cells_of(self, item: Item) -> dict[str, Cell]:
        price = ledger.price_of(self.sheet, item)
        pay = Chip(tr("Pay"), "pay", tip=tr("Write its price into the ledger, in reward points"))
        return super().cells_of(item) | {
            "price": Cell(
                str(price.value),
                str(item.price),
                "text" if price.value == item.price else "gold",
                tip=say(price.working),
            ),
            "pay": Cell(chips=(pay,)),
        }

    def act(self, key: str, action: str) -> str | None:
        if action != "pay":
            return super().act(key, action)
        item = self.item(key)
        total = item.count * ledger.price_of(self.sheet, item).value
        if not total:
            raise Refusal("Give {name} a price and a quantity first.", name=item.name)
        paid = replace(self.sheet, ledger=(*self.sheet.ledger, LedgerLine(name=item.name, points=-total)))
        outcome = joined((fact("pool.points"), f" {-total}"))
        pool_sheets.announce(self.campaign, paid, fact("pool.leading_to", what=item.name, outcome=outcome))
        return None


class WeaponTable(NamedList[Weapon]):
    field, entry, invitation = "weapons", Weapon, N_("Type here to add a weapon")
    numbers: ClassVar = {
        "damage": (0, LARGEST_RANK),
        "range": (0, LARGEST_AMOUNT),
        "requirement": (0, LARGEST_RANK),
    }

    def __init__(self, live: Live) -> None:
        super().__init__(
            live,
            Column("name", tr("Name"), 120, stretch=2),
            Column("attack", tr("Skill"), 84, stretch=1),
            Column("damage", tr("Damage"), 40, figures=True),
            Column("kind", tr("Kind"), 72, stretch=1),
            Column("range", tr("Range (m)"), 48, figures=True),
            Column("requirement", tr("Str. needed"), 40, figures=True),
            Column("again", tr("Again", "dice"), 56),
            Column("cap", tr("Cap", "of damage"), 40, figures=True),
            Column("roll", "", 60),
        )

    def new(self, text: str) -> Weapon:
        """It starts as the sort that the character is best at."""
        sorts, ranks = self.campaign.rules[ATTACKS], self.sheet.skills
        best = max(sorts, key=lambda key: ranks.get(sorts[key].skill, 0), default="")
        return replace(super().new(text), attack=best)

    def name_of(self, item: Weapon) -> Fact:
        return attacks.weapon_name(self.campaign.rules, item)

    def cells_of(self, item: Weapon) -> dict[str, Cell]:
        rules = self.campaign.rules
        cap, reach = attacks.cap_of(rules, self.sheet, item), attacks.range_of(self.sheet, item)
        pool = (
            attacks.Attack(weapon=item)
            .pool(rules, self.sheet)
            .dice_pool(Turn(Draft(self.campaign), self.sheet.id))
        )
        roll = Chip(say(fact("pool.dice", count=pool.value)), "roll", tip=say(pool.working))
        return super().cells_of(item) | {
            "name": Cell(say(self.name_of(item)), item.name, tip=item.name),
            "attack": menu_cell(say(attacks.sort_of(rules, item).name), "attack"),
            "kind": menu_cell(say(KIND_NAMES[item.kind]), "kind"),
            "range": Cell(str(reach or "—"), str(item.range), "text" if reach == item.range else "gold"),
            "requirement": Cell(str(item.requirement or "—"), str(item.requirement)),
            "again": menu_cell(str(item.again or "—"), "again"),
            "cap": Cell(str(cap.value), bold=True, tip=say(cap.working)),
            "roll": Cell(chips=(roll,)),
        }

    def picks(self, key: str, action: str) -> list[Pick]:
        choices: dict[str, dict[str | int | None, object]] = {
            "attack": {sort: row.name for sort, row in self.campaign.rules[ATTACKS].items()},
            "kind": {kind: KIND_NAMES[kind] for kind in KINDS},
            "again": {None: "—", 9: tr("9-again"), 8: tr("8-again")},
        }
        return [
            Pick(str(value), say(words), partial(self.change, key, None, **{action: value}))
            for value, words in choices.get(action, {}).items()
        ]

    def act(self, key: str, action: str) -> str | None:
        if action != "roll":
            return super().act(key, action)
        rules, weapon = self.campaign.rules, self.item(key)
        sort = attacks.sort_of(rules, weapon)
        names = "+".join(typed_name(rules, one, language()) for one in (sort.attribute, sort.skill) if one)
        again = f"a{weapon.again}" if weapon.again else ""
        return f"{names}+{weapon.damage}{again} 【{say(self.name_of(weapon))}】"
