"""How much faster than BCDice the tray parses and rolls. Needs Node.js, and npm on the first run.

    python tests/benchmarks/dice_speed.py [--bcdice FOLDER]

Both sides get the same commands, none of them twice, in alternating rounds, and are timed by CPU time.
Takuban's side is a whole line of the tray: read, rolled with the system's generator, and worded with reasons.
"""

import argparse
import json
import random
import shutil
import statistics
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path

from takuban.dice.source import Dice, Source, generator
from takuban.render.cards import as_text
from takuban.rules.draft import Draft, LooseState
from takuban.rules.ruleset_files import built_in
from takuban.rules.tray import TrayCommand

HERE = Path(__file__).resolve().parent
BCDICE = "bcdice@4.9.0"
WANTED_RATIO = 5
WARM_UP_ROUNDS = 3
ROUNDS = 10
COMMANDS_A_ROUND = 500


def unseen_commands():
    """Each differs from all the others in the command itself, not merely in a comment."""
    pick = random.Random(1)
    number = pick.randint

    def sides():
        return pick.choice((3, 4, 6, 8, 10, 20))

    kinds = (
        lambda: f"CCB<={number(20, 90)}+{number(1, 40)}",
        lambda: f"CC<={number(20, 90)}-{number(1, 19)} 【目星】",
        lambda: f"SCCB({number(90, 100)})<={number(1, 99)}",
        lambda: f"1D100<={number(3, 18)}*{number(1, 5)}+{number(0, 20)}",
        lambda: f"RESB({number(8, 18)}-{number(8, 18)}+{number(0, 9)}-{number(0, 9)})",
        lambda: f"CBRB({number(1, 99)},{number(1, 99)})",
        lambda: f"{number(1, 4)}D{sides()}+1D{sides()}+{number(0, 20)} damage",
        lambda: f"{number(2, 5)}D{sides()}+{number(0, 9)}>={number(5, 30)}",
        lambda: f"({number(3, 8)}D{sides()}KH{number(1, 3)}+{number(0, 9)})*{number(2, 5)}",
        lambda: f"{number(1, 6)}B{sides()}+{number(1, 4)}B{sides()}>={number(2, 9)}",
        lambda: f"{number(2, 12)}R10[{number(8, 10)}]>={number(2, 9)}+{number(0, 2)}-{number(0, 2)}",
        lambda: f"{number(1, 6)}U6[6]+{number(0, 15)}>={number(5, 20)}",
        lambda: f"C({number(1, 99)}*{number(2, 9)}/{number(2, 9)}U)",
        lambda: f"choice[north{number(1, 99)},south{number(1, 99)},east]",
        lambda: f"x3 {number(1, 4)}D{sides()}+{number(0, 40)}",
    )
    seen = set()
    while True:
        command = pick.choice(kinds)()
        if command not in seen:
            seen.add(command)
            yield command


def takuban_seconds(commands):
    state, generate = LooseState(built_in("coc6")), generator()
    start = time.process_time()
    for command in commands:
        draft = Draft(state)
        TrayCommand(text=command).run(draft, Dice(Source(generate)))
        as_text(draft.entries[0], reasons=True)
    return time.process_time() - start


def bcdice_seconds(node, commands):
    print(json.dumps(commands), file=node.stdin, flush=True)
    return float(node.stdout.readline())


def program(name):
    return shutil.which(name) or sys.exit(f"This benchmark needs {name}.")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--bcdice",
        type=Path,
        default=HERE.parents[1] / "build" / "bcdice",
        help="where to find or install it",
    )
    folder = parser.parse_args().bcdice
    if not (folder / "node_modules" / "bcdice").is_dir():
        subprocess.run([program("npm"), "install", "--no-save", "--prefix", folder, BCDICE], check=True)
    commands = unseen_commands()
    rounds = [list(islice(commands, COMMANDS_A_ROUND)) for _ in range(WARM_UP_ROUNDS + ROUNDS)]
    script = [program("node"), HERE / "bcdice_rolls.js", folder]
    with subprocess.Popen(script, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:
        timed = [(takuban_seconds(batch), bcdice_seconds(node, batch)) for batch in rounds][WARM_UP_ROUNDS:]
    for name, seconds in zip(("Takuban", "BCDice"), zip(*timed, strict=True), strict=True):
        print(f"{name}: {1e6 * statistics.median(seconds) / COMMANDS_A_ROUND:.0f} microseconds a command")
    ratios = [theirs / ours for ours, theirs in timed]
    ratio = statistics.median(ratios)
    print(
        f"{ratio:.1f} times as fast (rounds: {min(ratios):.1f} to {max(ratios):.1f}; wanted: {WANTED_RATIO})"
    )
    return ratio < WANTED_RATIO


if __name__ == "__main__":
    sys.exit(main())
