"""What the subcommands have in common."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from takuban.common.messages import Refusal
from takuban.render.words import say, tr
from takuban.rules.draft import Draft, LooseState
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import find_ruleset
from takuban.rules.tray import Turn

if TYPE_CHECKING:
    from takuban.exchange.imported import Imported


def declare_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules", default="coc6", metavar="ID|FILE", help=tr("a built-in ruleset or a ruleset file")
    )
    parser.add_argument("--json", action="store_true", help=tr("answer in JSON"))
    declare_from_7th(parser)


def declare_from_7th(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--from-7th", action="store_true", help=tr("convert a 7th edition character"))


def declare_command(parser: argparse.ArgumentParser) -> None:
    declare_rules(parser)
    parser.add_argument("--sheet", type=Path, metavar="FILE", help=tr("the character who rolls"))
    parser.add_argument("command", nargs="+", metavar="COMMAND", help=tr("anything that the dice tray takes"))


def first_character(path: Path, rules: Ruleset, *, from_7th: bool) -> "Imported":
    from takuban.exchange.reading import read_file
    from takuban.exchange.seventh import SeventhEdition

    try:
        found = read_file(path, rules, from_7th=from_7th)
    except SeventhEdition as seventh:
        raise Refusal("{reason} Add --from-7th to convert it.", reason=seventh.message) from seventh
    except Refusal as refusal:
        raise Refusal("{name}: {what}", name=path, what=refusal.message) from refusal
    if len(found) > 1:
        warn(tr("This file holds {count} characters. The first is taken.", count=len(found)))
    for notice in (*found[0].notices, *found[0].conversion):
        warn(say(notice))
    return found[0]


def warn(text: str) -> None:
    print(text, file=sys.stderr)


def turn_for(options: argparse.Namespace) -> Turn:
    rules = find_ruleset(options.rules)
    character = (
        first_character(options.sheet, rules, from_7th=options.from_7th).character if options.sheet else None
    )
    return Turn(
        Draft(LooseState(rules, [character] if character else [])), character.id if character else None
    )


def print_json(answer: object) -> None:
    """As UTF-8, whatever the console's encoding."""
    sys.stdout.flush()
    sys.stdout.buffer.write(msgspec.json.encode(answer) + b"\n")
    sys.stdout.buffer.flush()
