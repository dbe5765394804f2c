"""The film and the scene, and whose virtue, vice or traits can still give willpower in them."""

from functools import partial

from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from takuban.campaign import scenarios
from takuban.common.facts import fact
from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.pool.willpower import Motive, NewScene, ShowMotive, motives_of, reel_of, uses_traits
from takuban.rules.scenarios import current_scenario
from takuban.ui.party.game import PartyGame
from takuban.ui.party.parts import name_label, rebuild
from takuban.ui.widgets.basics import ElidedLabel, button, column, frame, row, styled
from takuban.ui.widgets.flow import FlowLayout
from takuban.ui.widgets.pager import Pager

_LONGEST_NAME = 24


def describe(motive: Motive) -> str:
    gain = tr("refill") if motive.gain is None else f"+{motive.gain}"
    name = say(fact("pool.shows", sort=motive.sort, name=say(motive.name)[:_LONGEST_NAME]))
    return f"✓ {name}" if motive.shown else f"{name} · {gain}"


class ScenePanel(QFrame):
    def __init__(self, game: PartyGame) -> None:
        super().__init__()
        styled(self, "card")
        self._game, self._desk = game, game.desk
        self._shown: object = None
        self._title = ElidedLabel(look="strong")
        self._title.setObjectName("scene")
        self._rows = column(gap=4)
        self._pager = Pager(game.desk, "scenes", self._turn_page)
        heading = row(
            (self._title, 1),
            button(
                tr("New scene"),
                partial(self._desk.play, NewScene()),
                name="new_scene",
                tip=tr("Vices and traits can give willpower again."),
            ),
            button(
                tr("New film"),
                self._new_film,
                name="new_film",
                tip=tr("End this film and begin the next. Virtues can give willpower again."),
            ),
        )
        self.setLayout(column(heading, self._rows, margin=10))
        self._desk.changed.connect(self._refresh)
        game.rearranged.connect(self._refresh)
        self._refresh()

    def _turn_page(self) -> None:
        self._shown = None
        self._refresh()

    def _refresh(self) -> None:
        campaign = self._desk.campaign
        film, scene = current_scenario(campaign), say(fact("pool.scene", number=reel_of(campaign).scene))
        self._title.show_text(f"{say(film.name())} · {scene}" if film else scene)
        members = [
            (one.id, say(name_of(one)), motives_of(campaign, one))
            for one in self._game.members()
            if isinstance(one, Reincarnator) and (one.role == "player" or one.motives or one.traits)
        ]
        if (members, uses_traits(campaign.rules)) != self._shown:
            self._shown = members, uses_traits(campaign.rules)
            rebuild(self._rows, self._pager.rows(members, lambda member: self._row(*member)))

    def _row(self, character_id: str, name: str, motives: list[Motive]) -> QWidget:
        buttons: list[QWidget] = [self._button(character_id, motive) for motive in motives]
        if not buttons:
            text = tr("Add traits…") if uses_traits(self._desk.rules) else tr("Choose a virtue and a vice…")
            buttons = [
                button(text, partial(self._show_concept, character_id), name=f"{character_id}/concept")
            ]
        return frame(row(name_label(name), (frame(FlowLayout(*buttons, gap=4)), 1)))

    def _show_concept(self, character_id: str) -> None:
        self._desk.choose(character_id)
        self._desk.tab_wanted.emit("sheet")
        self._desk.field_wanted.emit("traits" if uses_traits(self._desk.rules) else "motives")

    def _button(self, character_id: str, motive: Motive) -> QPushButton:
        showing = partial(self._desk.play, ShowMotive(character=character_id, motive=motive.key))
        made = button(describe(motive), showing, name=f"{character_id}/{motive.key}", tip=say(motive.trigger))
        made.setEnabled(not motive.spent)
        return made

    def _new_film(self) -> None:
        with self._desk.guarded():
            cast = [
                one.id for one in self._game.members() if one.role == "player" and self._game.is_ticked(one)
            ]
            scenarios.begin_next(self._desk.campaign, fact("pool.new_film"), cast)
