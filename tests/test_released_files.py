"""Files as each release wrote them. Whatever changes, they must go on opening with nothing lost."""

import json
import sqlite3
from contextlib import closing

import msgspec
import pytest

from takuban.campaign.campaign import Campaign
from takuban.common.facts import Fact
from takuban.exchange import template_file
from takuban.exchange.reading import read_file
from takuban.render.phrases import PHRASES
from takuban.rules.ruleset_files import built_in, read_ruleset
from tests.released import RELEASED, RELEASED_CAMPAIGNS, unpacked
from tests.stored_shapes import record_types


def assert_holds(now, then, where):
    """`now` may have gained fields, but has all that `then` had."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert key in now, f"{where}.{key} is lost"
            assert_holds(now[key], value, f"{where}.{key}")
    elif isinstance(then, list):
        assert len(now) >= len(then), where
        for place, (one, other) in enumerate(zip(now, then, strict=False)):
            assert_holds(one, other, f"{where}[{place}]")
    else:
        assert now == then, where


def plain(value):
    return json.loads(msgspec.json.encode(value))


@pytest.mark.parametrize("kept", RELEASED_CAMPAIGNS, ids=lambda path: path.name)
def test_a_campaign_opens_whole(kept, tmp_path):
    with closing(sqlite3.connect(unpacked(kept, tmp_path / "old.takuban"))) as database:
        records = database.execute("SELECT kind, key, body FROM record").fetchall()
        log = [body for (body,) in database.execute("SELECT body FROM log ORDER BY id DESC")]
        pictures = database.execute("SELECT hash, data FROM picture").fetchall()
    assert records
    assert log
    types = record_types()
    with closing(Campaign.open(tmp_path / "old.takuban")) as campaign:
        for kind, key, body in records:
            assert_holds(plain(campaign.records(types[kind])[key]), json.loads(body), f"{kind} {key}")
        entries = [logged.entry for page in campaign.log.pages() for logged in page]
        for entry, body in zip(entries, log, strict=True):
            assert_holds(plain(entry), json.loads(body), "log")
        assert [campaign.file.picture(digest) for digest, _ in pictures] == [data for _, data in pictures]
    facts = [fact for entry in entries for fact in (entry.title, *entry.notes)]
    facts += [fact for entry in entries for roll in entry.rolls for fact in (*roll.notes, *roll.reasons)]
    codes = {part.code for fact in facts for part in fact.walk() if isinstance(part, Fact)}
    assert codes - {"joined", "names"} <= PHRASES.keys()


@pytest.mark.parametrize("path", sorted(RELEASED.glob("character-*.json")), ids=lambda path: path.stem)
def test_a_character_opens_whole(path):
    document = json.loads(path.read_bytes())
    (imported,) = read_file(path, built_in(document["rules"]["ancestor"]))
    assert_holds(plain(imported.character), document["character"], "character")
    assert (imported.unread, imported.portrait is not None) == ((), True)


@pytest.mark.parametrize("path", sorted(RELEASED.glob("templates-*.json")), ids=lambda path: path.stem)
def test_templates_open_whole(path):
    found = template_file.read(path.read_bytes()).found
    now = [{"sheet": template, "portrait": portrait} for template, portrait in found]
    assert_holds(plain(now), json.loads(path.read_bytes())["templates"], "templates")


def test_a_ruleset_opens_whole():
    rules = read_ruleset(RELEASED / "ruleset-1.toml")
    values = {key: rules.raw(rules.engine.settings[key]) for key in rules.stored.changes}
    assert (rules.stored.ancestor, rules.name.pick("ja"), rules.name.pick("en")) == (
        "tiantang",
        "雨夜卓",
        "Rainy Night",
    )
    assert values.pop("skills")["spot_hidden"]["base"] == 30
    assert values.pop("written_rules")["snacks"]["text"] == "Whoever fumbles makes the tea."
    assert values == {
        "checks.critical_max": 3,
        "checks.specials": ["combat"],
        "checks.bands_need_result": False,
        "characteristics.SIZ": "3D6+2",
        "dice.rounding": "up",
        "points.cap": 80,
    }
    skills = rules[rules.engine.settings["skills"]]
    assert ("chainsaw" in skills, skills["hacking"].base, skills["hacking"].aliases) == (
        False,
        "INT*2",
        ("クラック",),
    )
