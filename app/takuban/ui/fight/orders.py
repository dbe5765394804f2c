"""What the KP can do to a fight and to its fighters, besides their actions."""

from collections.abc import Collection, Iterator
from functools import partial

from PySide6.QtWidgets import QMenu, QWidgetAction

from takuban.common.facts import fact
from takuban.render.words import say, tr
from takuban.rules.cast import name_of, roster_of
from takuban.rules.draft import Procedure
from takuban.rules.fights.choices import adjustments_of, likely_sides, side_of, start_objections
from takuban.rules.fights.declaring import FinishDeclaring, Repeat, Share, Withdraw
from takuban.rules.fights.offers import Parameter
from takuban.rules.fights.state import Side, Value
from takuban.rules.fights.steps import MOST_FIGHTERS, Adjust, Begin, Join, Leave, NextRound, Skip
from takuban.rules.fights.view import Row
from takuban.rules.grid import Map
from takuban.rules.records import Character
from takuban.rules.scene import tokens_on
from takuban.ui.desk import Desk
from takuban.ui.fight.control import Control
from takuban.ui.fight.fields import is_listable, list_values, number_box, shortened
from takuban.ui.menus import add_action
from takuban.ui.widgets.basics import STRETCH, frame, label, literal, row
from takuban.ui.widgets.toast import Notice

# An object name, the words, and the step.
Order = tuple[str, str, Procedure]


def begin(desk: Desk, board: Map, selected: Collection[str]) -> None:
    """With those on the map, or the selected if all are too many.

    What stands against it is told, with a button that waives it.
    """
    # Even a first map that is not saved yet, since tokens may be put on it once the fight has begun.
    map_id = board.id

    def sides() -> dict[str, Side]:
        everyone = likely_sides(desk.campaign, map_id)
        chosen = {one: side for one, side in everyone.items() if one in selected}
        return chosen if len(everyone) > MOST_FIGHTERS and len(chosen) > 1 else everyone

    def play(waiver: str | None) -> None:
        desk.play(Begin(map=map_id, sides=sides(), waiver=waiver))

    with desk.guarded():
        objections = start_objections(desk.campaign, map_id, sides()) if len(sides()) <= MOST_FIGHTERS else []
        if objections and all(one.waivable for one in objections):
            why = "\n".join(say(one.why) for one in objections)
            desk.noticed.emit(Notice(why, "error", (tr("Begin anyway"), partial(play, ""))))
        else:
            play(None)


def short_cuts(control: Control) -> Iterator[Order]:
    """Quicker ways to declare for those who are up."""
    if not (control.declaring and control.subjects and control.view):
        return
    first = control.subjects[0]
    if first.can_repeat and not first.declared:
        yield "repeat", say(fact("fight.repeat")), Repeat(fighters=control.ids)
        everyone = tuple(one.id for one in control.undeclared() if one.can_repeat and not one.declared)
        if len(everyone) > len(control.ids):
            yield "repeat_all", tr("All as before"), Repeat(fighters=everyone)
    if first.side != "enemies":
        return
    waiting = tuple(
        fighter.id for fighter in control.undeclared() if fighter.side == first.side and not fighter.declared
    )
    models = [fighter for fighter in control.view.rows if fighter.side == first.side and fighter.declared]
    if first.declared and waiting:
        yield "share", tr("Same for the other enemies"), Share(source=first.id, fighters=waiting)
    elif models and waiting:
        yield (
            "share",
            tr("The rest like {name}", name=models[-1].name),
            Share(source=models[-1].id, fighters=waiting),
        )


def list_newcomers(menu: QMenu, control: Control) -> None:
    """Those on the fight's map come first."""
    campaign, view = control.desk.campaign, control.view
    if view is None:
        return
    fighting = {fighter.id for fighter in view.rows}
    placed = {token.character for token in tokens_on(campaign, view.map or "")}
    absent = [one for one in roster_of(campaign) if one.id not in fighting]
    arrived = [one for one in absent if one.id in placed]
    if len(arrived) > 1:
        _add(menu, control, ("join_all", tr("Everyone on the map"), _joining(arrived)))
    for group in (arrived, [one for one in absent if one.id not in placed]):
        menu.addSeparator()
        for character in group:
            name = shortened(menu, say(name_of(character)), 320)
            _add(menu, control, (character.id, name, _joining([character])))
    if not absent:
        menu.addAction(tr("Everyone in the roster is fighting")).setEnabled(False)


def list_round_orders(menu: QMenu, control: Control) -> None:
    waiting = control.undeclared()
    if waiting:
        _add(menu, control, ("finish_all", tr("Everyone has finished declaring"), _finishing(waiting)))
    _add(menu, control, ("next_round", tr("Go to the next round now"), NextRound()))


def list_fighter_orders(menu: QMenu, control: Control, character_id: str) -> None:
    view, campaign = control.view, control.desk.campaign
    if view is None:
        return
    fighter = next((fighter for fighter in view.rows if fighter.id == character_id), None)
    if fighter is None:
        if character := campaign.find(Character, character_id):
            _add(menu, control, ("join", say(fact("fight.join")), _joining([character])))
        return
    if not control.has_declarations:
        add_action(menu, tr("Act now"), partial(control.pick_fighters, (fighter.id,)), name="act_now")
    if control.has_declarations:
        more = partial(control.pick_fighters, (fighter.id,), declaring=True)
        add_action(menu, tr("Declare another action"), more, name="declare_more")
    for index, declared in enumerate(fighter.declared):
        if declared.progress == "waiting":
            words = tr("Take back “{action}”", action=declared.summary)
            _add(menu, control, (f"withdraw_{index}", words, Withdraw(fighter=fighter.id, index=index)))
    if fighter.progress != "done":
        _add(
            menu,
            control,
            ("skip_round", tr("Skip for this round"), Skip(fighter=fighter.id, rest_of_round=True)),
        )
    menu.addSeparator()
    for parameter in adjustments_of(campaign, fighter.id):
        _add_adjustment(menu, control, fighter, parameter)
    menu.addSeparator()
    _add(menu, control, ("leave", say(fact("fight.leave")), Leave(fighters=(fighter.id,))))


def _add_adjustment(menu: QMenu, control: Control, fighter: Row, parameter: Parameter) -> None:
    def adjust(value: Value) -> None:
        control.play(Adjust(fighter=fighter.id, key=parameter.key, value=value))

    words, name = say(parameter.label), f"adjust_{parameter.key}"
    if parameter.kind == "switch":
        add_action(
            menu, words, partial(adjust, not parameter.value), name=name, checked=bool(parameter.value)
        )
    elif is_listable(parameter):
        inner = menu.addMenu(literal(words))
        inner.menuAction().setObjectName(name)
        list_values(inner, parameter, adjust)
    else:
        holder = QWidgetAction(menu)
        holder.setObjectName(name)
        box = number_box(parameter, adjust)
        box.setPrefix("")
        box.setAccessibleName(words)
        holder.setDefaultWidget(frame(row(label(words), STRETCH, box, margin=(26, 1, 6, 1))))
        menu.addAction(holder)


def _add(menu: QMenu, control: Control, order: Order) -> None:
    name, words, procedure = order
    add_action(menu, words, partial(control.play, procedure), name=name)


def _joining(characters: list[Character]) -> Join:
    return Join(sides={one.id: side_of(one) for one in characters})


def _finishing(rows: list[Row]) -> FinishDeclaring:
    return FinishDeclaring(fighters=tuple(fighter.id for fighter in rows))
