"""`takuban sheet`"""

import argparse
from pathlib import Path

from takuban.cli.shared import declare_rules, first_character, print_json
from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.rules.ruleset_files import find_ruleset


def declare(parser: argparse.ArgumentParser) -> None:
    declare_rules(parser)
    parser.add_argument(
        "file", type=Path, metavar="FILE", help=tr("a character, in any format that the app imports")
    )


def run(options: argparse.Namespace) -> None:
    rules = find_ruleset(options.rules)
    imported = first_character(options.file, rules)
    character, engine = imported.character, rules.engine
    findings = engine.audit(rules, character)
    if options.json:
        problems = [{"setting": finding.setting, "message": say(finding.message)} for finding in findings]
        summary = engine.summary(rules, character)
        print_json({"name": character.name, **summary, "problems": problems, "unread": imported.unread})
        return
    print(say(name_of(character)))
    gauges = [gauge for gauge in engine.gauges(rules, character) if gauge.value is not None]
    print(
        "  ".join(
            f"{say(gauge.label)} {gauge.value}/{'—' if gauge.maximum is None else gauge.maximum}"
            for gauge in gauges
        )
    )
    for rollable in engine.rollables(rules, character):
        if rollable.value is not None:
            print(f"{rollable.value:>5}  {say(rollable.names)}")
    for heading, lines in (
        (tr("Against the rules"), [say(one.message) for one in findings]),
        (tr("Not read"), imported.unread),
    ):
        if lines:
            print(f"\n{heading}", *(f"  {line}" for line in lines), sep="\n")
