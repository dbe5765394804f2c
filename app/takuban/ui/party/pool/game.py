"""The D10 pool game's columns and actions."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from takuban.common.text import fold, read_number
from takuban.models.party import Cell, Column
from takuban.render.words import say, tr
from takuban.rules.conditions import Status
from takuban.rules.engine import Gauge
from takuban.rules.pool import health
from takuban.rules.pool.names import DERIVED_NAMES, KIND_NAMES, label_of
from takuban.rules.pool.sheet import KINDS, LARGEST_AMOUNT, Kind, Reincarnator
from takuban.rules.pool.values import figure_of
from takuban.rules.pool.willpower import ShowMotive, motives_of
from takuban.rules.records import Character
from takuban.ui.menus import add_action
from takuban.ui.party.game import PartyGame
from takuban.ui.party.parts import order_line
from takuban.ui.party.pool.scenes import ScenePanel, describe
from takuban.ui.sheet.pool.vitals import remedies


class PoolParty(PartyGame):
    def takes_part(self, character: Character) -> bool:
        return super().takes_part(character) and not health.is_dead(self.desk.rules, _sheet(character))

    def columns(self) -> list[Column]:
        wounds = (
            Column(
                key=kind,
                title=f"{say(KIND_NAMES[kind])} {kind[0].upper()}",
                tip=tr("Type +2 to deal this kind of damage, -2 to heal it, or the number of boxes."),
                read=partial(_read_wounds, kind),
                write=partial(self._write_wounds, kind),
            )
            for kind in KINDS
        )
        defence = Column(key="defence", title=say(DERIVED_NAMES["defence"]), read=self._read_defence)
        return [*super().columns(), *wounds, defence]

    def above(self) -> list[QWidget]:
        return [
            order_line(self.desk, "party_check", tr("Check", "a roll"), self._example(), self._check),
            order_line(self.desk, "party_damage", tr("Damage"), "3B 1L", self._hurt),
        ]

    def below(self) -> list[QWidget]:
        return [ScenePanel(self)]

    def fill_menu(self, menu: QMenu, character: Character) -> None:
        for motive in motives_of(self.desk.campaign, _sheet(character)):
            showing = partial(self.desk.play, ShowMotive(character=character.id, motive=motive.key))
            add_action(menu, describe(motive), showing).setEnabled(not motive.spent)

    def remedies(self, character: Character, status: Status) -> list[QWidget]:
        return remedies(self.desk, character.id, status.key)

    def move_gauge(self, character: Character, gauge: Gauge, change: str) -> None:
        """Health also takes damage with its kind, as in -3B."""
        if gauge.key == "hp" and change.startswith("-") and not change[-1].isdigit():
            damage = health.read_damage(self.desk.rules, change[1:])
            self.desk.play(health.Hurt(targets=(character.id,), damage=damage))
        else:
            super().move_gauge(character, gauge, change)

    def _example(self) -> str:
        rules = self.desk.rules
        return "+".join(say(label_of(rules, key)) for key in ("resolve", "composure"))

    def _check(self, line: str) -> None:
        self.desk.roll_or_refuse(line, self.ticked_ids())

    def _hurt(self, amount: str) -> None:
        damage = health.read_damage(self.desk.rules, amount)
        self.desk.rolling.play(health.Hurt(targets=self.ticked_ids(), damage=damage))

    def _read_defence(self, character: Character) -> Cell:
        figure = figure_of(self.desk.rules, _sheet(character), "defence")
        return Cell(figure.value, remark=say(figure.working))

    def _write_wounds(self, kind: Kind, character: Character, typed: str) -> None:
        text = fold(typed).replace("ー", "-")
        with self.desk.guarded():
            number = read_number(text, say(KIND_NAMES[kind]), -LARGEST_AMOUNT, LARGEST_AMOUNT)
            before = _sheet(character).wounds.of(kind)
            if text.startswith("+") and number:
                self.desk.play(health.Hurt(targets=(character.id,), damage=health.only(kind, number)))
            elif (count := before + number if text[0] in "+-" else number) != before:
                self.desk.play(health.SetWounds(target=character.id, kind=kind, count=count))


def _read_wounds(kind: Kind, character: Character) -> Cell:
    count = _sheet(character).wounds.of(kind)
    return Cell(count, alarming=kind == "aggravated" and count > 0)


def _sheet(character: Character) -> Reincarnator:
    assert isinstance(character, Reincarnator)
    return character
