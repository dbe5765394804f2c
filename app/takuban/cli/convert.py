"""`takuban convert`"""

import argparse
from pathlib import Path

from takuban.cli.shared import declare_from_7th, first_character, warn
from takuban.common.files import reason_of, write_whole
from takuban.common.messages import Refusal
from takuban.exchange.outline import Wording
from takuban.exchange.reading import content_of, suggested_ruleset
from takuban.exchange.writing import TARGETS, Export
from takuban.render.words import LANGUAGE_NAMES, language, say, tr
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import find_ruleset


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help=tr("a character, in any format that the app imports")
    )
    parser.add_argument("--to", required=True, choices=[*TARGETS, "pdf"], help=tr("the format to write"))
    parser.add_argument("--output", required=True, type=Path, metavar="FILE", help=tr("the file to write"))
    parser.add_argument("--rules", metavar="ID|FILE", help=tr("a built-in ruleset or a ruleset file"))
    parser.add_argument(
        "--with-secrets", action="store_true", help=tr("in a PDF, include what only the KP may see")
    )
    declare_from_7th(parser)


def run(options: argparse.Namespace) -> None:
    if options.with_secrets and options.to != "pdf":
        raise Refusal("--with-secrets works with --to pdf alone.")
    rules = find_ruleset(options.rules or suggested_ruleset(content_of(options.file)))
    imported = first_character(options.file, rules, from_7th=options.from_7th)
    if imported.made_under and not options.rules:
        rules = Ruleset(imported.made_under)
    if imported.unread:
        warn(tr("These had no place on the sheet, and are in its notes: {lines}", lines=imported.unread))
    export = Export(imported.character, rules, Wording(language(), say), imported.portrait)
    content = _pdf(export, options.with_secrets) if options.to == "pdf" else TARGETS[options.to].write(export)
    try:
        if options.output.exists() and options.output.samefile(options.file):
            raise Refusal("The output would replace the file that is being read. Give it another name.")
        write_whole(options.output, content)
    except OSError as error:
        raise Refusal("The file cannot be written: {reason}", reason=reason_of(error)) from error


def _pdf(export: Export, with_secrets: bool) -> bytes:
    from takuban.render.fonts import undrawable
    from takuban.render.paper import start_without_screen
    from takuban.render.sheets.pdf import sheet_pdf

    start_without_screen()
    # With no window, nothing else would show that a font is lacking.
    if lacking := undrawable(export.character.name + LANGUAGE_NAMES[language()], language()):
        warn(tr("No font on this computer has “{text}”. Install one, such as Noto Sans CJK.", text=lacking))
    return sheet_pdf(export.rules, export.character, export.portrait, with_secrets=with_secrets)
