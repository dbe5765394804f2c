"""`takuban sheet`"""

import argparse
from pathlib import Path

from takuban.cli.shared import declare_rules, first_character, print_json
from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.rules.engine import Finding
from takuban.rules.ruleset_files import find_ruleset
from takuban.rules.waivers import Review, review


def declare(parser: argparse.ArgumentParser) -> None:
    declare_rules(parser)
    parser.add_argument(
        "file", type=Path, metavar="FILE", help=tr("a character, in any format that the app imports")
    )


def run(options: argparse.Namespace) -> None:
    rules = find_ruleset(options.rules)
    imported = first_character(options.file, rules, from_7th=options.from_7th)
    character, engine = imported.character, rules.engine
    audit = review(rules, character, None)
    if options.json:
        summary = engine.summary(rules, character)
        print_json({"name": character.name, **summary, **_audit_json(audit), "unread": imported.unread})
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
    if not audit.open:
        print(f"\n{tr('No problems found')}")
    for heading, lines in (
        (tr("Against the rules"), [say(one.message) for one in audit.open]),
        (tr("Waived"), [f"{say(one.message)} ({waiver.note})" for one, waiver in audit.waived]),
        (tr("Could not be checked"), [say(one.message) for one in audit.unchecked]),
        (tr("Not read"), imported.unread),
    ):
        if lines:
            print(f"\n{heading}", *(f"  {line}" for line in lines), sep="\n")


def _audit_json(audit: Review) -> dict[str, list[dict[str, str]]]:
    def described(finding: Finding) -> dict[str, str]:
        return {"setting": finding.setting, "field": finding.field, "message": say(finding.message)}

    return {
        "problems": [described(finding) for finding in audit.open],
        "waived": [described(finding) | {"note": waiver.note} for finding, waiver in audit.waived],
        "unchecked": [{"field": one.field, "message": say(one.message)} for one in audit.unchecked],
    }
