"""Use an installed or frozen Takuban as a person would, away from the checkout.

    xvfb-run -a .venv/bin/python packaging/smoke.py PROGRAM

It rolls, works out odds and writes a PDF on the command line, with no Python on the path. Then it opens a
character in Japanese, types a roll with xdotool, and looks for that roll in the campaign file.
"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from takuban.cli import SUBCOMMANDS
from takuban.render.words import set_language, tr
from takuban.rules.coc6.investigator import CHARACTERISTICS

T = TypeVar("T")
Command = Sequence[str | Path]

PATIENCE_SECONDS = 60
CHARACTER = {
    "kind": "character",
    "data": {
        "name": "煙山 試",
        "commands": "CCB<=67 【目星】",
        "params": [{"label": name, "value": "12"} for name in CHARACTERISTICS],
    },
}


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"FAILED {what}: {found!r} in place of {wanted!r}")
    print(f"ok {what}", flush=True)


def output(*command: str | Path, check: bool = True) -> str:
    """It gets pipes, since Python under wine cannot start on a file that Linux opened."""
    done = subprocess.run(command, input=b"", capture_output=True, check=False, timeout=PATIENCE_SECONDS)
    sys.stderr.write(done.stderr.decode(errors="replace"))
    if check:
        done.check_returncode()
    return done.stdout.decode()


def awaited(what: str, app: "subprocess.Popen[bytes]", look: Callable[[], T]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        if app.poll() is not None or time.monotonic() > deadline:
            sys.exit(f"FAILED waiting for {what}; the app's exit status is {app.returncode}")
        time.sleep(0.2)
    return found


def logged_commands(data: Path) -> list[Any]:
    (campaign,) = data.glob("campaigns/*.takuban")
    with closing(sqlite3.connect(f"{campaign.as_uri()}?mode=ro", uri=True)) as database:
        entries = [json.loads(body) for (body,) in database.execute("SELECT body FROM log")]
    return [entry for entry in entries if entry.get("command")]


def write_character(folder: Path) -> Path:
    sheet = folder / "探索者.json"
    sheet.write_text(json.dumps(CHARACTER), encoding="utf-8")
    return sheet


def try_command_line(program: Command, sheet: Path) -> None:
    for name in SUBCOMMANDS:
        expect(f"takuban {name} is there", f"takuban {name}" in output(*program, name, "--help"), True)
    (roll,) = json.loads(output(*program, "roll", "--json", "--sheet", sheet, "--faces", "1", "目星"))[
        "rolls"
    ]
    expect("a skill rolls", (roll["target"], roll["critical"]), (67, True))
    said = output(*program, "roll", "--lang", "ja", "--faces", "100", "CCB<=60")
    expect("the answer is in Japanese", "ファンブル" in said, True)
    # Slow enough to be given to a child process, which a frozen app starts in a way of its own.
    odds = json.loads(output(*program, "odds", "--json", "40D6KH1>=6"))
    expect("odds are worked out", round(odds["success"], 9), round(1 - (5 / 6) ** 40, 9))
    printed = sheet.with_suffix(".pdf")
    output(*program, "convert", sheet, "--to", "pdf", "--output", printed, "--lang", "ja")
    expect("a PDF is written with its fonts", b"/FontFile" in printed.read_bytes(), True)


def try_window(program: Command, sheet: Path, data: Path) -> None:
    set_language("ja")
    title = tr("Untitled campaign")
    reading, writing = os.pipe2(os.O_NONBLOCK)
    command = [*program, "--lang", "ja", sheet]
    with (
        os.fdopen(reading, "rb") as pipe,
        subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=writing, stderr=writing) as app,
    ):
        try:
            search = ("xdotool", "search", "--onlyvisible", "--all", "--pid", str(app.pid), "--name", "")

            def titled() -> list[str]:
                shown = output(*search, check=False).split()
                return [one for one in shown if title in output("xdotool", "getwindowname", one, check=False)]

            window = awaited(f"a window named {title}", app, titled)[0]
            expect("the window is in Japanese", title.isascii(), False)
            # With no window manager, nobody else gives it the keyboard.
            output("xdotool", "windowfocus", "--sync", window, "sleep", "1", "key", "ctrl+r")
            output("xdotool", "type", "spot hidden")
            output("xdotool", "key", "Return")
            (entry,) = awaited("the roll to be saved", app, lambda: logged_commands(data))
        finally:
            app.kill()
            said = (pipe.read() or b"").decode(errors="replace")
            sys.stderr.write(said)
    expect("a typed roll is saved", (entry["actor_name"], entry["rolls"][0]["target"]), ("煙山 試", 67))
    expect("the roll outlives a kill", logged_commands(data), [entry])
    expect("no traceback", "Traceback" in said, False)


def main(program: Path) -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "bin").mkdir()
        (folder / "bin/xdotool").symlink_to(shutil.which("xdotool") or sys.exit("xdotool is missing"))
        os.environ["PATH"] = str(folder / "bin")
        os.chdir(folder)
        os.environ.pop("PYTHONPATH", None)
        os.environ.update(QT_QPA_PLATFORM="xcb", LC_ALL="C.UTF-8")
        sheet = write_character(folder)
        try_command_line([program], sheet)
        try_window([program, "--data-dir", folder / "data"], sheet, folder / "data")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
