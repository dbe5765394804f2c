"""The editor's work, kept in the campaign until it is applied or discarded, so that a crash loses none."""

from contextlib import suppress
from typing import Any

from msgspec import Struct

from takuban.campaign.campaign import Campaign
from takuban.common.messages import Refusal
from takuban.rules.ruleset import Ruleset, StoredRules
from takuban.rules.ruleset_edit import Place, RulesEdit
from takuban.ui.house_rules import UNAPPLIED


class Unapplied(Struct, frozen=True):
    rules: StoredRules
    # What was typed and is not a sound value yet.
    rejected: list[tuple[Place, Any]]


def keep(campaign: Campaign, edit: RulesEdit | None) -> None:
    rejected = [(place, raw) for place, (raw, _) in edit.rejected.items()] if edit else []
    campaign.remember(UNAPPLIED, Unapplied(edit.rules.stored, rejected) if edit else None)


def recall(campaign: Campaign) -> RulesEdit | None:
    kept: Unapplied | None = campaign.remembered(UNAPPLIED, None, Unapplied)
    if kept is None:
        return None
    with suppress(Refusal):
        edit = RulesEdit(Ruleset(kept.rules))
        for place, raw in kept.rejected:
            if place.key in edit.rules.engine.settings:
                edit.put(place, raw)
        return edit
    return None
