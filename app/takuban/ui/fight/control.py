"""What the parts of the fight panel share: the fight as it stands, and the action being put together."""

import zlib

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from takuban.common.facts import fact
from takuban.rules.draft import Procedure
from takuban.rules.fights.choices import offer_to, offers_to
from takuban.rules.fights.declaring import Declare, FinishDeclaring
from takuban.rules.fights.offers import Offer
from takuban.rules.fights.state import Deed, Value, fight_of
from takuban.rules.fights.steps import Act, Skip
from takuban.rules.fights.view import FightView, Next, Row, taking, view_of
from takuban.ui.desk import Desk

_KEPT_AS = "fight.pick"


class _Pick(Struct, frozen=True):
    """What the KP has picked in place of the obvious. It is part of the saved view."""

    # Of the fight as it was then. Any step makes the pick lapse, and undoing that step brings it back.
    stamp: int
    fighters: tuple[str, ...] = ()
    declaring: bool = False
    deed: Deed | None = None


class Control(QObject):
    changed = Signal()

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self.desk = desk
        self.view: FightView | None = None
        # Whom the action is for: whoever is up, unless others are picked. Only a declaration has several.
        self.subjects: tuple[Row, ...] = ()
        self.declaring = False
        # All that the first subject could do, and the one action in hand.
        self.offers: list[Offer] = []
        self.offer: Offer | None = None
        self._pick = _Pick(0)

    def refresh(self) -> None:
        campaign = self.desk.campaign
        view = self.view = view_of(campaign)
        self.subjects, self.offers, self.offer, self.declaring = (), [], None, False
        if view:
            pick = self._pick = self._kept_pick(view)
            rows = {row.id: row for row in view.rows}
            self.subjects = tuple(
                rows[one] for one in pick.fighters or ([view.up.fighter] if view.up else [])
            )
            self.declaring = pick.declaring or bool(view.up and view.up.phase.declaring)
        if self.subjects:
            first = self.subjects[0].id
            self.offers = offers_to(campaign, first, declaring=self.declaring)
            deed = self._pick.deed
            if deed and any(one.deed.action == deed.action for one in self.offers):
                self.offer = offer_to(campaign, first, deed, declaring=self.declaring)
            elif view and view.up and (first, self.declaring) == (view.up.fighter, view.up.phase.declaring):
                self.offer = view.offer
            else:
                self.offer = min(self.offers, key=lambda one: not (one.legal and one.common), default=None)
        self.changed.emit()

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(row.id for row in self.subjects)

    @property
    def deviates(self) -> bool:
        """The KP has picked another fighter or action than the obvious one."""
        return bool(self._pick.fighters or self._pick.deed)

    @property
    def has_declarations(self) -> bool:
        return self.view is not None and any(phase.declaring for phase, _ in self.view.phases)

    def undeclared(self) -> list[Row]:
        """Those who have yet to finish declaring."""
        fight = fight_of(self.desk.campaign)
        if not (fight and self.view):
            return []
        keys = {phase.key for phase, _ in self.view.phases if phase.declaring}
        waiting = {one.id for one in fight.fighters if keys - set(one.finished)}
        return [row for row in self.view.rows if row.id in waiting and row.out is None]

    def pick_fighters(self, ids: tuple[str, ...], *, declaring: bool = False) -> None:
        up = self.view.up if self.view else None
        if not (declaring or (up and up.phase.declaring)):
            ids = ids[:1]
        obvious = up is not None and ids == (up.fighter,) and not declaring
        self._keep(_Pick(self._stamp(), () if obvious else ids, declaring))

    def pick_deed(self, deed: Deed) -> None:
        self._keep(replace(self._pick, deed=deed))

    def set_value(self, key: str, value: Value) -> None:
        if self.offer:
            self.pick_deed(self.offer.changed(key, value))

    def drop_pick(self) -> None:
        self._keep(_Pick(self._stamp()))

    def start(self, offer: Offer) -> None:
        """Put an action in hand. A declaration that has nothing to choose is made at once."""
        self.pick_deed(offer.deed)
        if self.declaring and offer.legal and all(one.rare for one in offer.parameters):
            self.go_on()

    def next(self) -> Next | None:
        """What Enter does. An action that the KP picked is never skipped for being illegal."""
        if self.deviates and self.offer:
            return self._taking(self.offer, None)
        if self._pick.fighters:
            return self.passing()
        return self.view.next if self.view else None

    def passing(self) -> Next | None:
        """The step that does without an action."""
        if not self.subjects:
            return None
        if self.declaring:
            return Next(fact("fight.finish_declaring"), FinishDeclaring(fighters=self.ids))
        return Next(fact("fight.skip"), Skip(fighter=self.ids[0]))

    def go_on(self) -> None:
        if step := self.next():
            self.play(step.procedure)

    def pass_over(self) -> None:
        if step := self.passing():
            self.play(step.procedure)

    def waive(self, note: str) -> None:
        if self.offer:
            self.play(self._taking(self.offer, note).procedure)

    def play(self, procedure: Procedure) -> None:
        """Those picked to declare stay picked until they have finished."""
        pick = self._pick
        self.desk.play(
            replace(procedure, secret=self.desk.secret) if isinstance(procedure, Act) else procedure
        )
        if pick.fighters and pick.stamp != self._stamp() and isinstance(procedure, Declare):
            waiting = {row.id for row in self.undeclared()}
            self.pick_fighters(tuple(one for one in pick.fighters if one in waiting))

    def _taking(self, offer: Offer, waiver: str | None) -> Next:
        step = taking(self.ids[0], offer, declaring=self.declaring, waiver=waiver)
        if isinstance(step.procedure, Declare):
            return replace(step, procedure=replace(step.procedure, fighters=self.ids))
        return step

    def _stamp(self) -> int:
        return zlib.crc32(msgspec.json.encode(fight_of(self.desk.campaign)))

    def _keep(self, pick: _Pick) -> None:
        self.desk.keep(_KEPT_AS, msgspec.json.encode(pick).decode())
        self.refresh()

    def _kept_pick(self, view: FightView) -> _Pick:
        fresh = _Pick(self._stamp())
        try:
            pick = msgspec.json.decode(self.desk.recall(_KEPT_AS, ""), type=_Pick)
        except msgspec.DecodeError:
            return fresh
        present = set(pick.fighters) <= {row.id for row in view.rows}
        return pick if pick.stamp == fresh.stamp and present else fresh
