"""Picking an action's target or destination by a click on the map."""

from collections.abc import Iterator

from takuban.rules.fights.choices import offer_to
from takuban.rules.fights.offers import Offer, Parameter
from takuban.rules.fights.state import Deed
from takuban.rules.grid import Cell
from takuban.ui.fight.control import Control


def aimed_deed(control: Control, character_id: str | None, cell: Cell) -> Deed | None:
    """The action in hand, aimed there. If it cannot be, the first other one that then is legal."""
    held = control.offer
    if held is None:
        return None
    if deed := _aimed(control, held, character_id, cell):
        return deed
    deed = next(_legal_aims(control, character_id, cell), None)
    # One who is moving, and can do nothing to a figure, goes to where it stands.
    return deed or (_aimed(control, held, None, cell) if character_id != control.ids[0] else None)


def parameter_of(offer: Offer, kind: str) -> Parameter | None:
    return next((one for one in offer.parameters if one.kind == kind and not one.rare), None)


def _legal_aims(control: Control, character_id: str | None, cell: Cell) -> Iterator[Deed]:
    campaign, subject = control.desk.campaign, control.ids[0]
    for offer in sorted(control.offers, key=lambda one: not one.common):
        deed = _aimed(control, offer, character_id, cell) if offer.common or character_id is None else None
        if deed and offer_to(campaign, subject, deed, declaring=control.declaring).legal:
            yield deed


def _aimed(control: Control, offer: Offer, character_id: str | None, cell: Cell) -> Deed | None:
    if character_id is None:
        destination = parameter_of(offer, "cell")
        reachable = cell in offer.cells or offer is control.offer
        return offer.changed(destination.key, cell) if destination and reachable else None
    target = parameter_of(offer, "target")
    if target is None or control.view is None or all(one.value != character_id for one in target.choices):
        return None
    # A click on a friend must not turn an attack on them. The list of targets can.
    sides = {row.id: row.side for row in control.view.rows}
    same_side = sides.get(character_id) == sides.get(str(target.value))
    return offer.changed(target.key, character_id) if same_side else None
