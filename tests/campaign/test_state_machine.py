"""Any actions, with undo, redo and reopening between them, against a plain list of earlier states."""

from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from takuban.campaign.campaign import Campaign
from takuban.common.messages import Refusal
from tests.campaign.actions import ACTIONS, PARTY, Table
from tests.campaign.pool_actions import OWN_ACTIONS, POOL_ACTIONS, PoolTable
from tests.campaign.support import oldest_first


class Evening(RuleBasedStateMachine):
    table_type, actions, rulesets = Table, ACTIONS, ("coc6", "tiantang", "shenmao", "action-points")

    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.table = None

    @initialize(data=st.data(), seed=st.integers(0, 999), real_dice=st.booleans())
    def sit_down(self, data, seed, real_dice):
        ruleset = data.draw(st.sampled_from(self.rulesets))
        self.table = self.table_type(Path(self.folder.name) / "evening.takuban", ruleset, seed, real_dice)
        # The last of `done` is the present.
        self.done, self.undone, self.log = [self.present()], [], []

    def present(self):
        standing = [logged.id for logged in oldest_first(self.table.campaign) if not logged.struck]
        return self.table.state(), standing

    @rule(data=st.data(), pair=st.permutations(PARTY))
    def act(self, data, pair):
        for name in data.draw(st.lists(st.sampled_from(list(self.actions)), min_size=2, max_size=6)):
            notices = []
            self.table.campaign.listeners[:] = [notices.append]
            with suppress(Refusal):
                self.actions[name](self.table, *pair)
            if any(change.records or change.added_entries for change in notices):
                self.done.append(self.present())
                self.undone.clear()
            self.table.rolling.cancel()

    @rule(steps=st.integers(1, 3))
    def undo(self, steps):
        # The step before the first seated the party, whom the actions need.
        for _ in range(min(steps, len(self.done) - 1)):
            assert self.table.campaign.undo()
            self.undone.append(self.done.pop())

    @rule()
    def redo(self):
        assert bool(self.table.campaign.redo()) == bool(self.undone)
        if self.undone:
            self.done.append(self.undone.pop())

    @rule()
    def reopen(self):
        self.table.reopen()

    @invariant()
    def the_campaign_is_as_it_was_at_this_step(self):
        assert self.present() == self.done[-1]

    @invariant()
    def the_file_agrees_with_memory(self):
        with closing(Campaign.open(self.table.campaign.file.path)) as again:
            for kind in self.table.KINDS:
                assert again.records(kind) == self.table.campaign.records(kind)

    @invariant()
    def the_log_only_grows(self):
        log = [(logged.id, logged.entry) for logged in oldest_first(self.table.campaign)]
        assert log[: len(self.log)] == self.log
        self.log = log

    def teardown(self):
        if self.table:
            self.table.campaign.close()
        self.folder.cleanup()


class PoolEvening(Evening):
    table_type, actions, rulesets = PoolTable, POOL_ACTIONS, ("infinite-horror",)


def test_each_of_the_pool_games_own_actions_finds_something_to_do(tmp_path):
    table = PoolTable(tmp_path / "pool.takuban", "infinite-horror", 1)
    with closing(table.campaign):
        for name, action in OWN_ACTIONS.items():
            before = table.campaign.undo_step()
            action(table, *PARTY)
            assert table.campaign.undo_step() != before, name


TestPoolEvening = PoolEvening.TestCase
TestPoolEvening.settings = settings(max_examples=10, stateful_step_count=25)
TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=12, stateful_step_count=25)
