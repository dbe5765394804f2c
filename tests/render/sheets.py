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
from takuban.rules.pool import sheet as pool
from takuban.rules.pool.motive_settings import MOTIVES
from takuban.rules.pool.names import CONCEPT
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


def overfull_reincarnator(text="text"):
    energy = pool.Energy(name=text, maximum=12, spent=5)
    return pool.Reincarnator(
        name=text,
        concept=dict.fromkeys(CONCEPT, text) | {"history": numbered("word", 900)},
        secrets="cultist",
        attributes={"strength": 4, "dexterity": 12},
        skills={"athletics": 5, f"craft:{text}": 2, f"custom:{text}": 3},
        specialties=(pool.Specialty(skill="athletics", name=text),),
        feats=(pool.Feat(name=text, level=3, notes=text * 12),),
        languages=(pool.Feat(name=text, level=3),),
        motives={key: next(iter(built_in("infinite-horror")[table])) for key, table in MOTIVES.items()},
        traits=(pool.Trait(name=text, score=2),),
        modifiers=(pool.Modifier(name=text, target="strength", add=2),),
        wounds=pool.Wounds(bashing=2, lethal=1),
        energies=(energy,),
        powers=(pool.Power(name=text, notes=text, cost=2, energy=energy.id),),
        items=tuple(pool.Item(name=f"item{number:04}", price=50, notes=text) for number in range(50)),
        weapons=(pool.Weapon(name=text, damage=3, range=20, again=9),),
        ledger=(pool.LedgerLine(name=text, xp=12, points=1500, plots={"D": 1}),),
        pinned_rolls=(f"1D10 {text}",),
        notes=text,
    )


def pages_of(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def text_of(pdf):
    """Without spaces, which a PDF does not keep, and with a font's ligatures spelt out."""
    return "".join(
        unicodedata.normalize("NFKC", "".join(page.extract_text() for page in pages_of(pdf))).split()
    )
