"""Keeping the campaign's NPC templates."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from takuban.campaign.campaign import Campaign
from takuban.common.facts import fact
from takuban.rules.cast import name_of
from takuban.rules.npcs import as_template, split_number, templates_of
from takuban.rules.records import LONGEST_NAME, Character, new_id


def save(campaign: Campaign, character: Character) -> Character:
    """“Cultist 3” is kept as “Cultist”. No template is ever overwritten: a second is “Cultist (2)”."""
    stem = split_number(character.name)[0]
    taken = {template.name for template in templates_of(campaign)}
    others = (f"{stem[: LONGEST_NAME - 8]} ({number})" for number in count(2))
    name = next(one for one in others if one not in taken) if stem and stem in taken else stem
    template = replace(as_template(campaign.rules, character), id=new_id(), name=name)
    with campaign.edit(fact("undo.save_template", name=name_of(template))) as draft:
        draft.put(template)
    return template


def delete(campaign: Campaign, template: Character) -> None:
    with campaign.edit(fact("undo.remove", name=name_of(template))) as draft:
        draft.delete(template)


def take_in(campaign: Campaign, incoming: Sequence[Character]) -> tuple[int, int]:
    """Gives how many were added, and how many took the place of an earlier version of themselves."""
    added = updated = 0
    with campaign.edit(fact("undo.import_templates")) as draft:
        for template in incoming:
            present = draft.find(Character, template.id)
            if present is None or present.shelf != "template":
                draft.put(template if present is None else replace(template, id=new_id()))
                added += 1
            elif as_template(campaign.rules, present) != template:
                draft.put(template)
                updated += 1
    return added, updated
