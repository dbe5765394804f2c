import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel, QTabBar

from takuban.campaign import roster
from takuban.rules.coc6.growth.state import Growth, Mark
from takuban.rules.coc6.skills import total_of
from takuban.rules.fights.state import fight_of
from takuban.rules.ruleset_files import amended, built_in
from takuban.rules.scenarios import current_scenario
from tests.support import investigator
from tests.ui.driver import click, fill, press, type_text
from tests.ui.scenario_driver import begin, card, go, pick, words
from tests.ui.sheet.tables import place, row_menu, section


def total(app, name, skill):
    return total_of(app.campaign.rules, app.character(name), skill)


def test_begin_with_a_title_and_enter_then_change_both_in_place(table):
    app = table(investigator(), investigator(name="Ren"), investigator(name="Butler", role="npc"))
    app.click("scenario_status")
    type_text("<b>R&D</b>")
    ren = f"cast.{app.character('Ren').id}"
    press("Space", app.find(ren))
    press("Return")
    assert current_scenario(app.campaign).cast == (app.character("Aoi").id,)
    assert app.find("scenario_status").text() == "Scenario: <b>R&&D</b>"

    fill(app.find("scenario_title"), "The Manor")
    press("Space", app.find(ren))
    assert app.cards()[-1] == "Ren joined the cast of The Manor"
    for _ in range(3):
        app.menu("undo")
    assert app.find("scenario_status").text() == "Begin a scenario"


def test_a_fight_ends_as_the_ending_opens(table):
    app = table(investigator(), investigator(name="Ghoul", role="npc"))
    begin(app, "The Manor")
    press("Ctrl+B")
    fight = fight_of(app.campaign)
    assert fight is not None
    app.menu("end_scenario")
    assert fight_of(app.campaign) is None
    app.menu("undo")
    assert (fight_of(app.campaign), current_scenario(app.campaign).stage) == (fight, "playing")


def test_marks_show_as_they_are_earned_and_the_kp_adds_and_strikes_them(table):
    app = table(investigator(), rules="tiantang")
    begin(app, "The Manor")
    app.roll("x2 Listen", 3, 4)
    assert "Listen 25 · Critical ×2" in words(card(app, "Aoi"))
    app.click("mark.listen.critical")
    app.click("add_mark")
    app.click("confirm", app.dialog())
    assert app.dialog().error.text() == "Choose a skill first."
    fill(app.find("skill_search"), "回避")
    press("Space", app.find("mark_hidden"))
    app.confirm()
    assert app.character("Aoi").growth.marks == (
        Mark("listen", "critical"),
        Mark("dodge", "critical", hidden=True),
    )
    assert app.latest().entry.secret
    app.click("strike_all")
    assert "No marks" in words(card(app, "Aoi"))


def test_the_ending_resumes_after_a_restart_with_what_was_typed(table, launch):
    app = table(investigator(san=40), investigator(name="Ren", san=40))
    begin(app, "The Manor")
    app.menu("end_scenario")
    app.click("step.reward")
    fill(app.find("reward_all"), "2D6", then=None)
    fill(app.find("reward", within=card(app, "Ren")), "1D6+", then=None)
    app.click("go")
    assert app.notice.startswith("Ren: ")
    fill(app.find("reward", within=card(app, "Ren")), "３", then=None)
    app.quit()

    app = launch()
    assert app.find("scenario_status").text() == "Scenario: The Manor (ending)"
    go(app, 4, 5)
    assert app.find("step.finish").isChecked(), "nobody needs healing or treatment"
    assert "SAN 40 → 49" in words(card(app, "Aoi"))
    assert "SAN 40 → 43" in words(card(app, "Ren"))
    app.menu("undo")
    assert app.find("go").text() == "Give the rewards"


def test_the_lost_are_passed_by_and_skipped_steps_are_named(table):
    marked = Growth(marks=(Mark("listen", "success"),))
    app = table(investigator(hp=5, growth=marked), investigator(name="Ren", growth=marked))
    begin(app, "The Manor")
    app.click("end")
    press("Space", app.find("lost", within=card(app, "Ren")))
    go(app, 90, 4)
    assert (total(app, "Aoi", "listen"), total(app, "Ren", "listen")) == (29, 25)
    app.click("step.healing")
    press("Up", app.find("weeks"))
    go(app, 2)
    assert app.character("Aoi").hp == 7
    assert "⚠ Not done: Cthulhu Mythos, SAN reward" in words(app.tab("scenario"))
    app.click("resume")
    assert current_scenario(app.campaign).stage == "playing"


def test_after_a_scenario_its_log_is_offered_and_the_lost_are_not_ticked(table):
    app = table(investigator(), investigator(name="Ren"))
    begin(app, "The Manor")
    app.choose("Ren")
    app.roll(":SAN=0")
    app.menu("end_scenario")
    app.click("step.finish")
    app.find("go").setFocus()
    press("Return")
    press("Return")
    assert current_scenario(app.campaign) is None
    assert [app.find(f"cast.{app.character(name).id}").isChecked() for name in ("Aoi", "Ren")] == [
        True,
        False,
    ]
    app.menu("export_log")
    assert app.find("stretch", within=app.dialog()).currentText() == "The Manor"


def test_mythos_follows_the_ticks(table):
    app = table(investigator(), rules="shenmao")
    begin(app, "The Manor")
    app.click("end")
    app.click("step.mythos")
    amounts = [app.find("mythos").value()]
    for tick in ("maddened", "first"):
        press("Space", app.find(tick))
        amounts.append(app.find("mythos").value())
    assert amounts == [5, 10, 5]
    press("Up", app.find("mythos"))
    app.click("go")
    assert total(app, "Aoi", "cthulhu_mythos") == 6


def test_between_scenarios_a_fourth_pick_replaces_the_first_and_the_kp_may_overrule(table):
    app = table(investigator(), rules="shenmao")
    app.menu("between")
    assert not app.find("go").isEnabled()
    skill_list = app.find("skill_list")
    click(skill_list.viewport(), skill_list.visualItemRect(skill_list.item(1)).center())
    assert len(skill_list.selectedItems()) == 1
    pick(app, "Cthulhu Mythos", "Listen", "Law", "Occult")
    assert "⚠ Has not finished a scenario yet" in words(app.tab("scenario"))
    go(app, 90, 1, 90, 2, 90, 3)
    assert [total(app, "Aoi", skill) for skill in ("listen", "law", "occult")] == [26, 7, 8]
    assert "Allowed by the KP" in app.cards()[-1]
    assert "✓ Aoi" in words(app.tab("scenario"))


def test_university_years(table):
    app = table(investigator(occupation="university_student", table_only=True, age=19), rules="tiantang")
    app.menu("university")
    press("Up", app.find("years"))
    go(app, 5, 1)
    pick(app, "Law", "History", "Occult", "Biology", "Physics")
    assert not app.find("go").isEnabled()
    pick(app, "Chemistry")
    press("Down", app.find("extra.library_use"))
    app.click("go")
    pick(app, "Law", "History", "Occult", "Biology")
    app.click("go")
    assert [total(app, "Aoi", skill) for skill in ("law", "physics", "other_language:英語")] == [15, 6, 6]
    assert (app.character("Aoi").characteristics["EDU"], app.character("Aoi").age) == (17, 21)


def test_the_pages_follow_the_house_rules(table):
    app = table(investigator())
    page = app.tab("scenario")
    with app.campaign.edit(app.campaign.undo_step().label) as draft:
        draft.put(amended(built_in("coc6"), {"between.skills": 2}).stored)
    app.menu("between")
    assert "Pick 2 different skills" in words(page)


def test_another_game_begins_and_ends_scenarios_and_shows_no_growth(table):
    app = table(built_in("infinite-horror").engine.character_type(name="Zheng"), rules="infinite-horror")
    begin(app, "The Hive")
    app.click("end")
    page = app.tab("scenario")
    (bar,) = [one for one in page.findChildren(QTabBar) if one.isVisible()]
    assert [bar.tabText(place) for place in range(bar.count())] == ["Rewards", "Past films"]
    app.menu("past")
    assert "The Hive" in words(page)
    assert not any("rowth" in action.text() for action in app.window.menuBar()["scenario"].actions())


def test_a_players_library_has_no_scenarios(table):
    app = table(investigator(), library=True)
    assert not app.window.findChildren(QAbstractButton, "scenario_status")


@pytest.mark.parametrize("language", ["en", "ja", "zh_CN", "zh_TW"])
def test_no_step_of_the_ending_is_cut_off(table, language):
    marked = Growth(marks=(Mark("other_language:英語", "base_value", hidden=True),))
    app = table(investigator(hp=5, growth=marked), rules="tiantang", language=language)
    begin(app, "The Manor")
    app.click("end")
    for step in ("growth", "mythos", "reward", "healing", "treatment", "finish"):
        app.click(f"step.{step}")
        page = app.tab("scenario")
        texts = [
            *page.findChildren(QAbstractButton),
            *(one for one in page.findChildren(QLabel) if not one.wordWrap()),
        ]
        assert not [one.text() for one in texts if one.isVisible() and one.width() < one.sizeHint().width()]
    assert app.window.width() == 1366


@pytest.mark.parametrize(("library", "badge"), [(False, "★ Growth ×2"), (True, "★ Growth ×1")])
def test_the_skill_table_counts_marks_and_a_player_sees_no_hidden_one(table, library, badge):
    held = (Mark("listen", "fumble"), Mark("listen", "critical", hidden=True))
    app = table(investigator(growth=Growth(marks=held)), rules="tiantang", library=library)
    cell, _ = place(section(app, "skills").view, "listen", "reason")
    assert [chip.text for chip in cell.chips] == [badge]


def test_a_skills_own_menu_adds_and_strikes_marks(table):
    app = table(investigator(), rules="tiantang")
    view = section(app, "skills").view
    for item in ("add_mark.fumble", "add_mark.critical", "strike_mark"):
        row_menu(app, view, "listen", item)
    assert app.character("Aoi").growth.marks == (Mark("listen", "fumble"),)


def test_the_party_tab_rolls_for_the_cast(table):
    app = table(investigator(), investigator(name="Ren"))
    app.menu("scenario")
    press("Space", app.find(f"cast.{app.character('Ren').id}"))
    app.click("begin")
    app.tab("party")
    app.load_dice(50)
    fill(app.find("party_san"), "1/1D6")
    assert (app.character("Aoi").san, app.character("Ren").san) == (59, None)


def test_the_ending_offers_to_take_in_one_who_played_outside_the_cast(table):
    app = table(investigator())
    begin(app, "The Manor")
    roster.add(app.campaign, [investigator(name="Ren", growth=Growth(marks=(Mark("listen", "success"),)))])
    app.click("end")
    app.click("join", card(app, "Ren"))
    go(app, 90, 4)
    assert "Listen 25 → 29 (+4)" in words(card(app, "Ren"))
