"""What each game adds to the Scenario tab."""

from collections.abc import Callable

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from takuban.common.messages import N_
from takuban.rules.records import Character
from takuban.ui.desk import Desk


class Section(Struct, frozen=True):
    """A page of the tab, and an item of the Scenario menu. `title` is marked with `N_`."""

    key: str
    title: str
    build: Callable[[Desk], QWidget]


class Ending(Struct, frozen=True):
    """A walk from the end of play to the end of the scenario."""

    start: Callable[[Desk], None]
    build: Callable[[Desk], QWidget]


class Game(Struct, frozen=True):
    sections: tuple[Section, ...] = ()
    ending: Ending | None = None
    # Whether a character is past playing, and so not ticked for the next scenario.
    is_lost: Callable[[Character], bool] = lambda _: False


def game_of(desk: Desk) -> Game:
    if desk.rules.engine.id == "coc6":
        from takuban.ui.scenario.coc6.game import game

        return game(desk.rules)
    return Game(sections=(Section("rewards", N_("Rewards"), _pool_rewards),))


def _pool_rewards(desk: Desk) -> QWidget:
    from takuban.ui.scenario.pool_rewards import RewardsPage

    return RewardsPage(desk)
