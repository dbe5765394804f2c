"""What a game puts into the Party tab. As it stands, this serves any game: its gauges and no more."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from takuban.campaign import roster
from takuban.common.messages import Refusal
from takuban.common.text import fold, read_number
from takuban.models.party import Cell, Column
from takuban.render.words import say, tr
from takuban.rules.cast import roster_of
from takuban.rules.conditions import Status
from takuban.rules.engine import Gauge
from takuban.rules.gauges import LARGEST_VALUE, gauge_of
from takuban.rules.records import Character
from takuban.rules.scenarios import current_scenario
from takuban.ui.desk import Desk


class PartyGame(QObject):
    # The columns or the members changed, though the campaign did not.
    rearranged = Signal()

    def __init__(self, desk: Desk, parent: QObject | None) -> None:
        super().__init__(parent)
        self.desk = desk

    def members(self) -> list[Character]:
        npcs = self.desk.recall("party.npcs", False)
        return [one for one in roster_of(self.desk.campaign) if npcs or one.role == "player"]

    def is_ticked(self, character: Character) -> bool:
        ticks: dict[str, bool] = self.desk.recall("party.ticks", {})
        return ticks.get(character.id, self.takes_part(character))

    def takes_part(self, character: Character) -> bool:
        """Whether they are ticked until the KP says otherwise."""
        scenario = current_scenario(self.desk.campaign)
        return character.id in scenario.cast if scenario and scenario.cast else character.role == "player"

    def tick(self, characters: Sequence[Character], ticked: bool) -> None:
        ticks: dict[str, bool] = dict(self.desk.recall("party.ticks", {}))
        for character in characters:
            ticks.pop(character.id, None)
            if ticked != self.takes_part(character):
                ticks[character.id] = ticked
        self.desk.keep("party.ticks", ticks)

    def ticked(self) -> list[Character]:
        ticked = [member for member in self.members() if self.is_ticked(member)]
        if not ticked:
            raise Refusal("Nobody is ticked. Tick those whom this is for.")
        return ticked

    def ticked_ids(self) -> tuple[str, ...]:
        return tuple(character.id for character in self.ticked())

    def columns(self) -> list[Column]:
        engine = self.desk.rules.engine
        return [
            Column(
                key=gauge.key,
                title=say(gauge.label),
                tip=tr("Type a new value, or a change such as -3 or -1D6."),
                read=partial(self.read_gauge, gauge.key),
                write=partial(self._write_gauge, gauge),
            )
            for gauge in engine.gauges(self.desk.rules, engine.character_type())
        ]

    def above(self) -> list[QWidget]:
        """What is done to everyone who is ticked."""
        return []

    def below(self) -> list[QWidget]:
        return []

    def fill_menu(self, menu: QMenu, character: Character) -> None:
        """Add what can be done to one character."""

    def troubles(self, character: Character) -> tuple[Status, ...]:
        """What is listed under the table."""
        return self.desk.rules.engine.statuses(self.desk.rules, character)

    def remedies(self, character: Character, status: Status) -> list[QWidget]:
        """The buttons beside one of those."""
        return []

    def move_gauge(self, character: Character, gauge: Gauge, change: str) -> None:
        """`change` starts with its sign."""
        self.desk.roll(f":{say(gauge.label)}{change}", [character.id])

    def read_gauge(self, key: str, character: Character) -> Cell:
        gauge = gauge_of(self.desk.rules, character, key)
        if gauge is None:
            return Cell(None)
        spent = gauge.value is not None and gauge.value <= 0 and bool(gauge.maximum)
        return Cell(gauge.value, gauge.maximum, gauge.tone, spent, say(gauge.remark or ""))

    def _write_gauge(self, gauge: Gauge, character: Character, typed: str) -> None:
        text = fold(typed).replace("ー", "-")
        with self.desk.guarded():
            if text.startswith(("+", "-")):
                self.move_gauge(character, gauge, text)
            else:
                value = read_number(text.removeprefix("="), say(gauge.label), -LARGEST_VALUE, LARGEST_VALUE)
                roster.set_gauge(self.desk.campaign, character, gauge.key, value)


def game_for(desk: Desk, parent: QObject | None) -> PartyGame:
    if desk.rules.engine.id == "coc6":
        from takuban.ui.party.coc6.game import Coc6Party

        return Coc6Party(desk, parent)
    if desk.rules.engine.id == "pool":
        from takuban.ui.party.pool.game import PoolParty

        return PoolParty(desk, parent)
    return PartyGame(desk, parent)


def ticked_party(desk: Desk) -> tuple[str, ...]:
    """Whom "the whole party" means anywhere in the window: those ticked on the Party tab."""
    return game_for(desk, None).ticked_ids()
