"""Edits of an investigator's sheet."""

from takuban.campaign import roster
from takuban.campaign.campaign import Campaign
from takuban.common.facts import Fact, fact
from takuban.rules.coc6 import own_skills, weapons
from takuban.rules.coc6.growth import parts
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.coc6.skills import name_of

Shown = int | str | None

_RECENT_ENTRIES = 20


def update(campaign: Campaign, changed: Investigator, what: Fact | str, note: Fact | None = None) -> None:
    """`note` is logged once the investigator is in play. Making one is no news to the table."""
    roster.update(campaign, changed, what, note if changed.creation_step is None else None)


def update_value(
    campaign: Campaign, changed: Investigator, what: Fact | str, before: Shown, after: Shown
) -> None:
    update(campaign, changed, what, None if before == after else moved(what, before, after))


def rename_skill(campaign: Campaign, sheet: Investigator, old: str, new: str) -> None:
    changed = own_skills.renamed(sheet, old, new)
    with campaign.edit(fact("undo.edit", what=name_of(campaign.rules, changed, new).fact())) as draft:
        draft.put(changed)
        parts.follow_renaming(draft, sheet.id, old, new)


def has_just_impaled(campaign: Campaign, sheet: Investigator, weapon: Weapon) -> bool:
    """Whether their latest roll that stands was an attack with this weapon that impaled."""
    recent = campaign.log.newest(_RECENT_ENTRIES, actor=sheet.id)
    latest = next((one.entry for one in recent if one.entry.rolls and not one.struck), None)
    return latest is not None and weapons.tells_of_impaling(latest, weapon)


def moved(what: Fact | str, before: Shown, after: Shown) -> Fact:
    return fact("changed", what=what, before=_or_dash(before), after=_or_dash(after))


def _or_dash(value: Shown) -> int | str:
    return "—" if value is None or value == "" else value
