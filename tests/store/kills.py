"""Kill a process at random moments of a stream of actions, and see what its campaign holds afterwards.

    python -m tests.store.kills [KILLS]        200 unless told

A step's action, dice and ids follow from its number alone. So a twin that is never killed can play the same
steps, and the file must equal the twin's after the last step that was confirmed, or after the next.
"""

import os
import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from takuban.common.messages import Refusal
from takuban.dice.source import generator
from tests.campaign.actions import ACTIONS, PARTY, Table
from tests.campaign.support import sql

RULESETS = ("tiantang", "coc6", "action-points", "shenmao")
KILLS_A_CAMPAIGN = 10
MOST_STEPS_BEFORE = 40
LONGEST_WAIT_SECONDS = 0.03
STEPS = {
    **ACTIONS,
    "undo": lambda t, who, other: t.undo_unless_seating(),
    "redo": lambda t, who, other: t.campaign.redo(),
    "fight on": ACTIONS["the fight's next step"],
    "go on": lambda t, who, other: t.rolling.supply({}),
    "checkpoint": lambda t, who, other: t.campaign.file.settle(),
    "reopen": lambda t, who, other: t.reopen(),
}
WEIGHTS = [1 if name in ACTIONS else 4 for name in STEPS]
CONTENTS = (
    "SELECT * FROM record ORDER BY kind, key",
    "SELECT id, actor, struck, body FROM log",
    "SELECT * FROM history",
    "SELECT * FROM picture ORDER BY hash",
    "SELECT * FROM local ORDER BY key",
)


class Stream(Table):
    def __init__(self, path, seed):
        super().__init__(path, RULESETS[seed % len(RULESETS)], seed)
        self.seed = seed

    def play(self, procedure):
        """One that waits for an answer is saved as waiting, and going on is another step."""
        self.rolling.play(procedure)

    def undo_unless_seating(self):
        if self.campaign.file.history.next_step(undone=False)[0] > 1:
            self.campaign.undo()

    def step(self, number):
        pick = random.Random(f"{self.seed} {number}")
        self.rolling.generate = generator(pick.getrandbits(32))
        (action,) = pick.choices(list(STEPS.values()), WEIGHTS)
        with (
            patch("os.urandom", pick.randbytes),
            patch("takuban.campaign.scenarios.today", lambda: "1925-03-01"),
            suppress(Refusal),
        ):
            action(self, *pick.sample(PARTY, 2))


def contents(path):
    return [sql(path, query) for query in CONTENTS]


def play_until_killed(path, seed, first):
    print(first - 1, flush=True)
    stream = Stream(path, seed)
    for number in count(first):
        stream.step(number)
        print(number, flush=True)


def last_confirmed(path, seed, first, pick):
    """One kill in ten comes while the file is being opened, and recovered from the kill before."""
    steps = 0 if pick.random() < 0.1 else pick.randint(1, MOST_STEPS_BEFORE)
    command = [sys.executable, __file__, "--play", path, str(seed), str(first)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as player:
        lines = [player.stdout.readline() for _ in range(1 + steps)]
        time.sleep(pick.uniform(0, LONGEST_WAIT_SECONDS))
        alive = player.poll() is None
        player.kill()
        lines += player.stdout.readlines()
    assert alive, "The player ended by itself."
    return int([line for line in lines if line.endswith(b"\n")][-1])


def kill_repeatedly(folder, seed, kills):
    """Counts the steps that were confirmed, and what became of the one that was under way."""
    pick, tally, played = random.Random(seed), Counter(), 0
    victim, twin_path, look = (folder / f"{name}{seed}.takuban" for name in ("victim", "twin", "look"))
    Stream(twin_path, seed).campaign.close()
    shutil.copy(twin_path, victim)
    twin = Stream(twin_path, seed)
    try:
        for _ in range(kills):
            confirmed = last_confirmed(victim, seed, played + 1, pick)
            tally["confirmed"] += confirmed - played
            for number in range(played + 1, confirmed + 1):
                twin.step(number)
            played = confirmed
            # A copy is looked at, so that the next player finds the files as the kill left them.
            for ending in ("", "-wal"):
                with suppress(FileNotFoundError):
                    shutil.copy(f"{victim}{ending}", f"{look}{ending}")
            assert sql(look, "PRAGMA integrity_check") == [("ok",)]
            if contents(look) == contents(twin_path):
                tally["absent"] += 1
            else:
                played += 1
                twin.step(played)
                assert contents(look) == contents(twin_path), f"Step {played} of stream {seed} is not whole."
                tally["whole"] += 1
        with closing(Stream(victim, seed).campaign) as survivor:
            assert all(survivor.records(kind) == twin.campaign.records(kind) for kind in twin.KINDS)
    finally:
        twin.campaign.close()
    return tally


def main(kills):
    tally = Counter()
    with TemporaryDirectory() as folder:
        for seed, done in enumerate(range(0, kills, KILLS_A_CAMPAIGN)):
            tally += kill_repeatedly(Path(folder), seed, min(KILLS_A_CAMPAIGN, kills - done))
    print(
        f"{kills} kills. All {tally['confirmed']} confirmed steps were present. The step under way was "
        f"whole {tally['whole']} times and absent {tally['absent']} times."
    )


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--play", path, seed, first]:
            play_until_killed(Path(path), int(seed), int(first))
        case arguments:
            main(int(arguments[0]) if arguments else 200)
