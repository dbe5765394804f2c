"""The window's speed and memory, as ratios in one run. It needs Linux, and uses the display if there is one.

    xvfb-run -a -s "-screen 0 1366x768x24" python tests/benchmarks/app_speed.py [PART ...]

Every figure is taken in a process of its own, on a fresh copy of its campaign, with bytecode cached as it is
after a user's first start. What is compared is measured in alternating rounds.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from campaigns import make_campaign

from takuban.store.history_rows import KEPT_STEPS

HERE = Path(__file__).resolve().parent
START_ROUNDS = 11
ACTION_ROUNDS = 9
STALL_MS = 100
LEVEL = 1.05


class Bench:
    def __init__(self, folder):
        self.folder = folder
        self.missed = False
        self.campaigns = {"usual": 1, "ten times": 10}
        self.environment = os.environ | {"PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        if not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))):
            self.environment["QT_QPA_PLATFORM"] = "offscreen"

    def opening(self, size):
        """The arguments of `takuban` for an untouched campaign."""
        original, data = self.folder / f"{size}.takuban", self.folder / "data"
        if not original.exists():
            make_campaign(original, self.campaigns[size])
        shutil.rmtree(data, ignore_errors=True)
        data.mkdir()
        copy = shutil.copy(original, data)
        # Or the first commit would wait for the copy to reach the disk.
        os.sync()
        return ["--lang", "ja", "--data-dir", data, copy]

    def first_line(self, script, *arguments):
        """What the script prints, and the wall seconds until then."""
        started = time.perf_counter()
        command = [sys.executable, HERE / script, *arguments]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=self.environment) as child:
            return child.stdout.readline(), time.perf_counter() - started

    def sitting(self, part, size):
        return json.loads(self.first_line("playing.py", part, *self.opening(size))[0])

    def judge(self, what, figure, most, unit="×"):
        self.missed |= figure > most
        print(f"  {what}: {figure:.2f}{unit}, at most {most}{unit}: {'MISSED' if figure > most else 'met'}")

    def start(self):
        runs = defaultdict(list)
        for _ in range(1 + START_ROUNDS):
            for name in ("bare", "libraries", *self.campaigns):
                arguments = self.opening(name) if name in self.campaigns else [name]
                line, wall = self.first_line("first_paint.py", *arguments)
                cpu, kilobytes = map(float, line.split())
                runs[name].append((wall, cpu, kilobytes / 1024))
        # The first round fills the caches.
        usual = {name: [*map(median, zip(*own[1:], strict=True))] for name, own in runs.items()}
        for name, (wall, cpu, megabytes) in usual.items():
            print(f"  {name}: {wall:.3f} s, {cpu:.3f} s of CPU, {megabytes:.1f} MB")
        for name, base, most in (("usual", "bare", 2), ("ten times", "usual", 1.25)):
            for what, own, others in zip(("time", "CPU", "memory"), usual[name], usual[base], strict=True):
                self.judge(f"{what}, {name} to {base}", own / others, most)

    def actions(self):
        times = defaultdict(lambda: defaultdict(list))
        for _ in range(ACTION_ROUNDS):
            for size in self.campaigns:
                for name, own in self.sitting("actions", size).items():
                    times[name][size] += own
        for name, by_size in times.items():
            for size, own in by_size.items():
                print(f"  {name}, {size}: {summary(own)}")
            usual, large = (median(wall for wall, _ in own) for own in by_size.values())
            self.judge(f"{name}, ten times to usual", large / usual, 1.25)

    def log(self):
        for name, own in self.sitting("log", "ten times").items():
            total = sum(wall for wall, _ in own) / 1000
            print(f"  {name}, {len(own)} times in {total:.1f} s: {summary(own)}")
            # Closing shows its progress, so it is no stall.
            if "closing" not in name:
                self.judge(f"{name}, the slowest", max(own)[0], STALL_MS, " ms")

    def memory(self):
        played, rebuilt = self.sitting("memory", "usual"), self.sitting("rebuilds", "usual")
        for what, figures in (("10,000 actions", played), ("60 changes of language and reopenings", rebuilt)):
            sizes = figures["kilobytes"]
            print(f"  MB over {what}:", *(f"{size / 1024:.1f}" for size in sizes))
            self.judge("memory at the end to halfway", sizes[-1] / sizes[len(sizes) // 2], LEVEL)
        print("  widgets over the reopenings:", *rebuilt["widgets"])
        self.judge("undo history", played["steps"], KEPT_STEPS, " steps")
        for name in ("roll", "edit", "change of character", "undo"):
            print(f"  {name}, with every tab built: {summary(played[name])}")


def summary(times):
    walls, cpus = zip(*times, strict=True)
    high = [quantiles(own * 2, n=20, method="inclusive")[-1] for own in (walls, cpus)]
    return (
        f"median {median(walls):.1f} ms ({median(cpus):.1f} of CPU), 95th {high[0]:.1f} ({high[1]:.1f}), "
        f"slowest {max(walls):.0f} ({max(cpus):.0f})"
    )


def main():
    parts = ("start", "actions", "log", "memory")
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; all by default")
    wanted = parser.parse_args().parts or parts
    if unknown := set(wanted) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        for part in wanted:
            print(part.capitalize(), flush=True)
            getattr(bench, part)()
    return int(bench.missed)


if __name__ == "__main__":
    sys.exit(main())
