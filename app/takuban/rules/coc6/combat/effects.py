"""What a hit does besides damage: called shots and pushes."""

from takuban.common.facts import fact, verbatim
from takuban.dice.source import Dice
from takuban.rules.coc6.combat import arms, fighters, settings
from takuban.rules.coc6.combat.harm import Hit
from takuban.rules.coc6.combat.reach import cells_within
from takuban.rules.coc6.combat.story import Story
from takuban.rules.fights.arena import Arena
from takuban.rules.grid import cell_name
from takuban.rules.paths import steps_between

_OFFERED_LOSSES = range(11)


def follow_through(arena: Arena, dice: Dice, story: Story, hit: Hit) -> None:
    if hit.attack.part == "arm":
        _arm(arena, dice.of(hit.victim), story, hit.victim)
    elif hit.attack.part == "leg":
        _leg(arena, dice.of(hit.victim), story, hit.victim)
    if hit.attack.weapon.skill == arms.HEAD_BUTT:
        _push(arena, dice, story, hit)


def disarm(arena: Arena, story: Story, victim: str) -> None:
    if weapon := arms.in_hand(arena, arena.fighter(victim)):
        arms.drop(arena, victim, weapon)
        story.say(victim, fact("combat.drops", weapon=weapon.name.fact()))
    else:
        story.say(victim, fact("combat.drops_anything"))


def _arm(arena: Arena, dice: Dice, story: Story, victim: str) -> None:
    options = {
        "drop": fact("combat.is_dropped"),
        "break": fact("combat.is_broken"),
        "": fact("wound.no_help"),
    }
    answer = dice.ask("arm", fact("combat.what_it_holds"), options, "drop")
    weapon = arms.in_hand(arena, arena.fighter(victim))
    if answer == "drop":
        disarm(arena, story, victim)
    elif answer == "break":
        story.say(victim, arms.shatter(arena, victim, weapon) if weapon else fact("combat.breaks_anything"))


def _leg(arena: Arena, dice: Dice, story: Story, victim: str) -> None:
    options = {str(loss): verbatim(f"−{loss}") if loss else fact("wound.no_help") for loss in _OFFERED_LOSSES}
    losses = []
    for key, prompt, what in (
        (fighters.DEX_LOST, fact("combat.dex_lost"), verbatim("DEX")),
        (fighters.MOVE_LOST, fact("combat.move_lost"), fact("combat.move")),
    ):
        if loss := int(dice.ask(key, prompt, options, "0")):
            arena.mark(victim, key, fighters.marked_number(arena.fighter(victim), key) + loss)
            losses.append(fact("combat.less", what=what, amount=loss))
    story.say(victim, fact("about", name=fact("combat.leg"), what=tuple(losses) or fact("wound.no_help")))


def _push(arena: Arena, dice: Dice, story: Story, hit: Hit) -> None:
    far, board = arena.rules[settings.HEAD_BUTT_PUSH], arena.board
    ways, token = arena.ways(hit.victim), arena.token(hit.victim)
    if not (far and board and ways and token):
        return
    around = sorted(cells_within(arena, hit.victim, far))
    cells = [cell for cell in around if (way := ways.to(cell)) and 1 < len(way.cells) <= far + 1]
    if not cells:
        return
    side = arena.fighter(hit.attack.attacker).side
    friends = [found.cell for one in arena.fighters if one.side == side and (found := arena.token(one.id))]
    furthest = max(cells, key=lambda cell: sum(steps_between(arena.rules, cell, one) for one in friends))
    options = {cell_name(cell): verbatim(board.place_name(cell)) for cell in cells}
    answer = dice.ask("push", fact("combat.push_to"), options, cell_name(furthest))
    fighters.part_from_all(arena, hit.victim)
    arena.move(hit.victim, cells[list(options).index(answer)])
    story.say(hit.victim, fact("combat.pushed", place=options[answer]))
