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
from tests.campaign.support import oldest_first


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.table = None

    @initialize(
        ruleset=st.sampled_from(["coc6", "tiantang", "shenmao", "action-points"]),
        seed=st.integers(0, 999),
        real_dice=st.booleans(),
    )
    def sit_down(self, ruleset, seed, real_dice):
        self.table = Table(Path(self.folder.name) / "evening.takuban", ruleset, seed, real_dice)
        # The last of `done` is the present.
        self.done, self.undone, self.log = [self.present()], [], []

    def present(self):
        standing = [logged.id for logged in oldest_first(self.table.campaign) if not logged.struck]
        return self.table.state(), standing

    @rule(names=st.lists(st.sampled_from(list(ACTIONS)), min_size=2, max_size=6), pair=st.permutations(PARTY))
    def act(self, names, pair):
        for name in names:
            notices = []
            self.table.campaign.listeners[:] = [notices.append]
            with suppress(Refusal):
                ACTIONS[name](self.table, *pair)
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


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=12, stateful_step_count=25)
