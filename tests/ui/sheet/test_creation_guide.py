"""Guided creation and the audit, by clicks and keys."""

import pytest
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from takuban.campaign import auditing
from takuban.common.facts import fact
from takuban.rules.coc6 import skills
from takuban.rules.coc6.engine import Coc6
from takuban.rules.coc6.investigator import Skill
from takuban.rules.engine import Finding
from takuban.rules.records import Waiver
from takuban.rules.ruleset_files import amended, built_in
from tests.support import investigator
from tests.ui.driver import fill, press, settle
from tests.ui.sheet.tables import enter, page, section, write

# STR 10, CON 12, POW 12, DEX 11, APP 13, SIZ 12, INT 13, EDU 16.
FACES = (3, 3, 4, 4, 4, 4, 4, 4, 4, 3, 4, 4, 4, 4, 5, 3, 3, 3, 4, 4, 4, 5)
PERSUASIVE = {"occupation": "journalist", "skills": {"persuade": Skill(occupation=65)}}


def begun(table, rules="tiantang", **options):
    app = table(rules=rules, **options)
    app.click("new_character")
    return app


def rolled(table, rules="tiantang"):
    app = begun(table, rules)
    app.load_dice(*FACES)
    app.click("roll_characteristics")
    return app


def pick(box, key):
    """Open a drop-down list and click the row that stands for `key`."""
    box.showPopup()
    view = box.view()
    index = box.model().index(box.findData(key), 0)
    view.scrollTo(index)
    view.setCurrentIndex(index)
    press("Return", view)
    box.window().activateWindow()
    settle()


def shown(app, name):
    settle()
    return [one for one in app.window.findChildren(QWidget, name) if one.isVisible()]


def broken(app):
    return [finding.setting for finding in auditing.review(app.campaign, app.desk.character).open]


def test_creation_is_left_and_resumed_across_a_restart(table, launch):
    app = rolled(table)
    app.click("step:wealth")
    app.click("close_guide")
    path = app.campaign.file.path
    app.quit()
    app = launch(path)
    assert (shown(app, "guide"), app.find("creation").text()) == ([], "Resume creation")
    app.click("creation")
    app.load_dice(3, 4, 4)
    app.click("roll_wealth")
    assert app.find("income").text() == "Yearly income: 600 × 10,000 yen"
    assert not shown(app, "roll_wealth")


def test_an_undone_reroll_is_struck_and_a_fourth_takes_a_tick(table):
    app = rolled(table)
    app.click("next_step")
    app.load_dice(1, 1, 1, 2, 2, 2, 6, 6, 6, 5, 5, 5)
    app.click("reroll:STR")
    press("Ctrl+Z")
    app.click("reroll:STR")
    lines = sorted(shown(app, "rolled:STR"), key=QWidget.y)
    assert [(line.text(), line.font().strikeOut()) for line in lines] == [
        ("2,2,2 → 6", False),
        ("1,1,1 → 3", True),
        ("3,3,4 → 10", False),
    ]
    assert app.find("rerolls_left").text() == "Rerolls left: 1"
    app.click("reroll:APP")
    assert (app.find("reroll:CON").isEnabled(), broken(app)) == (False, [])
    app.click("past_the_limit")
    app.click("reroll:CON")
    assert broken(app) == ["creation.rerolls"]
    assert "Over the limit of 3" in app.find("badges:rolls").findChild(QLabel).text()


def test_characteristics_from_real_dice(table):
    app = begun(table)
    app.desk.switch(real_dice=True)
    app.click("roll_characteristics")
    app.answer(*["6 5 4"] * 5, "6 5", "1 2", "3 3 3")
    assert list(app.desk.character.characteristics.values()) == [15, 15, 15, 15, 15, 17, 9, 12]
    assert app.find("rolled:SIZ").text() == "6,5 → 17 *"


def test_swapping_two_characteristics(table):
    app = rolled(table, amended(built_in("coc6"), {"creation.swaps": 1}))
    app.click("step:reroll")
    app.click("swap")
    values = app.desk.character.characteristics
    assert (values["STR"], values["CON"], app.find("swap").isEnabled(), broken(app)) == (12, 10, False, [])
    assert "STR and CON swapped" in app.cards()[-1]


def test_buying_from_a_total(table):
    app = begun(table, amended(built_in("coc6"), {"creation.method": "buy", "creation.total": 30}))
    assert not shown(app, "roll_characteristics") + shown(app, "step:reroll")
    fill(app.find("buy:STR"), "１５")
    fill(app.find("buy:EDU"), "15")
    assert (app.find("bought_total").text(), broken(app)) == ("30 / 30", [])
    fill(app.find("buy:EDU"), "16")
    assert broken(app) == ["creation.total"]


def test_age_gives_edu_and_asks_for_its_decline(table):
    app = rolled(table, "coc6")
    app.click("step:occupation")
    fill(app.find("creation_age"), "52")
    assert (app.desk.character.characteristics["EDU"], broken(app)) == (19, ["age.declining"])
    app.click("ageing:APP")
    assert (app.desk.character.characteristics["APP"], broken(app)) == (12, [])
    app.click("take_back:APP")
    assert broken(app) == ["age.declining"]


def test_an_occupation_offers_its_own_choices(table):
    app = rolled(table)
    app.click("step:occupation")
    pick(app.find("creation_occupation"), "police_officer")
    choices = app.find("choose_skill")
    assert (choices.findData("budo"), choices.findData("swim")) == (-1, -1)
    pick(choices, "martial_arts")
    assert app.desk.character.occupation_skills == ("martial_arts",)
    app.click("drop:martial_arts")
    assert app.desk.character.occupation_skills == ()


def test_an_occupation_off_the_list_is_typed(table):
    app = rolled(table)
    app.click("step:occupation")
    fill(app.find("creation_occupation").lineEdit(), "太空人")
    assert (app.desk.character.occupation, broken(app)) == ("太空人", ["occupation.unlisted"])
    app.click("step:points")
    app.click("audit")
    app.click("finding:occupation.unlisted:occupation")
    assert app.find("creation_occupation").hasFocus()


def test_a_trait_adds_points(table):
    app = rolled(table)
    app.click("step:points")
    app.click("add_trait")
    fill(app.find("trait:0"), "Studious")
    fill(app.find("trait:0:occupation_points"), "40")
    assert skills.occupation_budget(app.desk.rules, app.desk.character).allowed == 360
    app.click("remove_trait:0")
    assert app.desk.character.traits == ()


def test_a_waiver_is_given_withdrawn_and_undone(table):
    app = table(investigator(**PERSUASIVE), rules="tiantang")
    app.click("audit")
    app.click("waive:points.cap:skill:persuade")
    press("Return")
    assert (app.notice, broken(app)) == ("A waiver needs a note that says why.", ["points.cap"])
    fill(app.find("waiver_note"), "<b>Star</b>")
    assert broken(app) == []
    assert "Persuade 80 (Over the cap of 75). “<b>Star</b>”" in app.cards()[-1]
    app.click("withdraw:points.cap:skill:persuade")
    assert app.find("audit").text() == "⚠ 1 against the rules"
    press("Ctrl+Z")
    assert "1 waived" in app.find("audit").text()


@pytest.mark.parametrize("library", [False, True])
def test_another_tables_waiver(table, library):
    waiver = Waiver(setting="points.cap", field="skill:persuade", value="80", note="Agreed", campaign="other")
    skills = PERSUASIVE["skills"] | {"swim": Skill(interest=10)}
    app = table(
        investigator(occupation="journalist", skills=skills, waivers=(waiver,)),
        rules="tiantang",
        library=library,
    )
    app.click("audit")
    texts = [one.text() for one in app.find("audit_list").findChildren(QLabel)]
    buttons = [
        one
        for one in app.window.findChildren(QWidget)
        if one.objectName().startswith(("waive:", "withdraw:"))
    ]
    assert ("Agreed" if library else "Waived at another table: Agreed") in texts
    assert len(buttons) == (0 if library else 2)


def listed(app):
    """The findings in the audit's list, which is left open."""
    app.click("audit")
    names = [one.objectName() for one in app.find("audit_list").findChildren(QLabel) if one.isVisible()]
    return [name.removeprefix("finding:") for name in names if name.startswith("finding:")]


def test_a_tiantang_journalist_from_nothing_to_a_clean_audit(table):
    app = rolled(table)
    fill(app.find("name"), "林書瑤")
    app.click("next_step")
    app.load_dice(5, 5, 4, 3, 4, 4)
    app.click("reroll:STR")
    app.click("next_step")
    app.click("roll_wealth")
    app.click("next_step")
    pick(app.find("creation_occupation"), "journalist")
    fill(app.find("creation_age"), "20")
    app.click("flag:table_only")
    app.click("next_step")
    view = section(app, "skills").view
    for key, share, points in (
        ("library_use", "occupation", "50"),
        ("psychology", "occupation", "45"),
        ("dodge", "interest", "8"),
        ("persuade", "occupation", "65"),
        ("listen", "occupation", "20"),
        ("first_aid", "interest", "15"),
        ("cthulhu_mythos", "interest", "5"),
    ):
        write(view, key, share, points)
    assert app.find("audit").text() == "⚠ 4 against the rules"
    assert listed(app) == [
        "occupations:skill:listen",
        "interest.reason_above:skill:first_aid",
        "points.cap:skill:persuade",
        "points.barred_skills:skill:cthulhu_mythos",
    ]

    app.click("finding:occupations:skill:listen")
    enter("")
    app.click("audit")
    app.click("finding:points.barred_skills:skill:cthulhu_mythos")
    enter("")
    write(view, "first_aid", "reason", "紅十字會志工")
    assert listed(app) == ["points.cap:skill:persuade"]
    app.click("waive:points.cap:skill:persuade")
    enter("劇本需求")
    app.click("close_audit")
    app.click("next_step")
    app.click("next_step")

    assert app.find("audit").text() == "✓ Meets the rules · 1 waived"
    assert (listed(app), shown(app, "guide")) == ([], [])
    made = app.character("林書瑤")
    assert (made.characteristics["STR"], made.wealth, made.creation_step) == (14, 11, None)
    app.quit()
    app = table(made, rules="shenmao")
    assert listed(app) == ["interest.barred_skills:skill:dodge", "points.cap:skill:persuade"]
    app.quit()
    assert listed(table(made, rules="coc6")) == ["age.minimum:age"]


def test_a_chip_leads_to_its_occupation_skill_and_the_list_makes_way(table):
    app = table(investigator(occupation="journalist", creation_step="points"), rules="tiantang")
    app.click("audit")
    app.click("spend:history")
    enter("30")
    assert (app.find("spend:history").text(), shown(app, "audit_list")) == ("History 50", [])


def test_enter_takes_the_occupation_that_is_offered_for_a_part_of_its_name(table):
    app = table(investigator(creation_step="occupation"))
    box = app.find("creation_occupation")
    fill(box.lineEdit(), "ournal", then=None)
    popup = box.completer().popup()
    press("Down", popup)
    press("Return", popup)
    assert (app.desk.character.occupation, popup.isVisible()) == ("journalist", False)


def test_tab_goes_from_the_bar_into_the_step(table):
    app = table(investigator(creation_step="occupation"))
    app.find("close_guide").setFocus()
    press("Tab")
    assert app.find("creation_occupation").hasFocus()
    press("Tab")
    assert app.find("creation_age").hasFocus()


def test_a_finished_sheets_new_occupation_is_logged(table):
    app = table(investigator(occupation="journalist"))
    app.click("creation")
    pick(app.find("creation_occupation"), "author")
    assert app.cards()[-1].endswith("Occupation Journalist → Author")


def test_the_filter_lines_up_the_occupations_skills_and_a_chip_shows_a_finding(table):
    app = table(investigator(occupation="journalist", creation_step="points"), rules="tiantang")
    view = section(app, "skills").view
    app.click("only_with_points")
    write(view, "photography", "occupation", "65")
    enter("51")
    assert len(view.table.keys) == 8
    assert [shown(app, f"spend:{key}")[0].text() for key in view.table.keys[:2]] == [
        "Photography 75",
        "⚠ Library Use 76",
    ]


def test_a_finding_that_belongs_to_no_step_marks_none(table, monkeypatch):
    words = fact("traits")
    finding = Finding(setting="derived.hp", field="derived:max_hp", message=words, badge=words, subject=words)
    monkeypatch.setattr(Coc6, "audit", lambda *_: [finding])
    app = rolled(table)
    assert (app.find("audit").text(), app.find("step:roll").text()) == (
        "⚠ 1 against the rules",
        "1 Characteristics",
    )


def test_no_step_scrolls_sideways_on_a_small_screen(table):
    app = rolled(table)
    app.window.resize(1024, 700)
    for step in ("reroll", "wealth", "occupation", "points", "background"):
        app.click(f"step:{step}")
        settle()
        assert page(app).findChild(QScrollArea).horizontalScrollBar().maximum() == 0, step


def test_the_occupations_skills_are_filled_in_straight_down_and_finish_hides_the_unused(table):
    app = table(investigator(occupation="journalist", creation_step="occupation"), rules="tiantang")
    app.click("next_step")
    enter("60", "50", "40")
    spent = {key: one.occupation for key, one in app.desk.character.skills.items()}
    assert (spent, broken(app)) == ({"photography": 60, "library_use": 50, "fast_talk": 40}, [])
    app.click("next_step")
    app.click("next_step")
    assert section(app, "skills").table.keys == list(spent)


def test_a_lacking_reason_leads_to_the_reason_and_then_names_the_tick(table):
    app = table(investigator(skills={"listen": Skill(interest=25)}), rules="tiantang")
    app.click("audit")
    app.click("finding:interest.professional_from:skill:listen")
    enter("A piano tuner")
    assert app.desk.character.skills["listen"].reason == "A piano tuner"
    app.click("audit")
    assert (
        "“Professional” must be ticked" in app.find("finding:interest.professional_from:skill:listen").text()
    )


def test_a_flag_says_what_it_does(table):
    app = table(investigator(creation_step="occupation"), rules="tiantang")
    assert "Skills up to 85" in app.find("flag:beginner").toolTip()
    assert "Mix both kinds of points" in app.find("flag:table_only").toolTip()


def test_an_empty_sheet_is_not_said_to_meet_the_rules(table):
    assert begun(table).find("audit").text() == "No problems so far"
