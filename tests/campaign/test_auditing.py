import pytest
from msgspec.structs import replace

from takuban.campaign import auditing, roster
from takuban.common.messages import Refusal
from takuban.exchange.writing import shareable
from takuban.render.words import say
from takuban.rules import waivers
from takuban.rules.coc6.investigator import Investigator, Skill
from tests.support import draft_of, investigator

LIN = investigator(name="Lin", occupation="journalist", skills={"persuade": Skill(occupation=65)})


@pytest.fixture
def opened(new_campaign):
    def with_character(character, **options):
        campaign = new_campaign("tiantang", **options)
        roster.add(campaign, [character])
        return campaign

    return with_character


def counts(campaign, character=None):
    review = auditing.review(campaign, character or campaign.find(Investigator, LIN.id))
    return len(review.open), len(review.waived)


def waived(campaign):
    character = campaign.find(Investigator, LIN.id)
    auditing.waive(campaign, character, auditing.review(campaign, character).open[0], "Star reporter")
    return campaign.find(Investigator, LIN.id)


def test_a_waiver_covers_that_value_only(opened):
    campaign = opened(LIN)
    character = waived(campaign)
    assert counts(campaign) == (0, 1)
    assert counts(campaign, replace(character, skills={"persuade": Skill(occupation=66)})) == (1, 0)
    assert counts(campaign, replace(character, skills={"history": Skill(occupation=60)})) == (1, 0)
    assert counts(campaign, replace(character, skills={"persuade": Skill(occupation=65, growth=4)})) == (0, 1)


def test_waiving_and_withdrawing_can_be_undone(opened):
    campaign = opened(LIN)
    character = waived(campaign)
    auditing.withdraw(campaign, character, auditing.review(campaign, character).waived[0][0])
    assert counts(campaign) == (1, 0)
    campaign.undo()
    assert counts(campaign) == (0, 1)
    campaign.undo()
    assert counts(campaign) == (1, 0)


def test_another_tables_waiver_counts_only_for_the_player(opened):
    character = waived(opened(LIN))
    assert counts(opened(character)) == (1, 0)
    assert counts(opened(character, library=True)) == (0, 1)


def test_a_player_cannot_waive(opened):
    with pytest.raises(Refusal, match="library"):
        waived(opened(LIN, library=True))


@pytest.mark.parametrize(("character", "secret"), [(LIN, False), (investigator(secret_criminal=True), True)])
def test_a_waiver_needs_a_note_and_is_logged(character, secret):
    draft = draft_of("tiantang", character)
    (finding,) = waivers.review(draft.rules, character, "here").open
    with pytest.raises(Refusal, match="needs a note"):
        waivers.waive(draft, character, finding, "  ", "here")
    waivers.waive(draft, character, finding, "Agreed", "here")
    (entry,) = draft.entries
    assert say(finding.badge) in say(entry.title)
    assert ("Agreed" in say(entry.title), entry.secret) == (True, secret)


def test_a_shared_sheet_does_not_betray_a_secret_criminal_by_its_waiver(opened):
    campaign = opened(replace(LIN, secret_criminal=True))
    waived(campaign)
    shared = shareable(campaign.rules, waived(campaign))
    assert [waiver.setting for waiver in shared.waivers] == ["points.cap"]
