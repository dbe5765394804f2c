"""The chat bots' commands that Takuban lacks. Each is answered with where that is done, or why it is not."""

import re
from collections.abc import Callable
from functools import partial

from takuban.dice.commands import Command
from takuban.dice.cursor import Cursor, Mistake
from takuban.dice.grammar import Form


def _refuse(mistake: Callable[[], Mistake], cursor: Cursor, keyword: re.Match[str]) -> Command:
    raise cursor.here(mistake(), keyword.start())


def answered(words: str, mistake: Callable[[], Mistake]) -> Form:
    return Form(re.compile(rf"\.(?:{words})(?![a-z])"), partial(_refuse, mistake))


# These start as a command of a game does, so they are tried first.
LOOKALIKES = (
    answered(r"st\s*(?:show|list)", lambda: Mistake("The sheet shows every value, so there is no .st show.")),
    answered(r"st\s*export", lambda: Mistake("To get a .st string, choose Character → Copy as.")),
    answered(
        r"st\s*(?:del|rm|clr|clear)",
        lambda: Mistake(
            "Change or remove a value on the sheet. To drop a character, choose Character → Move to the bin."
        ),
    ),
    answered(
        r"r[ac]?h?[bp]h?",
        lambda: Mistake(
            "These rules have no bonus or penalty dice. Set a modifier beside this line instead."
        ),
    ),
)

# These are tried last, since a game may have one of them.
STRANGERS = (
    answered(
        r"nnn?|sn|pc|ch|char",
        lambda: Mistake(
            "Whoever is chosen in the list of characters rolls. Rename them at the top of their sheet."
        ),
    ),
    answered(
        r"coc(?:[67]?d)?|dnd",
        lambda: Mistake(
            "A character is made on a sheet, by this table's rules: choose Character → New character."
        ),
    ),
    answered(
        r"setcoc|set|rules?",
        lambda: Mistake("Rolls follow this table's rules, which are in the House rules menu."),
    ),
    answered(
        r"ri|init",
        lambda: Mistake("A fight works out the turn order by itself. It is begun on the Map tab."),
    ),
    answered(
        r"log",
        lambda: Mistake("Every roll is logged already. To save them, choose File → Export the log."),
    ),
    answered(
        r"help|h",
        lambda: Mistake("Press F1 for the guides, or type only a dot to see the bots' commands."),
    ),
    answered(
        r"name|draw|deck",
        lambda: Mistake("Takuban has no decks or lists of names. To draw from your own, type choice[a,b,c]."),
    ),
    answered(
        r"sc|ti|li|en|r[ac]", lambda: Mistake("This command belongs to another game than this table's.")
    ),
    answered(
        r"bot|dismiss|jrrp|ob|me|send|reply|welcome",
        lambda: Mistake("This command is for a bot in a chat group, and has no use at the table."),
    ),
)
