"""What the parts of the window share: the campaign, who is chosen, the tray's switches and the saved view.

Parts talk through the desk and never to each other. It lives as long as they do: a change of language or
theme makes a new one.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from takuban.campaign.campaign import Campaign
from takuban.campaign.folder import DataFolder
from takuban.campaign.notices import Change
from takuban.campaign.rolling import Rolling
from takuban.common.messages import Refusal
from takuban.models.live import Live
from takuban.render.words import set_own_words
from takuban.rules.cast import roster_of
from takuban.rules.draft import Draft, Procedure
from takuban.rules.records import Character, Entry
from takuban.rules.ruleset import Ruleset
from takuban.rules.tray import TrayCommand, Turn, read_line
from takuban.ui.gallery import Gallery
from takuban.ui.widgets.toast import Notice

T = TypeVar("T")

_IDLE_MS = 1_000


class Desk(Live):
    chosen = Signal()
    # The tray's switches or modifier changed.
    switched = Signal()
    # Carries a `Notice`.
    noticed = Signal(object)
    # Something is about to happen: fields must save what has been typed into them.
    flushing = Signal()
    # The view is about to be saved: the last moment to `keep` something.
    saving_view = Signal()
    # The workspace is about to go.
    closing = Signal()
    # Carries the key of a centre tab that should come to the front.
    tab_wanted = Signal(str)
    # Carries a field of the chosen character's sheet, as a finding names it.
    field_wanted = Signal(str)
    # The referee wants to return every player's sheet.
    return_wanted = Signal()

    def __init__(self, campaign: Campaign, folder: DataFolder, parent: QObject | None = None) -> None:
        super().__init__(campaign, parent)
        set_own_words(campaign.rules.engine.own_words)
        self.folder = folder
        self.rolling = Rolling(campaign)
        self.gallery = Gallery(campaign.file.picture, self)
        self._view: dict[str, Any] = campaign.remembered("view", {})
        self._view_unsaved = False
        self.rolling.real_dice = self.recall("real_dice", False)
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._idle.timeout.connect(self._settle)
        # A line that an action has emptied must not be back after a crash, to be entered twice.
        self._after_action = QTimer(self, singleShot=True, interval=0)
        self._after_action.timeout.connect(self.save_view)
        self.changed.connect(self._follow)
        self._keep_choice_in_roster()

    @property
    def rules(self) -> Ruleset:
        return self.campaign.rules

    @property
    def is_keeper(self) -> bool:
        """False in a player's library, which has none of the KP's tools."""
        return not self.campaign.info.library

    @property
    def character(self) -> Character | None:
        """The one who is chosen in the roster, or the template that the Sheet tab is editing."""
        return self.campaign.find(Character, self.recall("character", ""))

    def choose(self, character_id: str) -> None:
        if character_id != self.recall("character", "") or self.recall("as_referee", False):
            self.flushing.emit()
            self.keep("character", character_id)
            self.keep("as_referee", False)
            self.chosen.emit()

    @property
    def roller(self) -> Character | None:
        """Whom typed commands roll for: the chosen character, or nobody when the KP rolls as themselves."""
        return None if self.recall("as_referee", False) else self.character

    @property
    def secret(self) -> bool:
        return self.recall("secret", False)

    @property
    def modifier(self) -> int:
        return self.recall("modifier", 0)

    def switch(self, **switches: bool | int) -> None:
        """Set any of `secret`, `real_dice`, `modifier` and `as_referee`."""
        for key, value in switches.items():
            self.keep(key, value)
        self.rolling.real_dice = self.recall("real_dice", False)
        self.switched.emit()

    def roll(
        self, text: str, actors: Sequence[str | None] | None = None, *, secret: bool | None = None
    ) -> None:
        """Roll a line of the tray for the chosen character, or for `actors`. A refusal shows as a notice."""
        with self.guarded():
            self.roll_or_refuse(
                text, actors or [self.character.id if self.character else None], secret=secret
            )

    def roll_again(self, entry: Entry) -> None:
        """With the modifier that it had, unless the tray holds another."""
        with self.guarded():
            self.roll_or_refuse(
                entry.command, [entry.actor], secret=entry.secret or self.secret, modifier=entry.modifier
            )

    def roll_or_refuse(
        self, text: str, actors: Sequence[str | None], *, secret: bool | None = None, modifier: int = 0
    ) -> None:
        hidden = self.secret if secret is None else secret
        modifier = self.modifier or modifier
        if (
            modifier
            and read_line(text, Turn(Draft(self.campaign), actors[0])).command.modified(modifier) is None
        ):
            modifier = 0
        self.rolling.play(TrayCommand(text=text, actors=tuple(actors), secret=hidden, modifier=modifier))
        if modifier:
            self.switch(modifier=0)

    def play(self, procedure: Procedure) -> None:
        with self.guarded():
            self.rolling.play(procedure)

    @contextmanager
    def guarded(self, *, flush: bool = True) -> Iterator[None]:
        """Around anything that the user asked for: typing is saved first, and a refusal shows as a notice."""
        if flush:
            self.flushing.emit()
        try:
            yield
        except Refusal as refusal:
            self.refuse(refusal)

    def refuse(self, refusal: Refusal) -> None:
        self.noticed.emit(Notice.of(refusal))

    def tell(self, text: str) -> None:
        self.noticed.emit(Notice(text))

    def recall(self, key: str, default: T) -> T:
        """A part of the saved view: anything that JSON can hold, and no part of the game."""
        value = self._view.get(key)
        return value if isinstance(value, type(default)) else default

    def keep(self, key: str, value: object) -> None:
        if self._view.get(key) != value:
            self._view[key] = value
            self._view_unsaved = True
            self._idle.start()

    def save_view(self) -> None:
        """It is saved by itself after an action or a second's idleness. Typing cannot wait for that."""
        with self.guarded(flush=False):
            self.saving_view.emit()
            if self._view_unsaved:
                self._view_unsaved = False
                self.campaign.remember("view", self._view)

    def close(self) -> None:
        self.flushing.emit()
        self.closing.emit()
        self._settle()
        self._idle.stop()
        self._after_action.stop()
        self.detach()
        self.blockSignals(True)
        set_own_words({})

    def _follow(self, change: Change) -> None:
        if change.touches(Character):
            self._keep_choice_in_roster()
        self._after_action.start()
        self._idle.start()

    def _keep_choice_in_roster(self) -> None:
        if self.character is None or self.character.shelf not in ("roster", "template"):
            self.choose(next((character.id for character in roster_of(self.campaign)), ""))

    def _settle(self) -> None:
        self.save_view()
        with self.guarded(flush=False):
            self.campaign.file.settle()
