"""Characters and rules for the tests of 无限恐怖."""

from msgspec.structs import replace

from takuban.rules.pool.settings import ATTRIBUTE_IDS
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import built_in

RULES = built_in("infinite-horror")


def changed(changes):
    return Ruleset(replace(RULES.stored, changes=changes))


def reincarnator(spread="222 222 222", **fields):
    """With every attribute at 2: health 7, willpower 4, initiative +4, speed 9, defence 2."""
    fields.setdefault("name", "Lin")
    attributes = dict(zip(ATTRIBUTE_IDS, map(int, spread.replace(" ", "")), strict=True))
    return Reincarnator(attributes=attributes | fields.pop("attributes", {}), **fields)
