"""The audit of a campaign's characters, and the referee's waivers."""

from takuban.campaign.campaign import Campaign
from takuban.common.facts import fact
from takuban.common.messages import Refusal
from takuban.rules import waivers
from takuban.rules.engine import Finding
from takuban.rules.records import Character
from takuban.rules.waivers import Review


def review(campaign: Campaign, character: Character) -> Review:
    info = campaign.info
    return waivers.review(campaign.rules, character, None if info.library else info.id)


def waive(campaign: Campaign, character: Character, finding: Finding, note: str) -> None:
    with campaign.edit(fact("undo.waive", what=finding.summary())) as draft:
        waivers.waive(draft, character, finding, note, _authority(campaign))


def withdraw(campaign: Campaign, character: Character, finding: Finding) -> None:
    with campaign.edit(fact("undo.withdraw_waiver", what=finding.summary())) as draft:
        waivers.withdraw(draft, character, finding, _authority(campaign))


def _authority(campaign: Campaign) -> str:
    if campaign.info.library:
        raise Refusal("Waivers are given in a campaign, not in a player's library.")
    return campaign.info.id
