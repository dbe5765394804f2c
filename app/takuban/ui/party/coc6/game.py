"""Call of Cthulhu's columns and actions."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from takuban.common.facts import fact
from takuban.common.text import fold, read_number
from takuban.models.party import Cell, Column
from takuban.render.words import tr
from takuban.rules.coc6.aid import wounds
from takuban.rules.coc6.aid.healing import Damage
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.sanity import tally
from takuban.rules.coc6.sanity.care import ResetLosses, SetDistance
from takuban.rules.coc6.sanity.settings import SHOCKING_LOSS
from takuban.rules.conditions import Status
from takuban.rules.engine import Gauge
from takuban.rules.records import Character
from takuban.ui.menus import add_action
from takuban.ui.party.coc6 import acts, pins
from takuban.ui.party.coc6.psychology import PsychologyPanel
from takuban.ui.party.game import PartyGame
from takuban.ui.party.parts import menu_button, order_line

_FARTHEST = 99


class Coc6Party(PartyGame):
    def takes_part(self, character: Character) -> bool:
        return super().takes_part(character) and not wounds.is_dead(self.desk.rules, _sheet(character))

    def columns(self) -> list[Column]:
        distance = Column(
            key="distance",
            title=tr("To indefinite"),
            tip=tr("How much more SAN can be lost before indefinite insanity strikes."),
            read=self._read_distance,
            write=self._write_distance,
        )
        return [*super().columns(), distance, *pins.columns(self.desk)]

    def above(self) -> list[QWidget]:
        return [
            order_line(self.desk, "party_san", tr("SAN check"), "1/1D6", self._check_sanity),
            order_line(self.desk, "party_damage", tr("Damage"), "1D6", self._hurt),
            menu_button(tr("Pin skills"), partial(pins.fill_menu, self), "party_pins"),
            menu_button(tr("For those ticked"), self._fill_party_menu, "party_more"),
        ]

    def below(self) -> list[QWidget]:
        return [PsychologyPanel(self)]

    def fill_menu(self, menu: QMenu, character: Character) -> None:
        acts.fill_menu(self.desk, menu, _sheet(character))

    def troubles(self, character: Character) -> tuple[Status, ...]:
        rules, sheet = self.desk.rules, _sheet(character)
        count = 0 if wounds.is_dead(rules, sheet) else wounds.untreated_wounds(rules, sheet)
        hurt = Status(
            key=acts.WOUNDS,
            badge=fact("wound.wounded"),
            detail=fact("wound.untreated", count=count),
            endable=False,
        )
        return (*super().troubles(character), *([hurt] if count else []))

    def remedies(self, character: Character, status: Status) -> list[QWidget]:
        return acts.remedies(self.desk, _sheet(character), status)

    def move_gauge(self, character: Character, gauge: Gauge, change: str) -> None:
        if gauge.key == "hp" and change.startswith("-"):
            self.desk.play(Damage(targets=(character.id,), amount=change[1:], secret=self.desk.secret))
        else:
            super().move_gauge(character, gauge, change)

    def _check_sanity(self, loss: str) -> None:
        whole = fold(loss).startswith(("sc", "san", ".sc"))
        humans = [one.id for one in self.ticked() if _sheet(one).creature.human] or self.ticked_ids()
        self.desk.roll_or_refuse(loss if whole else f"sc {loss}", humans)

    def _hurt(self, amount: str) -> None:
        self.desk.rolling.play(Damage(targets=self.ticked_ids(), amount=amount, secret=self.desk.secret))

    def _fill_party_menu(self, menu: QMenu) -> None:
        add_action(menu, tr("Count SAN losses afresh"), self._reset, name="reset_losses")
        menu.addSeparator()
        pins.fill_roll_menu(self, menu)

    def _reset(self) -> None:
        with self.desk.guarded():
            self.desk.rolling.play(ResetLosses(targets=self.ticked_ids()))

    def read_gauge(self, key: str, character: Character) -> Cell:
        lacking = key == "san" and not _sheet(character).creature.human
        return Cell(None) if lacking else super().read_gauge(key, character)

    def _read_distance(self, character: Character) -> Cell:
        rules, sheet = self.desk.rules, _sheet(character)
        if not sheet.creature.human:
            return Cell(None)
        left, baseline = tally.distance(rules, sheet), tally.baseline_of(rules, sheet)
        lost = max(sheet.sanity.lost, 0)
        remark = (
            "" if baseline is None else tr("{lost} lost since SAN {baseline}.", lost=lost, baseline=baseline)
        )
        return Cell(left, alarming=left is not None and left < rules[SHOCKING_LOSS], remark=remark)

    def _write_distance(self, character: Character, text: str) -> None:
        with self.desk.guarded():
            distance = read_number(text, tr("To indefinite"), 0, _FARTHEST)
            self.desk.rolling.play(SetDistance(target=character.id, distance=distance))


def _sheet(character: Character) -> Investigator:
    assert isinstance(character, Investigator)
    return character
