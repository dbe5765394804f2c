"""Sheets that fill many pages, and reading a PDF back."""

import io
import unicodedata

from pypdf import PdfReader

from takuban.common.facts import Names, fact
from takuban.rules.coc6.growth.state import Growth, Mark
from takuban.rules.coc6.investigator import Skill
from takuban.rules.coc6.life import BackgroundField, HistoryItem, Trait
from takuban.rules.coc6.possessions import Belonging, Magic, Money, Weapon
from takuban.rules.coc6.weapon_settings import WEAPONS
from takuban.rules.records import Condition
from takuban.rules.ruleset_files import built_in
from tests.support import investigator


def numbered(word, count, between=" "):
    return between.join(f"{word}{number:04}" for number in range(count))


def overfull_investigator(text="text"):
    arsenal = list(built_in("coc6")[WEAPONS].values())[::3]
    return investigator(
        name=text,
        occupation=text,
        age=27,
        profile={"reading": text, "sex": text, "height": "162 cm", "hair": text * 8},
        skills={
            "spot_hidden": Skill(occupation=40, interest=10, growth=4, other=-2, reason=text),
            "drive:自動車": Skill(interest=30),
            f"custom:{text * 4}": Skill(base=5, interest=20),
        },
        growth=Growth(marks=(Mark("spot_hidden", "critical"), Mark("listen", "fumble", hidden=True))),
        conditions=(Condition(key="own", label=Names(en=text).fact()),),
        weapons=(*arsenal, Weapon(name=Names(en=text), damage=text, notes=text * 6)),
        belongings=(
            *(Belonging(name=f"item{number:04}", price="¥300", notes=text) for number in range(50)),
            Belonging(name=text, notes=numbered("cell", 500)),
        ),
        money=Money(cash=text),
        magic=(Magic(kind="tome", name=text, san="1D6", mythos=4, read=True, notes=text),),
        traits=(Trait(name=text, notes=text),),
        background=(
            BackgroundField(topic="story", text=f"{text * 60}\n\n{numbered('word', 900)}"),
            BackgroundField(topic=text, text=text),
            BackgroundField(topic="secret", text="cultist", secret=True),
        ),
        secret_criminal=True,
        history=(HistoryItem(title=text, date="2026-01-31", facts=(fact("ending.survived"),), notes=text),),
        notes=numbered("line", 70, "\n"),
    )


def pages_of(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def text_of(pdf):
    """Without spaces, which a PDF does not keep, and with a font's ligatures and radicals spelt out."""
    return "".join(
        unicodedata.normalize("NFKC", "".join(page.extract_text() for page in pages_of(pdf))).split()
    )
