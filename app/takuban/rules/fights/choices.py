"""What can be done now. Nothing here changes the game."""

from collections.abc import Mapping

from msgspec.structs import replace

from takuban.common.facts import fact
from takuban.rules.cast import roster_of
from takuban.rules.draft import Draft, State
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.combat import Combat, combat_of
from takuban.rules.fights.offers import Asking, Choice, Objection, Offer, Parameter
from takuban.rules.fights.state import Deed, Fight, Fighter, Side
from takuban.rules.records import Character
from takuban.rules.scene import tokens_on


def opened(draft: Draft) -> tuple[Arena, Combat]:
    arena = Arena(draft)
    return arena, combat_of(draft.rules, arena.fight.mode)


def side_of(character: Character) -> Side:
    return "allies" if character.role == "player" else "enemies"


def likely_sides(state: State, map_id: str | None) -> dict[str, Side]:
    """Who would fight: those on the map, or the whole roster if nobody is on it."""
    placed = {token.character for token in tokens_on(state, map_id)} if map_id else set()
    return {one.id: side_of(one) for one in roster_of(state) if one.id in placed or not placed}


def start_objections(state: State, map_id: str | None, sides: Mapping[str, Side]) -> list[Objection]:
    """What `Begin` would need a waiver for."""
    if not sides:
        return [Objection(fact("fight.nobody"), waivable=False)]
    draft, combat = Draft(state), combat_of(state.rules)
    fighters = tuple(Fighter(id=one, side=side) for one, side in sides.items())
    draft.put(Fight(mode=combat.mode, map=map_id, fighters=fighters))
    return combat.start_objections(Arena(draft))


def offers_to(state: State, fighter_id: str, *, declaring: bool = False) -> list[Offer]:
    """Each action with its default values. Anyone may be asked about, not only whoever is up."""
    arena, combat = opened(Draft(state))
    deeds = combat.actions(arena, arena.fighter(fighter_id), declaring=declaring)
    return [judged(arena, combat, fighter_id, deed, declaring=declaring) for deed in deeds]


def offer_to(state: State, fighter_id: str, deed: Deed, *, declaring: bool = False) -> Offer:
    """One action with these values. Its other parameters may change with them, so show them afresh."""
    return judged(*opened(Draft(state)), fighter_id, deed, declaring=declaring)


def judged(arena: Arena, combat: Combat, fighter_id: str, deed: Deed, *, declaring: bool) -> Offer:
    fighter, name = arena.fighter(fighter_id), arena.name(fighter_id)
    offer = combat.offer(arena, fighter, deed, declaring=declaring)
    objections = list(offer.objections)
    if why := combat.out_of_action(arena, fighter):
        objections.append(Objection(fact("about", name=name, what=why)))
    elif not declaring and ((up := combat.up(arena)) is None or up.fighter != fighter_id):
        objections.append(Objection(fact("fight.out_of_turn", name=name)))
    return replace(offer, objections=tuple(objections))


def adjustments_of(state: State, fighter_id: str) -> list[Parameter]:
    """What the KP may set by hand with `Adjust`: the side, then the game's own."""
    arena, combat = opened(Draft(state))
    fighter, asking = arena.fighter(fighter_id), Asking(Deed(""))
    sides = (Choice("allies", fact("fight.allies")), Choice("enemies", fact("fight.enemies")))
    asking.choice("side", fact("fight.side"), sides, fighter.side)
    return [*asking.parameters, *combat.adjustments(arena, fighter)]
