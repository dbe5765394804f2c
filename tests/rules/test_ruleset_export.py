import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from takuban.common.facts import Names
from takuban.render.words import tr
from takuban.rules.coc6.sheet_settings import SKILL_CAP, SKILLS
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_comparison import differing
from takuban.rules.ruleset_export import as_toml
from takuban.rules.ruleset_files import BUILT_IN, amended, base_game, built_in, read_ruleset, with_values


@pytest.fixture(scope="module")
def reread(tmp_path_factory):
    path = tmp_path_factory.mktemp("export") / "table.toml"

    def reread(rules):
        path.write_bytes(as_toml(rules, tr).encode())
        return read_ruleset(path)

    return reread


def test_the_file_lists_only_what_differs_under_its_labels():
    parent = built_in("shenmao")
    skills = parent.raw(SKILLS) | {"釣り": {"name": {"ja": "釣り"}, "base": 10, "aliases": ["a", "b"]}}
    del skills["kick"]
    wanted = {"points.cap": 80, "checks.critical_max": 3, "checks.fumble_min": 96, "skills": skills}
    assert as_toml(amended(parent, wanted, Names(en="Friday")), tr) == (
        'format = 1\nparent = "shenmao"\nname = "Friday"\n\n'
        "[checks]\n# Critical up to\ncritical_max = 3\n\n"
        "[points]\n# Highest skill at creation\ncap = 80\n\n"
        "# Skills\n[skills.kick]\nremoved = true\n\n"
        '[skills."釣り"]\nname = { ja = "釣り" }\nbase = 10\naliases = ["a", "b"]\n'
    )


def test_the_labels_are_translated():
    rules = amended(built_in("coc6"), {"points.cap": 80})
    assert "# 技能の上限\ncap = 80" in as_toml(rules, {SKILL_CAP.label: "技能の上限"}.get)


@pytest.mark.parametrize("ruleset_id", BUILT_IN)
def test_each_built_in_survives_as_a_table_of_its_base_game(reread, ruleset_id):
    rules = built_in(ruleset_id)
    table = with_values(base_game(rules), rules.stored.snapshot, rules.name)
    assert differing(rules, reread(table)) == []
    assert reread(table).name == rules.name


def test_a_snapshot_that_has_fallen_behind_is_exported_as_it_is_played(reread):
    stored = built_in("shenmao").stored
    old = Ruleset(replace(stored, snapshot=stored.snapshot | {"points.cap": 70}))
    assert reread(old)[SKILL_CAP] == 70


TEXT = st.text(st.sampled_from("ab \t\n\r\"'\\#=.[]{}\x00\x7f\u2028卓𠮷"), max_size=30)
FILLED = TEXT.filter(str.strip)


@settings(max_examples=50)
@given(
    name=FILLED,
    row_id=FILLED,
    heading=FILLED,
    text=TEXT | st.dictionaries(st.sampled_from(["ja", "en"]), TEXT),
)
def test_any_text_survives(reread, name, row_id, heading, text):
    written = {row_id: {"name": heading, "text": text}}
    rules = amended(built_in("coc6"), {"written_rules": written}, Names(ja=name))
    assert reread(rules).stored == rules.stored
