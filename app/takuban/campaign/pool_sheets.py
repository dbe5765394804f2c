"""Edits of a sheet of the D10 pool game."""

from msgspec.structs import replace

from takuban.campaign import roster
from takuban.campaign.campaign import Campaign
from takuban.common.facts import Fact, fact
from takuban.rules.conditions import report
from takuban.rules.pool.names import label_of
from takuban.rules.pool.settings import ATTRIBUTES
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.pool.values import rank_of, value_of


def update(campaign: Campaign, changed: Reincarnator, what: Fact | str, note: Fact | None = None) -> None:
    """`note` is logged once creation is finished. Making a character is no news to the table."""
    update_in_play(campaign, changed, what, note if changed.founding else None)


def update_in_play(campaign: Campaign, changed: Reincarnator, what: Fact | str, note: Fact | None) -> None:
    """For what only play changes, such as energy. An NPC's sheet is the referee's own business."""
    roster.update(campaign, changed, what, note if changed.role == "player" else None)


def announce(campaign: Campaign, changed: Reincarnator, what: Fact) -> None:
    """A deed that is logged whether or not it changes the sheet."""
    with campaign.edit(what) as draft:
        draft.put(changed)
        report(draft, changed, what)


def set_rank(campaign: Campaign, sheet: Reincarnator, key: str, rank: int) -> None:
    rules, what = campaign.rules, label_of(campaign.rules, key)
    if key in rules[ATTRIBUTES]:
        changed = replace(sheet, attributes=sheet.attributes | {key: rank})
    else:
        changed = replace(sheet, skills=sheet.skills | {key: rank})
    before = rank_of(rules, sheet, key)
    note = fact("changed", what=what, before=before, after=rank) if rank != before else None
    update(campaign, changed, what, note)


def remove_skill(campaign: Campaign, sheet: Reincarnator, key: str) -> None:
    """Its specialties and modifiers go with it."""
    what = label_of(campaign.rules, key)
    changed = replace(
        sheet,
        skills={own: rank for own, rank in sheet.skills.items() if own != key},
        specialties=tuple(one for one in sheet.specialties if one.skill != key),
        modifiers=tuple(one for one in sheet.modifiers if one.target != key),
    )
    update(campaign, changed, what, fact("sheet.lost", what=what))


def state(campaign: Campaign, sheet: Reincarnator, key: str, value: int | None) -> None:
    """Type a derived value over its formula or, with None, go back to the formula."""
    rules, what = campaign.rules, label_of(campaign.rules, key)
    others = {own: stated for own, stated in sheet.stated.items() if own != key}
    changed = replace(sheet, stated=others if value is None else others | {key: value})
    note = fact("changed", what=what, before=value_of(rules, sheet, key), after=value_of(rules, changed, key))
    update_in_play(campaign, changed, what, note)


def set_founded(campaign: Campaign, sheet: Reincarnator, founded: bool) -> None:
    changed = replace(sheet, founding=sheet.build() if founded else None)
    update_in_play(
        campaign, changed, fact("pool.creation"), fact("pool.founded" if founded else "pool.reopened")
    )
