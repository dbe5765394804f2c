from hypothesis import given
from hypothesis import strategies as st

from takuban.campaign.backups import kept

HOUR, DAY = 3600, 86_400


def test_years_of_weekly_evenings_thin_to_a_few_dozen():
    shelf = set()
    for week in range(156):
        for minute in range(0, 240, 10):
            shelf = kept([*shelf, week * 7 * DAY + minute * 60])
    ages = sorted((max(shelf) - moment) / DAY for moment in shelf)
    assert len(shelf) < 60
    assert ages[:6] == [minutes * 60 / DAY for minutes in range(0, 60, 10)]
    assert {round(age / 7) for age in ages} >= set(range(12))
    assert ages[-1] > 1000


@given(st.sets(st.integers(0, 1000 * DAY), min_size=1, max_size=60))
def test_thinning_keeps_the_newest_and_settles(times):
    keeping = kept(times)
    assert max(times) in keeping
    assert kept(keeping) == keeping <= times
