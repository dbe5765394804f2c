"""Short cuts for reading and writing characters."""

import json

from msgspec.structs import replace

from takuban.exchange.outline import Wording
from takuban.exchange.reading import read_bytes, read_text
from takuban.exchange.writing import TARGETS, Export
from takuban.render.words import say, speaking
from takuban.rules.ruleset_files import built_in
from tests.support import FIXTURES

COC6, POOL = built_in("coc6"), built_in("infinite-horror")
SHEETS = (
    "iachara.txt",
    "hokanjo.txt",
    "hokanjo.json",
    "ccfolia.json",
    "udonarium.xml",
    "st.txt",
    "hktrpg.txt",
)


def fixture(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


def read(content, rules=COC6, **options):
    """The only character in text or bytes, without the id that each reading makes up."""
    (only,) = (read_text if isinstance(content, str) else read_bytes)(content, rules, **options)
    return only if only.made_under else replace(only, character=replace(only.character, id=""))


def numbers(character, rules=COC6):
    return rules.engine.summary(rules, character)


def written(target, character, rules=COC6, language="ja", portrait=None):
    with speaking(language):
        return TARGETS[target].write(Export(character, rules, Wording(language, say), portrait))


def piece(*commands, params=None, **data):
    listed = [{"label": label, "value": str(value)} for label, value in (params or {}).items()]
    return json.dumps(
        {"kind": "character", "data": {"commands": "\n".join(commands), "params": listed, **data}}
    )
