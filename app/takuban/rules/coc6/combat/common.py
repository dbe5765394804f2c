"""What the two ways to fight have in common: the order by DEX, wounds, holds and the KP's adjustments."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from takuban.common.facts import Fact, fact, verbatim
from takuban.common.messages import Refusal
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.coc6.aid import wounds
from takuban.rules.coc6.combat import arms, fighters, settings
from takuban.rules.coc6.combat.fighters import dex_of, marked_number, sheet_of
from takuban.rules.coc6.combat.grappling import choke
from takuban.rules.coc6.combat.movement import approach, steps_left
from takuban.rules.coc6.combat.plan import Action, Plan
from takuban.rules.coc6.derived import current_hp, derived
from takuban.rules.coc6.sanity import statuses as insanity
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.combat import Combat, Phase
from takuban.rules.fights.offers import Asking, Choice, Objection, Offer, Parameter
from takuban.rules.fights.state import Deed, Fighter, Value
from takuban.rules.records import Entry

_LARGEST_LOSS = 99


class Coc6Combat(Combat):
    # By key, in the order in which they are listed.
    table: dict[str, Action]

    def enter(self, arena: Arena, dice: Dice, ids: Sequence[str]) -> None:
        for fighter_id in ids:
            arena.mark(fighter_id, arms.IN_HAND, arms.first_in_hand(arena, fighter_id))
        living = [one for one in arena.fighters if not wounds.is_dead(arena.rules, sheet_of(arena, one.id))]
        counts = Counter(dex_of(arena, one) for one in living)
        tied = [one for one in living if counts[dex_of(arena, one)] > 1 and not one.initiative]
        title = fact("combat.tie")
        rolled = dice.about("tie", title).each(tied, lambda one, own: own.of(one.id).one(100))
        # An open roll to settle a tie with nobody in sight would give away the one who is hidden.
        in_sight = Counter(dex_of(arena, one) for one in living if not arena.hidden(one.id))
        rolls: dict[bool, list[Roll]] = {}
        for fighter, die in zip(tied, rolled, strict=True):
            arena.put(replace(fighter, initiative=(die.face,)))
            roll = Roll(dice=(die,), value=die.face, summary=arena.name(fighter.id))
            secret = arena.hidden(fighter.id) or in_sight[dex_of(arena, fighter)] < 2
            rolls.setdefault(secret, []).append(roll)
        for secret, some in rolls.items():
            arena.draft.log(Entry(title=title, secret=secret, rolls=tuple(some)))

    def start_objections(self, arena: Arena) -> list[Objection]:
        board = arena.board
        if board is None or not any(zone.allies_start for zone in board.zones):
            return []
        tokens = [token for one in arena.fighters if one.side == "allies" and (token := arena.token(one.id))]
        return [
            Objection(
                fact("combat.bad_start", name=arena.name(token.character), place=board.place_name(token.cell))
            )
            for token in tokens
            if not ((zone := board.zone_at(token.cell)) and zone.allies_start)
        ]

    def order(self, arena: Arena, phase: Phase) -> list[Fighter]:
        return fighters.by_dex(arena)

    def out_of_action(self, arena: Arena, fighter: Fighter) -> Fact | None:
        return arena.rules.of_sheet(wounds.incapacity, sheet_of(arena, fighter.id))

    def listed(self, arena: Arena, fighter: Fighter) -> list[Deed]:
        return [Deed(key) for key, action in self.table.items() if action.shown(arena, fighter)]

    def plain_offer(self, arena: Arena, fighter: Fighter, deed: Deed, *, declaring: bool) -> Offer:
        """As the action itself sees it, before the rules of the round have their say."""
        if deed.action not in self.table:
            raise Refusal("This kind of fight has no such action.")
        return self.table[deed.action].offer(Plan(arena, fighter, deed, declaring=declaring))

    def to_get_at_a_foe(self, arena: Arena, fighter: Fighter, *, declaring: bool) -> Deed | None:
        """What must come before an attack can be made: clearing, loading, readying, or closing in."""
        attack = self.plain_offer(arena, fighter, Deed("attack"), declaring=declaring)
        faults = {one.why.code for one in attack.objections}
        weapon = {"weapon": attack.deed.values["weapon"]}
        for fault, cure in (
            ("combat.jammed", "clear"),
            ("combat.empty", "reload"),
            ("combat.not_ready", "ready"),
        ):
            if fault in faults:
                return Deed(cure, weapon)
        if attack.targets:
            return None
        if fighters.holder_of(arena, fighter):
            return Deed("escape")
        if fighters.PRONE in fighter.marks:
            return Deed("stand")
        ahead = fighters.foreseen(arena, fighter) if declaring else arena
        cell = approach(ahead, fighter, steps_left(arena, fighter))
        return Deed("move", {"cell": cell}) if cell else None

    def end_round(self, arena: Arena, dice: Dice) -> None:
        for fighter in arena.fighters:
            choke(arena, dice, fighter)
            _regenerate(arena, fighter.id)

    def initiative(self, arena: Arena, fighter: Fighter) -> Fact:
        return verbatim(f"DEX {dex_of(arena, fighter)}")

    def badges(self, arena: Arena, fighter: Fighter) -> list[Fact]:
        mind = arena.rules.of_sheet(insanity.statuses, sheet_of(arena, fighter.id))
        badges = [status.badge for status in mind if status.grave]
        if fighters.holder_of(arena, fighter):
            badges.append(
                fact("combat.strangled") if fighters.STRANGLED in fighter.marks else fact("combat.held")
            )
        if fighters.PRONE in fighter.marks:
            badges.append(fact("combat.prone"))
        if lost := marked_number(fighter, fighters.MOVE_LOST):
            badges.append(fact("combat.less", what=fact("combat.move"), amount=lost))
        held = arms.in_hand(arena, fighter)
        return [*badges, fault] if held and (fault := arms.fault_of(held)) else badges

    def adjustments(self, arena: Arena, fighter: Fighter) -> list[Parameter]:
        asking, marks = Asking(Deed("")), fighter.marks
        if carried := arms.carried(arena, fighter.id):
            choices = [Choice("", fact("combat.empty_handed")), *map(arms.as_choice, carried)]
            asking.choice(arms.IN_HAND, fact("combat.in_hand"), choices, str(marks.get(arms.IN_HAND, "")))
        others = [Choice(one.id, arena.name(one.id)) for one in arena.fighters if one.id != fighter.id]
        holder = fighters.holder_of(arena, fighter) or ""
        asking.choice(
            fighters.HELD_BY, fact("combat.holder"), [Choice("", fact("combat.no_one")), *others], holder
        )
        asking.switch(fighters.PRONE, fact("combat.prone"), fighters.PRONE in marks)
        for key, label in (
            (fighters.DEX_LOST, fact("combat.dex_lost")),
            (fighters.MOVE_LOST, fact("combat.move_lost")),
        ):
            asking.number(key, label, 0, _LARGEST_LOSS, marked_number(fighter, key))
        if arena.rules[settings.FOCUS]:
            asking.switch(fighters.FOCUS_LIFTED, fact("combat.focus_lifted"), fighters.FOCUS_LIFTED in marks)
        return asking.parameters

    def adjust(self, arena: Arena, fighter_id: str, key: str, value: Value) -> None:
        if key == fighters.HELD_BY:
            fighters.let_go(arena, fighter_id)
        if key == arms.IN_HAND:
            arms.take_in_hand(arena, fighter_id, str(value))
        else:
            super().adjust(arena, fighter_id, key, value)


def _regenerate(arena: Arena, fighter_id: str) -> None:
    rules, sheet = arena.rules, sheet_of(arena, fighter_id)
    before, most = current_hp(rules, sheet), derived(rules, sheet, "max_hp")
    if before is None or wounds.is_dead(rules, sheet):
        return
    after = before + sheet.creature.regeneration
    after = after if most is None else min(after, most)
    if after > before:
        arena.draft.put(wounds.with_hp(rules, sheet, after))
        label, change = fact("combat.regenerates"), fact("changed", what="HP", before=before, after=after)
        arena.tell(fighter_id, arena.private(fighter_id, fact("listed", items=(label, change)), label))
