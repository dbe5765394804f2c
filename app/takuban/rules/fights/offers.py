"""What a fighter may do, as data: the panel builds its controls from these and knows no rule."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from takuban.common.facts import Fact
from takuban.rules.fights.state import Deed, Value
from takuban.rules.grid import Cell


class Objection(Struct, frozen=True):
    """Why something is not legal. It is a fact, since the log tells what the KP waived."""

    why: Fact
    # False where there is nothing to play out, as for an attack with nobody to attack.
    waivable: bool = True


class Choice(Struct, frozen=True):
    # For a target, the character's id.
    value: str
    label: Fact
    # To stand beside the label: "6 left", "2 cells".
    remark: Fact | None = None
    # False for one that would raise an objection. It can still be picked.
    legal: bool = True


class Parameter(Struct, frozen=True, kw_only=True):
    """One control. A "choice" or "target" has `choices`, a "number" its bounds, a "cell" `Offer.cells`."""

    key: str
    kind: Literal["choice", "target", "switch", "number", "cell"]
    label: Fact
    value: Value
    choices: tuple[Choice, ...] = ()
    low: int = 0
    high: int = 0
    # Seldom changed, so that it may sit behind a "more" button.
    rare: bool = False


class Offer(Struct, frozen=True, kw_only=True):
    """An action as it would be with its parameters' present values."""

    # With every value filled in. To change one, ask for the offer again with `changed`.
    deed: Deed
    # "Attack", and "Attack → Ghoul".
    label: Fact
    summary: Fact
    # Its cost in the game's points, and in words: "1 AP", "Move action". None if it is not worth saying.
    points: int = 0
    cost: Fact | None = None
    # The key of the phase in which it would be played. Empty for a reaction.
    phase: str = ""
    parameters: tuple[Parameter, ...] = ()
    objections: tuple[Objection, ...] = ()
    # "45%" or "7 dice", if it is rolled, and how that and the damage come about.
    chance: Fact | None = None
    reasons: tuple[Fact, ...] = ()
    # To mark on the map: where it can move to or reach, who is in reach, and whom or where it is aimed at.
    cells: frozenset[Cell] = frozenset()
    targets: tuple[str, ...] = ()
    target: str | None = None
    destination: Cell | None = None
    # One of the few that deserve a button of their own.
    common: bool = False

    @property
    def legal(self) -> bool:
        return not self.objections

    @property
    def waivable(self) -> bool:
        return bool(self.objections) and all(one.waivable for one in self.objections)

    def changed(self, key: str, value: Value) -> Deed:
        return Deed(self.deed.action, {**self.deed.values, key: value})


class Asking:
    """Gathers an offer's parameters. Each call gives the wanted value if it is possible, else the default."""

    def __init__(self, wanted: Deed) -> None:
        self._wanted = wanted
        self.parameters: list[Parameter] = []

    @property
    def deed(self) -> Deed:
        return Deed(self._wanted.action, {one.key: one.value for one in self.parameters})

    def choice(
        self,
        key: str,
        label: Fact,
        choices: Sequence[Choice],
        default: str | None = None,
        *,
        kind: Literal["choice", "target"] = "choice",
        rare: bool = False,
    ) -> str:
        """With no default, the first legal choice is it. Empty, and no parameter, if there are no choices."""
        values = [one.value for one in choices]
        preferred = (self._wanted.values.get(key), default, *(one.value for one in choices if one.legal))
        value = next((str(one) for one in (*preferred, *values) if one in values), "")
        if choices:
            self.parameters.append(
                Parameter(key=key, kind=kind, label=label, value=value, choices=tuple(choices), rare=rare)
            )
        return value

    def switch(self, key: str, label: Fact, default: bool = False, *, rare: bool = False) -> bool:
        value = bool(self._wanted.values.get(key, default))
        self.parameters.append(Parameter(key=key, kind="switch", label=label, value=value, rare=rare))
        return value

    def number(self, key: str, label: Fact, low: int, high: int, default: int, *, rare: bool = False) -> int:
        wanted = self._wanted.values.get(key)
        value = max(low, min(wanted if isinstance(wanted, int) else default, high))
        self.parameters.append(
            Parameter(key=key, kind="number", label=label, value=value, low=low, high=high, rare=rare)
        )
        return value

    def cell(self, key: str, label: Fact, default: Cell) -> Cell:
        wanted = self._wanted.values.get(key)
        value = wanted if isinstance(wanted, tuple) else default
        self.parameters.append(Parameter(key=key, kind="cell", label=label, value=value))
        return value
