import gc
import os
from itertools import count

import pytest
from hypothesis import Phase, settings

from takuban.campaign.campaign import Campaign
from takuban.dice.source import generator
from takuban.render.words import set_language, set_own_words
from takuban.rules.ruleset_files import built_in

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    phases=(Phase.explicit, Phase.generate, Phase.shrink),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    # The modules and the collected tests live to the end, so no collection need walk them again.
    gc.freeze()


@pytest.fixture(autouse=True)
def english():
    set_language("en")
    set_own_words({})


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    """A test that loads no dice gets the same ones on every run."""
    seeds = count(1)
    monkeypatch.setattr("takuban.campaign.rolling.generator", lambda: generator(next(seeds)))


@pytest.fixture
def new_campaign(tmp_path):
    """Makes campaigns under a built-in ruleset, and closes them afterwards."""
    made = []

    def make(ruleset="coc6", **options):
        made.append(Campaign.create(tmp_path / f"{len(made)}.takuban", built_in(ruleset), "Test", **options))
        return made[-1]

    yield make
    for campaign in made:
        campaign.close()
