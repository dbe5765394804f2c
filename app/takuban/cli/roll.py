"""`takuban roll`"""

import argparse
import re

from takuban.cli.shared import declare_command, print_json, turn_for
from takuban.common.text import narrow
from takuban.dice.results import Roll
from takuban.dice.source import Dice, ListedFaces, Source, generator
from takuban.render.cards import as_text
from takuban.render.words import tr
from takuban.rules.tray import TrayCommand


def declare(parser: argparse.ArgumentParser) -> None:
    declare_command(parser)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--faces", metavar="10,7,8", help=tr("real dice, in the order rolled"))
    source.add_argument("--seed", type=int, metavar="N", help=tr("roll the same every time"))


def run(options: argparse.Namespace) -> None:
    turn = turn_for(options)
    listed = None if options.faces is None else ListedFaces(re.findall(r"[^,、\s]+", narrow(options.faces)))
    source = Source(listed, origin="real") if listed else Source(generator(options.seed))
    TrayCommand(text=" ".join(options.command), actors=(turn.actor,)).run(turn.draft, Dice(source))
    if listed:
        listed.finish()
    entry = next(entry for entry in turn.draft.entries if entry.command)
    if options.json:
        print_json({"secret": entry.secret, "comment": entry.comment, "rolls": [*map(_as_json, entry.rolls)]})
    else:
        print(as_text(entry, reasons=True))


def _as_json(roll: Roll) -> dict[str, object]:
    return {
        "faces": [die.face for die in roll.dice],
        "value": roll.value,
        "target": roll.target,
        "success": roll.success,
        "critical": roll.critical,
        "special": roll.special,
        "fumble": roll.fumble,
        **roll.extra,
    }
