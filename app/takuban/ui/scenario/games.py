"""What each game adds to the Scenario tab. A game that is not listed only begins and ends scenarios."""

from collections.abc import Callable

from msgspec import Struct
from PySide6.QtWidgets import QWidget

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


def game_of(desk: Desk) -> Game:
    if desk.rules.engine.id == "coc6":
        from takuban.ui.scenario.coc6.game import game

        return game(desk.rules)
    return Game()
