"""What the team has to spend, and giving it more: one table for everyone."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLineEdit

from takuban.campaign import pool_sheets
from takuban.common.messages import Refusal
from takuban.common.text import read_number, storable
from takuban.models.sheet.pool.base import title_of
from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.rules.pool import health, ledger
from takuban.rules.pool.sheet import LARGEST_PRICE, LedgerLine, Reincarnator
from takuban.rules.records import LONGEST_NAME
from takuban.rules.scenarios import Scenario, scenarios_of
from takuban.ui.scenario.pages import Face, Page, named, players_of, scrolling
from takuban.ui.widgets.basics import (
    STRETCH,
    ElidedLabel,
    Item,
    button,
    column,
    empty_view,
    frame,
    label,
    row,
)
from takuban.ui.widgets.fields import KEPT

_EVERYONE = "everyone"
_EXAMPLES = {"xp": "10", "points": "1000", "plots": "1D"}
_FIELD_WIDTH = 84
_LEAST_FOR_NAMES = 120


class RewardsPage(Page):
    def subject(self) -> object:
        film = self._film()
        rows = [(one.id, one.name, one.colour, one.portrait, one.ledger) for one in self._players()]
        return rows, film, [one.id for one in self._team()]

    def items(self) -> list[Item]:
        self._fields: dict[str, QLineEdit] = {}
        if not self._players():
            return [empty_view(tr("No characters yet"), tr("Characters can join at any time."))]
        film, spoken = self._film(), tr("For what", "in a ledger")
        reason = self._field("reason", spoken, say(film.name()) if film else tr("Rewards"))
        tip = tr("Heal every wound of those who play and are alive, and refill their willpower and energy.")
        doing = row(
            label(spoken, "muted"),
            (reason, 1),
            button(tr("Give the rewards"), self._give, "primary", name="give_rewards"),
        )
        advice = tr("Write what is spent with a minus. A side plot can have a grade, as in 1D or -1C.")
        card = column(self._table(), label(advice, "caption", wrap=True), doing, gap=10, margin=14)
        restore = button(tr("Restore the team"), self._restore, name="restore_team", tip=tip)
        return [scrolling(frame(card, "card"), row(restore, STRETCH))]

    def _film(self) -> Scenario | None:
        """The one that is being played, or else the last."""
        return next(reversed(scenarios_of(self.desk.campaign)), None)

    def _players(self) -> list[Reincarnator]:
        return [one for one in players_of(self.desk) if isinstance(one, Reincarnator)]

    def _team(self) -> list[Reincarnator]:
        film = self._film()
        living = (one for one in self._players() if not health.is_dead(self.desk.rules, one))
        return [one for one in living if film is None or one.id in film.cast]

    def _table(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(8)
        grid.setColumnMinimumWidth(0, _LEAST_FOR_NAMES)
        grid.setColumnStretch(0, 2)
        grid.setColumnStretch(1, 3)
        grid.addWidget(label(tr("Balance", "printed sheet"), "caption"), 0, 1)
        grid.addWidget(label(tr("Whole team"), "strong"), 1, 0)
        for place, key in enumerate(_EXAMPLES, 2):
            grid.addWidget(label(title_of(key), "caption"), 0, place)
            shared = self._amount(_EVERYONE, tr("Whole team"), key)
            shared.setPlaceholderText(tr("e.g. {example}", example=_EXAMPLES[key]))
            shared.textEdited.connect(partial(self._share, key))
            grid.addWidget(shared, 1, place)
        for line, player in enumerate(self._players(), 2):
            name = say(name_of(player))
            grid.addLayout(row(Face(self.desk, player), (ElidedLabel(name, "strong"), 1)), line, 0)
            left = ElidedLabel(say(ledger.summary_of(player)), "muted")
            left.setObjectName(f"balance.{player.id}")
            grid.addWidget(left, line, 1)
            for place, key in enumerate(_EXAMPLES, 2):
                grid.addWidget(self._amount(player.id, name, key), line, place)
        return grid

    def _amount(self, owner: str, name: str, key: str) -> QLineEdit:
        field = self._field(f"{key}.{owner}", tr("{name}: {what}", name=name, what=title_of(key)))
        field.setFixedWidth(_FIELD_WIDTH)
        return field

    def _field(self, name: str, spoken: str, example: str = "") -> QLineEdit:
        """What is typed outlasts the page, which any change of a sheet builds anew."""
        field = QLineEdit(str(self._typed().get(name, "")), maxLength=LONGEST_NAME, placeholderText=example)
        field.textChanged.connect(lambda text: self._keep(name, text))
        field.setProperty(KEPT, True)
        field.returnPressed.connect(self._give)
        self._fields[name] = named(field, f"reward.{name}", spoken)
        return field

    def _typed(self) -> dict[str, str]:
        return self.desk.recall("rewards", {})

    def _keep(self, name: str, text: str) -> None:
        self.desk.keep("rewards", self._typed() | {name: storable(text)})

    def _share(self, key: str, text: str) -> None:
        for member in self._team():
            self._fields[f"{key}.{member.id}"].setText(text)

    def _line_for(self, player: Reincarnator) -> LedgerLine:
        def typed(key: str) -> str:
            return self._fields[f"{key}.{player.id}"].text().strip()

        def number(key: str) -> int:
            name = self._fields[f"{key}.{player.id}"].accessibleName()
            return read_number(typed(key) or "0", name, -LARGEST_PRICE, LARGEST_PRICE)

        reason = self._fields["reason"]
        return LedgerLine(
            name=storable(reason.text()).strip() or reason.placeholderText(),
            xp=number("xp"),
            points=number("points"),
            plots=ledger.read_plots(typed("plots")),
        )

    def _give(self) -> None:
        with self.desk.guarded():
            lines = {one.id: self._line_for(one) for one in self._players()}
            given = {owner: line for owner, line in lines.items() if line.xp or line.points or line.plots}
            if not given:
                raise Refusal("Type an amount first, for the whole team or for one of them.")
            pool_sheets.reward(self.desk.campaign, given)
            self.desk.keep("rewards", {})
            self.refresh()

    def _restore(self) -> None:
        with self.desk.guarded():
            pool_sheets.restore(self.desk.campaign, self._team())
