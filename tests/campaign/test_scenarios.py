import pytest

from takuban.campaign import roster, scenarios
from takuban.campaign.campaign import Campaign
from takuban.campaign.rolling import Rolling
from takuban.common.messages import Refusal
from takuban.render.cards import heading
from takuban.rules.scenarios import cast_of, current_scenario, scenarios_of
from takuban.rules.tray import TrayCommand


def table(campaign, *names):
    return roster.add(campaign, [campaign.rules.engine.character_type(name=name) for name in names])


@pytest.mark.parametrize("ruleset", ["tiantang", "infinite-horror"])
def test_a_scenario_outlasts_the_app_and_knows_its_log(new_campaign, ruleset):
    campaign = new_campaign(ruleset)
    cast = table(campaign, "Aoi", "Ren")
    Rolling(campaign).play(TrayCommand(text="1D4"))
    scenarios.begin(campaign, "  The  Manor ", cast[:1])
    Rolling(campaign).play(TrayCommand(text="1D6"))
    campaign.close()

    campaign = Campaign.open(campaign.file.path)
    scenarios.revise(campaign, "The Manor", cast)
    assert [one.name for one in cast_of(campaign, current_scenario(campaign))] == ["Aoi", "Ren"]
    scenarios.finish(campaign)
    Rolling(campaign).play(TrayCommand(text="1D8"))
    [ended] = scenarios_of(campaign)
    own = campaign.log.newest(10, after=ended.log_after, before=ended.log_before)
    assert [heading(logged.entry) for logged in reversed(own)] == [
        "Scenario begun: The Manor",
        "1D6",
        "Ren joined the cast of The Manor",
        *(f"{name}: creation is finished" for name in ("Aoi", "Ren") if ruleset == "infinite-horror"),
        "Scenario ended: The Manor",
    ]
    assert current_scenario(campaign) is None
    campaign.close()


def test_one_scenario_at_a_time(new_campaign):
    campaign = new_campaign()
    with pytest.raises(Refusal, match="No scenario is being played"):
        scenarios.finish(campaign)
    scenarios.begin(campaign, "", [])
    with pytest.raises(Refusal, match="has not ended yet"):
        scenarios.begin(campaign, "Next", [])
