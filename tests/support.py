"""Characters and short cuts that many tests share."""

from pathlib import Path

from takuban.dice.source import Dice, ListedFaces, Source
from takuban.rules.coc6.investigator import Investigator, Skill
from takuban.rules.draft import Draft, LooseState
from takuban.rules.ruleset_files import built_in
from takuban.rules.tray import TrayCommand

FIXTURES = Path(__file__).parent / "fixtures"

USUAL = {"STR": 14, "CON": 12, "POW": 12, "DEX": 11, "APP": 13, "SIZ": 12, "INT": 13, "EDU": 16}


def investigator(totals=None, characteristics=None, **fields):
    """HP 12, SAN 60, Idea 65, damage bonus +1D4. `totals` are skills known by their total alone."""
    skills = {key: Skill(stated=total) for key, total in (totals or {}).items()} | fields.pop("skills", {})
    fields.setdefault("name", "Aoi")
    return Investigator(characteristics=USUAL | (characteristics or {}), skills=skills, **fields)


def draft_of(rules, *records):
    return Draft(LooseState(built_in(rules) if isinstance(rules, str) else rules, records))


def run(procedure, draft, faces=()):
    """Play a procedure with exactly these faces."""
    listed = ListedFaces(faces)
    procedure.run(draft, Dice(Source(listed)))
    listed.finish()
    return draft


def play(text, faces=(), rules="coc6", character=None, **options):
    """The log entry of one line of the tray."""
    draft = draft_of(rules, *([character] if character else []))
    command = TrayCommand(text=text, actors=(character.id if character else None,), **options)
    return next(entry for entry in run(command, draft, faces).entries if entry.command)
