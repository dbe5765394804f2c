"""Exporting a character. A new format is a module and a row of `TARGETS`."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.messages import N_
from takuban.exchange import ccfolia, own_file, palette, plain_text, st, udonarium
from takuban.exchange.games import GAMES
from takuban.exchange.outline import Outline, Wording
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset


class Export(Struct, frozen=True):
    character: Character
    rules: Ruleset
    wording: Wording
    portrait: bytes | None = None

    def outline(self, language: str | None = None) -> Outline:
        """Every other tool's format is written from this, so none can hold what only the KP may see."""
        wording = Wording(language or self.wording.language, self.wording.say)
        outline = GAMES[self.rules.engine.id].outline(
            self.rules, shareable(self.rules, self.character), wording
        )
        outline.portrait = self.portrait
        return outline


class Target(Struct, frozen=True):
    # Marked with `N_`.
    label: str
    suffix: str
    write: Callable[[Export], bytes]
    # UTF-8 text that its tool takes from the clipboard.
    pasted: bool = False


TARGETS = {
    "takuban": Target(
        N_("Takuban character file"),
        # Its own, so that a double click opens it in Takuban.
        ".takuban-sheet",
        lambda one: own_file.write(one.character, one.rules, one.portrait),
    ),
    "ccfolia": Target(N_("CCFOLIA piece"), ".json", lambda one: ccfolia.write(one.outline()), pasted=True),
    "udonarium": Target(N_("Udonarium piece"), ".zip", lambda one: udonarium.write(one.outline())),
    "st": Target(
        N_("Dice bot string (.st)"), ".txt", lambda one: st.write(one.outline(st.LANGUAGE)), pasted=True
    ),
    "palette": Target(N_("Chat palette"), ".txt", lambda one: palette.write(one.outline()), pasted=True),
    "text": Target(N_("Plain text"), ".txt", lambda one: plain_text.write(one.outline()), pasted=True),
}


def shareable(rules: Ruleset, character: Character) -> Character:
    """The sheet without what only the KP may see."""
    secret = {(one.setting, one.field) for one in rules.engine.audit(rules, character) if one.secret}
    waivers = tuple(one for one in character.waivers if (one.setting, one.field) not in secret)
    return GAMES[rules.engine.id].shareable(replace(character, waivers=waivers))
