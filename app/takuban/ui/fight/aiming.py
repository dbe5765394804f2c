"""Picking an action's target or destination by a click on the map."""

from takuban.rules.fights.choices import offer_to
from takuban.rules.fights.offers import Offer, Parameter
from takuban.rules.fights.state import Deed, Side
from takuban.rules.grid import Cell
from takuban.ui.fight.control import Control


def aimed_deed(control: Control, character_id: str | None, cell: Cell) -> Deed | None:
    """The action in hand, aimed there. If it cannot be, another that can, and a legal one before the rest."""
    if not control.ids or character_id in control.ids:
        return None
    if held := control.offer:
        # One who was told to move goes to where the figure stands.
        moving = control.deviates and parameter_of(held, "cell") and cell in held.cells
        if deed := _aimed(control, held, None if moving else character_id, cell):
            return deed
    if _side(control, character_id) == control.subjects[0].side:
        return None
    offers = [one for one in control.offers if one.common or character_id is None]
    deeds = list(filter(None, (_aimed(control, offer, character_id, cell) for offer in offers)))
    campaign, subject = control.desk.campaign, control.ids[0]
    legal = (one for one in deeds if offer_to(campaign, subject, one, declaring=control.declaring).legal)
    return next(legal, deeds[0] if deeds and character_id else None)


def parameter_of(offer: Offer, kind: str) -> Parameter | None:
    return next((one for one in offer.parameters if one.kind == kind and not one.rare), None)


def _aimed(control: Control, offer: Offer, character_id: str | None, cell: Cell) -> Deed | None:
    if character_id is None:
        destination = parameter_of(offer, "cell")
        reachable = cell in offer.cells or offer is control.offer
        return offer.changed(destination.key, cell) if destination and reachable else None
    target = parameter_of(offer, "target")
    if target is None or all(one.value != character_id for one in target.choices):
        return None
    # A click on a friend must not turn an attack on them. The list of targets can.
    same_side = _side(control, character_id) == _side(control, str(target.value))
    return offer.changed(target.key, character_id) if same_side else None


def _side(control: Control, character_id: str | None) -> Side | None:
    rows = control.view.rows if control.view else ()
    return next((row.side for row in rows if row.id == character_id), None)
