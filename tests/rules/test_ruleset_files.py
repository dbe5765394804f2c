from pathlib import Path

import pytest

from takuban.common.facts import Names
from takuban.common.messages import Refusal
from takuban.rules.coc6.check_settings import CRITICAL_MAX, FUMBLE_MIN
from takuban.rules.coc6.sheet_settings import NO_POINTS, SKILL_CAP, SKILLS
from takuban.rules.coc6.weapon_settings import WEAPONS
from takuban.rules.row_ids import ids_in, row_of
from takuban.rules.ruleset_checks import check_together
from takuban.rules.ruleset_files import BUILT_IN, base_game, built_in, find_ruleset, read_ruleset
from takuban.rules.ruleset_text import LARGEST_FILE
from takuban.rules.settings import Table
from takuban.rules.shared_settings import WRITTEN_RULES

HEAD = 'parent = "coc6"\n'


@pytest.fixture
def read(tmp_path):
    def read(text, name="table.toml", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_ruleset(tmp_path / name)

    return read


@pytest.mark.parametrize("ruleset_id", BUILT_IN)
def test_a_built_in_ruleset_passes_its_own_validation(ruleset_id):
    rules = built_in(ruleset_id)
    settings = rules.engine.settings
    check_together(rules)
    for key, setting in settings.items():
        setting.check(rules.raw(setting), key)
        setting.check(setting.default, key)
        for place, table, named in ids_in(setting, rules.raw(setting), key):
            assert row_of(named) in rules[settings[table]], place
        for column in setting.columns if isinstance(setting, Table) else ():
            column.check(column.default, f"{key}.{column.key}")


@pytest.mark.parametrize("ruleset_id", ["coc6", "infinite-horror"])
def test_no_key_is_declared_twice_or_hides_another(ruleset_id):
    engine = built_in(ruleset_id).engine
    keys = ["format", "parent", "name", *(one.key for group in engine.all_groups for one in group.settings)]
    assert len(set(keys)) == len(keys)
    assert [key for key in keys if any(other.startswith(f"{key}.") for other in keys)] == []


@pytest.mark.parametrize(
    ("ruleset_id", "base"), [("tiantang", "coc6"), ("coc6", "coc6"), ("infinite-horror", "infinite-horror")]
)
def test_base_game(ruleset_id, base):
    assert base_game(built_in(ruleset_id)) is built_in(base)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("[checks]\ncritcal_max = 3", "no setting checks.critcal_max. Did you mean checks.critical_max?"),
        ("[cheks]\nfumble_min = 96", "no setting cheks.fumble_min. Did you mean checks.fumble_min?"),
        ("special_divisor = 3", "no setting special_divisor. Did you mean checks.special_divisor?"),
        ("[skils.dodge]\nbase = 3", "no setting skils. Did you mean skills?"),
        ('nmae = "x"', "no setting nmae. Did you mean name?"),
        ("[zzz]", "There is no setting zzz."),
        ("checks = 3", "checks must be a heading, written [checks]"),
        ("skills.dodge.bsae = 3", "no setting skills.dodge.bsae. Did you mean skills.dodge.base?"),
        ("skills.spot_hiden.base = 30", "is a new row, and needs a name. Did you mean skills.spot_hidden?"),
        ("skills.zzz.base = 30", "skills.zzz.name must not be empty."),
        ('skills.dodge.name = " "', "skills.dodge.name must not be empty."),
        ("skills.dodg.removed = true", "“dodg”, which is no row of skills. Did you mean dodge?"),
        ('skills."a:b".name = "x"', "skills.a:b has a colon in its id"),
        ('skills."".name = "x"', "skills has a row with an empty id."),
        ("skills.dodge = 3", "must be a table with one section for each row"),
        ('checks.critical_max = "3"', 'checks.critical_max is "3", but must be a whole number from 0 to 99.'),
        ("checks.critical_max = true", "checks.critical_max is true, but must be a whole number"),
        ("checks.critical_max = 1.0", "checks.critical_max is 1.0, but must be a whole number"),
        ("checks.critical_max = nan", "checks.critical_max is nan, but must be a whole number"),
        ("checks.critical_max = 2020-01-01", "but must be a whole number"),
        ("checks.critical_max = 100", "checks.critical_max is 100, but must be a whole number from 0 to 99."),
        ("checks.critical_max = -1", "from 0 to 99"),
        ("checks.own_combat_bands = 1", "checks.own_combat_bands is 1, but must be true or false."),
        ('checks.specials = ["always"]', "checks.specials is"),
        ('dice.rounding = "half"', 'dice.rounding is "half", but must be one of'),
        (
            "[checks]\ncritical_max = 50\nfumble_min = 50",
            "critical_max is 50, but must be below checks.fumble_min",
        ),
        ('points.barred_skills = ["dodg"]', "points.barred_skills names “dodg”, which is no row of skills."),
        ('weapons.fist.skill = "zzz"', "weapons.fist.skill names “zzz”, which is no row of skills."),
        ('occupations.doctor.skills = ["zzz:x"]', "occupations.doctor.skills names “zzz:x”"),
        ("points.occupation = \"__import__('os').getcwd()\"", "points.occupation is"),
        ('points.occupation = "EDU**20"', "must be a formula of numbers"),
        ('points.occupation = "EDU*1D6"', "without dice"),
        ('points.occupation = "LUCK*2"', "points.occupation is"),
        ('points.occupation = "EDU/0"', 'points.occupation is "EDU/0", which divides by zero'),
        ('points.occupation = "999999999*999999999"', "points.occupation is"),
        ('characteristics.STR = "5000D6"', "characteristics.STR is"),
        ('name = { fr = "x" }', "name is"),
        ("format = 2", "made by a newer Takuban"),
        ('format = "1"', "format is"),
        ("[checks]\ncritical_max: 3", "Line 3 is not well-formed TOML: critical_max: 3"),
        ('name = "x', "not a well-formed ruleset file"),
    ],
)
def test_a_faulty_file_is_refused_with_the_key_and_what_was_expected(read, body, said):
    with pytest.raises(Refusal) as refusal:
        read(HEAD + body)
    assert said in str(refusal.value)


HOSTILE = {
    "large": ("#" * LARGEST_FILE, "larger than the limit of 2 MB"),
    "nested": ("a = " + "[" * 100_000, "nests too deeply"),
    "dotted": ("a" + ".a" * 200_000 + " = 1", "nests too deeply"),
    "quoted": ("[a" + '."a"' * 200_000 + "]", "nests too deeply"),
    "digits": ("points.cap = " + "9" * 5_000, "too long a number"),
    "hexadecimal": ("points.occupation = 0x" + "f" * 5_000, "points.occupation is …"),
    "brackets": (f'points.occupation = "{"(" * 400}1{")" * 400}"', "points.occupation is"),
    "rows": ("".join(f'skills.s{n}.name = "x"\n' for n in range(2_001)), "2,000 entries at most"),
    "words": (f"skills.dodge.aliases = {['x'] * 501}", "500 entries at most"),
    "name": (f'name = "{"x" * 201}"', "200 characters long at most"),
    "text": (
        f'written_rules.a = {{ name = "x", text = "{"x" * 10_001}" }}',
        "10,000 characters long at most",
    ),
    "key": ("x" * 100_000 + " = 1", "There is no setting"),
}


@pytest.mark.parametrize("case", HOSTILE)
def test_a_hostile_size_is_refused_in_few_words(read, case):
    body, said = HOSTILE[case]
    with pytest.raises(Refusal, match=said) as refusal:
        read(HEAD + body)
    assert len(str(refusal.value)) < 300


def test_a_file_builds_on_another_beside_it(read):
    read('parent = "shenmao"\nchecks.critical_max = 3\npoints.cap = 70', "club.toml")
    rules = read('parent = "club"\npoints.cap = 80', "Friday.toml")
    assert (rules[CRITICAL_MAX], rules[FUMBLE_MIN], rules[SKILL_CAP]) == (3, 96, 80)
    assert (rules.name, rules.stored.ancestor) == (Names(en="Friday"), "shenmao")


@pytest.mark.parametrize(
    "line", ["", "parent = 3", 'parent = "coc7"', 'parent = ""', f'parent = "{"x" * 999}"']
)
def test_a_missing_parent_names_the_choices(read, line):
    with pytest.raises(Refusal, match=r"parent must be one of .*tiantang"):
        read(line)


def test_a_misspelt_parent_key(read):
    with pytest.raises(Refusal, match=r"no setting parnet\. Did you mean parent"):
        read('parnet = "coc6"')


def test_a_parent_in_another_folder_is_not_read(read, tmp_path):
    read(HEAD, "outside.toml")
    (tmp_path / "inner").mkdir()
    for parent in ("../outside.toml", (tmp_path / "outside.toml").as_posix()):
        with pytest.raises(Refusal, match="beside this one"):
            read(f'parent = "{parent}"', "inner/table.toml")


def test_a_parent_loop_is_spelt_out(read, tmp_path):
    (tmp_path / "b.toml").write_text('parent = "a.toml"')
    with pytest.raises(Refusal, match=r"^parent leads in a circle \(a.toml → b.toml → a.toml\)"):
        read('parent = "b"', "a.toml")


def test_a_long_line_of_parents_is_cut_short(read, tmp_path):
    for number in range(1, 20):
        (tmp_path / f"{number}.toml").write_text(f'parent = "{number + 1}"')
    with pytest.raises(Refusal, match="10 files at most"):
        read('parent = "1"')


def test_a_fault_in_a_parent_names_its_file(read, tmp_path):
    (tmp_path / "club.toml").write_text(HEAD + "points.cap = 0")
    with pytest.raises(Refusal, match=r"^In club\.toml: points\.cap is 0"):
        read('parent = "club"')


def test_a_value_equal_to_the_parents_is_no_change(read):
    body = (
        'points.cap = 99\nskills.kick.base = "25"\nchecks.specials = ["interference", "combat", "ordinary"]'
    )
    assert read(HEAD + body).stored.changes == {}


def test_a_removed_row_is_passed_over_wherever_it_is_named(read):
    rules = read(HEAD + "skills.cthulhu_mythos.removed = true\nskills.fist.removed = true")
    assert "fist" not in rules[SKILLS]
    assert "cthulhu_mythos" not in rules[NO_POINTS]
    assert (rules[WEAPONS]["fist"].skill, rules[WEAPONS]["kick"].skill) == ("", "kick")


def test_a_new_row_can_be_named_in_the_same_file(read):
    rules = read(
        HEAD + 'skills.whip = { name = "Whip", base = 5 }\npoints.barred_skills = ["whip", "art:歌"]'
    )
    assert (rules[SKILLS]["whip"].base, rules[NO_POINTS]) == ("5", ("whip", "art:歌"))


@pytest.mark.parametrize("parent", BUILT_IN)
def test_every_game_takes_rules_in_words(read, parent):
    rules = read(f'parent = "{parent}"\nwritten_rules.late = {{ name = "Late", text.ja = "遅刻は連絡" }}')
    assert rules[WRITTEN_RULES]["late"].text.pick("en") == "遅刻は連絡"


def test_an_unknown_ruleset_names_the_built_in_ones(tmp_path):
    with pytest.raises(Refusal, match=r"neither a ruleset file nor one of .*shenmao"):
        find_ruleset(str(tmp_path / "none.toml"))


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *((encoding, "金曜卓") for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932")),
        ("cp932", "ソ連のルール"),
        ("gbk", "周五团的房规"),
        ("cp950", "許功蓋的房規"),
    ],
)
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_file_is_read_however_it_was_saved(read, encoding, name, line_end):
    text = f'{HEAD}name = "{name}"\npoints.cap = 80\n'.replace("\n", line_end)
    rules = read(text, encoding=encoding)
    assert (rules.name.en, rules[SKILL_CAP]) == (name, 80)


@pytest.mark.parametrize(
    "text",
    [
        '```toml\nparent = "coc6"\npoints.cap = 80\n```\n',
        'parent =\xa0"CoC6"\n[points]\n\u3000cap\u3000＝\u3000８０',
    ],
)
def test_what_a_chat_or_an_input_method_adds_is_passed_over(read, text):
    assert read(text)[SKILL_CAP] == 80


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_the_lines_of_a_rule_in_words_stay_as_written(read, line_end):
    text = HEAD + '[written_rules.a]\nname = "A"\ntext = """\nHP＝１\n\nb"""'
    assert read(text.replace("\n", line_end))[WRITTEN_RULES]["a"].text.en == "HP＝１\n\nb"


def test_an_encoding_that_cannot_be_told_is_not_guessed(read):
    with pytest.raises(Refusal, match="Save it as UTF-8"):
        read(f'{HEAD}name = "阿明"\n', encoding="gbk")


def test_the_manuals_example_is_a_sound_file(read):
    manual = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text(encoding="utf-8")
    rules = read(manual.split("```toml\n")[1].split("```")[0])
    assert (rules[SKILL_CAP], rules[SKILLS]["fishing"].name.ja) == (80, "釣り")
