import re

import pytest

from takuban.common.facts import LANGUAGES, Names
from takuban.render.handout import as_html, as_text, blocks, handout_of
from takuban.render.handout_pdf import handout_pages
from takuban.render.paper import pdf_of
from takuban.render.rich_text import Inks
from takuban.render.words import speaking
from takuban.rules.coc6.occupation_settings import OCCUPATIONS
from takuban.rules.coc6.sheet_settings import SKILLS
from takuban.rules.ruleset_files import BUILT_IN, amended, built_in

COC6 = built_in("coc6")


def table(written):
    skills = COC6.raw(SKILLS) | {"kick": COC6.raw(SKILLS)["kick"] | {"base": 30}}
    del skills["budo"]
    fisher = {"name": {"en": "Fisher", "ja": "漁師"}, "skills": ["swim", "drive:自動車", "art:sashimi"]}
    wanted = {
        "checks.specials": [],
        "points.cap": 80,
        "skills": skills,
        "occupations": COC6.raw(OCCUPATIONS) | {"fisher": fisher},
        "written_rules": {str(number): {"name": "Late", "text": text} for number, text in enumerate(written)},
    }
    return amended(COC6, wanted, Names(en="Friday"))


def test_the_text_lists_just_what_differs_by_name():
    lines = as_text(handout_of(table(["Call first.\nThen run."]))).splitlines()
    assert lines[0] == "Friday"
    assert lines[-3:] == ["- Late", "  Call first.", "  Then run."]
    assert {line for line in lines[:-3] if line.startswith("- ")} == {
        "- Specials count: None (base game: Outside combat, In combat, For interference)",
        "- Highest skill at creation: 80 (base game: 99)",
        "- Kick: Base 30 (base game: Base 25)",
        "- Budo: Removed",
        "- Fisher (new): Skills: Swim, Drive (Automobile), Art (sashimi)",
    }


def test_a_handout_keeps_its_language_whatever_the_windows():
    with speaking("ja"):
        handout = handout_of(table([]))
    assert "漁師（追加）" in as_text(handout)
    assert "base game" not in (as_text(handout) + as_html(blocks(handout, Inks()))).lower()


def test_a_built_in_table_is_compared_with_the_base_game():
    assert "- Critical up to: 5 (base game: 1)" in as_text(handout_of(built_in("tiantang")))
    assert "- Rerolls: 3 (base game: No limit)" in as_text(handout_of(built_in("tiantang")))
    assert "with no house rules" in as_text(handout_of(COC6))


def test_a_formula_shows_the_sheets_names():
    rules = amended(built_in("infinite-horror"), {"derived.willpower": "resolve*2"})
    with speaking("zh_CN"):
        assert "决心*2" in as_text(handout_of(rules))


def test_markup_in_a_rule_stays_text():
    assert "&lt;img src=x&gt;" in as_html(blocks(handout_of(table(["<img src=x>"])), Inks()))


@pytest.mark.parametrize("ruleset_id", BUILT_IN)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_id_or_key_shows(ruleset_id, language):
    with speaking(language):
        assert not re.findall(r"[a-z]+_[a-z]+", as_text(handout_of(built_in(ruleset_id))))


@pytest.mark.parametrize(("written", "pages"), [([], {1}), (["line\n" * 120], {3, 4, 5})])
def test_the_pdf_takes_as_many_a4_pages_as_it_needs(qapp, written, pages):
    pdf = pdf_of(*handout_pages(handout_of(table(written))))
    assert len(re.findall(rb"/MediaBox \[0 0 595\.0* 842\.0*\]", pdf)) in pages
