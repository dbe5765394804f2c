"""The scenario's title and cast: a form before it begins, and edited in place while it is played."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFrame

from takuban.campaign import scenarios
from takuban.campaign.notices import Change
from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.rules.records import Character
from takuban.rules.scenarios import Scenario, current_scenario, scenarios_of
from takuban.ui.desk import Desk
from takuban.ui.printing.feature import export_log
from takuban.ui.scenario.actions import end_scenario
from takuban.ui.scenario.games import game_of
from takuban.ui.scenario.pages import players_of, tick_box
from takuban.ui.widgets.basics import button, clear, column, label, literal, row, styled
from takuban.ui.widgets.fields import LineField
from takuban.ui.widgets.flow import FlowLayout

_WIDEST_NAME = 160


class Header(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        styled(self, "card")
        self._desk = desk
        self._caption = label(look="caption")
        self.title = LineField(desk, tr("Scenario title"), self._retitle, "title")
        self.title.setObjectName("scenario_title")
        self.title.returnPressed.connect(self._begin)
        self._begin_button = button(tr("Begin the scenario"), self._begin, "primary", name="begin")
        self._end_button = button(tr("End the scenario"), lambda: end_scenario(desk), name="end")
        export = button(
            tr("Export the log…"),
            lambda: export_log(self, desk),
            name="export_log",
        )
        self._cast = FlowLayout(gap=14)
        self._boxes: dict[str, QCheckBox] = {}
        heading = row((self.title, 1), export, self._begin_button, self._end_button)
        self.setLayout(column(self._caption, heading, self._cast, gap=6, margin=(14, 10, 14, 12)))
        desk.changed.connect(self._follow)
        self._refresh()

    def _follow(self, change: Change) -> None:
        if change.touches(Scenario):
            self._desk.keep("next_scenario.title", "")
            self._desk.keep("next_scenario.absent", None)
        if change.touches(Scenario, Character):
            self._refresh()

    def _refresh(self) -> None:
        desk = self._desk
        scenario = current_scenario(desk.campaign)
        number = scenario.number if scenario else len(scenarios_of(desk.campaign)) + 1
        self._caption.setText(
            tr("Scenario {number}, begun on {date}", number=number, date=scenario.begun_on)
            if scenario
            else tr("Next scenario: give it a title and tick who plays")
        )
        self.title.setPlaceholderText(tr("Scenario {number}", number=number))
        self.title.show_text(scenario.title if scenario else desk.recall("next_scenario.title", ""))
        self._begin_button.setVisible(scenario is None)
        self._end_button.setVisible(scenario is not None)
        players = players_of(desk)
        if [one.id for one in players] != list(self._boxes) or not self._cast.count():
            self._list_players(players)
        is_lost = game_of(desk).is_lost
        absent = desk.recall("next_scenario.absent", [one.id for one in players if is_lost(one)])
        for player in players:
            box = self._boxes[player.id]
            name = box.fontMetrics().elidedText(
                say(name_of(player)), Qt.TextElideMode.ElideRight, _WIDEST_NAME
            )
            box.setText(literal(name))
            box.setChecked(player.id in scenario.cast if scenario else player.id not in absent)

    def _list_players(self, players: list[Character]) -> None:
        clear(self._cast)
        self._cast.addWidget(
            label(tr("Cast") if players else tr("Characters can join at any time."), "muted")
        )
        self._boxes = {player.id: tick_box("", f"cast.{player.id}") for player in players}
        for player_id, box in self._boxes.items():
            box.clicked.connect(partial(self._toggle, player_id))
            self._cast.addWidget(box)

    def _retitle(self, title: str) -> None:
        if scenario := current_scenario(self._desk.campaign):
            scenarios.revise(self._desk.campaign, title, scenario.cast)
        else:
            self._desk.keep("next_scenario.title", title)

    def _toggle(self, player_id: str, _checked: bool = False) -> None:
        with self._desk.guarded():
            if scenario := current_scenario(self._desk.campaign):
                others = [one for one in scenario.cast if one != player_id]
                cast = others if player_id in scenario.cast else [*others, player_id]
                scenarios.revise(self._desk.campaign, scenario.title, cast)
            else:
                absent = [one for one, box in self._boxes.items() if not box.isChecked()]
                self._desk.keep("next_scenario.absent", absent)

    def _begin(self) -> None:
        with self._desk.guarded():
            if current_scenario(self._desk.campaign) is None:
                cast = [one for one, box in self._boxes.items() if box.isChecked()]
                scenarios.begin(self._desk.campaign, self.title.text(), cast)
