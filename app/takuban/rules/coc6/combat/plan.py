"""An action, and the offer of it as it is put together."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from msgspec import Struct

from takuban.common.facts import Fact, fact
from takuban.dice import expressions
from takuban.dice.expressions import Expression
from takuban.dice.source import Dice
from takuban.rules.coc6.aid.influence import influenced_chance
from takuban.rules.coc6.combat.fighters import MAIN, foreseen, sheet_of
from takuban.rules.coc6.combat.reach import distance_fact
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.offers import Asking, Choice, Objection, Offer
from takuban.rules.fights.state import Deed, Fighter
from takuban.rules.settings import Whole
from takuban.rules.tray import Turn


class Plan(Asking):
    def __init__(self, arena: Arena, fighter: Fighter, deed: Deed, *, declaring: bool) -> None:
        super().__init__(deed)
        self.wanted = deed.values
        self.arena, self.rules = arena, arena.rules
        self.fighter, self.sheet = fighter, sheet_of(arena, fighter.id)
        self.declaring = declaring
        self.objections: list[Objection] = []
        self.reasons: list[Fact] = []

    @cached_property
    def ahead(self) -> Arena:
        """The map as this fighter will find it in the normal phase."""
        return foreseen(self.arena, self.fighter) if self.declaring else self.arena

    def object(self, why: Fact, *, waivable: bool = True) -> None:
        self.objections.append(Objection(why, waivable))

    def object_when_played(self, why: Fact) -> None:
        """Things may change before a declared action comes due, so until then this is only a remark."""
        if self.declaring:
            self.reasons.append(fact("combat.for_now", why=why))
        else:
            self.object(why)

    def target(
        self,
        ids: Sequence[str],
        fits: Callable[[str], bool],
        default: str | None = None,
        arena: Arena | None = None,
    ) -> str:
        """Empty, with an objection, if there is nobody to pick."""
        arena, own = arena or self.ahead, self.fighter.id
        choices = [
            Choice(one, arena.name(one), distance_fact(arena, arena.apart(own, one)), fits(one))
            for one in ids
        ]
        picked = self.choice("target", fact("combat.target"), choices, default, kind="target")
        if not picked:
            self.object(fact("combat.no_target"), waivable=False)
        elif self.wanted.get("target", picked) != picked and not self.declaring:
            self.object(fact("combat.target_gone"))
        return picked

    def chance(self, chance: Expression) -> Fact:
        """The chance with any help or hindrance that waits for it. How it comes about is the first reason."""
        worked = expressions.work_out(influenced_chance(Turn(self.arena.draft, self.fighter.id), chance), [])
        self.reasons.insert(0, worked.working)
        return percent(worked.total)

    def aimed(self, label: Fact, target: str) -> Fact:
        return fact("combat.aimed", what=label, target=self.arena.name(target)) if target else label

    def offer(self, label: Fact, cost: Whole | int, *, phase: str = MAIN, **more: Any) -> Offer:
        """`more` are fields of `Offer`. The summary and the marks of a target follow from the parameters."""
        parameter = next((one for one in self.parameters if one.kind == "target"), None)
        target = str(parameter.value) if parameter else ""
        return Offer(
            deed=self.deed,
            label=label,
            summary=self.aimed(more.pop("summary", label), target),
            points=cost if isinstance(cost, int) else self.rules[cost],
            phase=phase,
            parameters=tuple(self.parameters),
            objections=tuple(self.objections),
            reasons=tuple(self.reasons),
            target=target or None,
            targets=tuple(one.value for one in parameter.choices if one.legal) if parameter else (),
            **more,
        )


class Action(Struct, frozen=True):
    offer: Callable[[Plan], Offer]
    perform: Callable[[Arena, Dice, str, Offer], None]
    # Whether it is worth listing for this fighter at all.
    shown: Callable[[Arena, Fighter], bool] = lambda arena, fighter: True


def percent(chance: int) -> Fact:
    return fact("combat.percent", chance=min(max(chance, 0), 100))


def announce(arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
    """All that there is to an action whose effect is the KP's to tell, or lies in its being declared."""
    arena.tell(fighter_id, offer.summary, naming=arena.named_in(offer.deed))
