import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from takuban.campaign import roster, timekeeping
from takuban.campaign.rolling import Rolling
from takuban.common.messages import Refusal
from takuban.dice.source import generator
from takuban.render.cards import as_text
from takuban.render.words import say
from takuban.rules.clock import UNITS, clock_of, countdown_of, elapsed_in
from takuban.rules.coc6.aid.healing import Damage, Heal
from takuban.rules.coc6.aid.interference import Interfere
from takuban.rules.coc6.sanity.care import Psychoanalyse, ResetLosses, Slap, Treat
from takuban.rules.countdown import DAY, HOUR, span_fact
from takuban.rules.records import Character
from takuban.rules.tray import TrayCommand
from tests.support import investigator


def badges(campaign, character):
    rules = campaign.rules
    return [say(one) for one in rules.engine.conditions(rules, campaign.find(Character, character.id))]


@pytest.mark.parametrize("rules", ["coc6", "infinite-horror"])
@pytest.mark.parametrize("unit", UNITS)
def test_a_condition_counts_down_and_says_when_it_ends(new_campaign, rules, unit):
    campaign = new_campaign(rules)
    aoi = campaign.rules.engine.character_type(name="Aoi")
    roster.add(campaign, [aoi])
    timekeeping.add_condition(campaign, [aoi.id], "Poisoned", countdown_of(campaign.rules, 3, unit))
    timekeeping.add_condition(campaign, [aoi.id], "Cursed", None)
    timekeeping.move_clock(campaign, elapsed_in(campaign.rules, 2, unit))
    assert badges(campaign, aoi) == ["Poisoned", "Cursed"]
    timekeeping.move_clock(campaign, elapsed_in(campaign.rules, 1, unit))
    assert badges(campaign, aoi) == ["Cursed"]
    assert as_text(campaign.log.newest(1)[0].entry) == "Aoi: Poisoned has ended"


def test_setting_the_clock_passes_no_time_and_an_npcs_news_is_secret(new_campaign):
    campaign, ghoul = new_campaign(), investigator(role="npc")
    roster.add(campaign, [ghoul])
    timekeeping.add_condition(campaign, [ghoul.id], "Asleep", countdown_of(campaign.rules, 1, "hours"))
    timekeeping.set_clock(campaign, 2 * DAY + 23 * HOUR)
    assert badges(campaign, ghoul) == ["Asleep"]
    timekeeping.move_clock(campaign, elapsed_in(campaign.rules, 90, "minutes"))
    assert say(clock_of(campaign).fact()) == "Day 4, 00:30"
    assert campaign.log.newest(1)[0].entry.secret


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (1, "1 min"),
        (3600, "1 h"),
        (6300, "105 min"),
        (12600, "3 h 30 min"),
        (DAY - 1, "1 day"),
        (51 * HOUR, "2 days 3 h"),
    ],
)
def test_lengths_of_time(seconds, words):
    assert say(span_fact(seconds)) == words


AOI, REN = investigator(), investigator({"psychoanalysis": 80, "first_aid": 80}, name="Ren")
ACTIONS = [
    *(
        TrayCommand(text=text, actors=(AOI.id, REN.id))
        for text in ("sc 1D6/1D20", ".ti", ".li", ":SAN-4", "Listen")
    ),
    Damage(targets=(AOI.id,), amount="1D8"),
    Heal(healer=REN.id, patient=AOI.id, skill="first_aid"),
    Psychoanalyse(analyst=REN.id, patient=AOI.id),
    Interfere(actor=REN.id, target=AOI.id, skill="first_aid"),
    Slap(patient=AOI.id),
    Treat(patients=(AOI.id, REN.id)),
    ResetLosses(targets=(AOI.id,)),
    *UNITS,
]


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(actions=st.lists(st.sampled_from(ACTIONS), min_size=5, max_size=15), seed=st.integers(0, 999))
def test_undo_retraces_any_run_of_actions_exactly(new_campaign, actions, seed):
    campaign = new_campaign("tiantang")
    roster.add(campaign, [AOI, REN])
    rolling, trail = Rolling(campaign, generator(seed)), []

    def now():
        return dict(campaign.records(Character)), clock_of(campaign)

    for action in actions:
        before, last_step = now(), campaign.undo_step()
        try:
            if isinstance(action, str):
                timekeeping.move_clock(campaign, elapsed_in(campaign.rules, 5, action))
            else:
                rolling.play(action)
        except Refusal:
            assert now() == before
        if campaign.undo_step() != last_step:
            trail.append(before)
        assert all(one.san is None or 0 <= one.san <= 99 for one in now()[0].values())
    while trail:
        campaign.undo()
        assert now() == trail.pop()
