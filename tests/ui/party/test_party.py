import pytest
from PySide6.QtWidgets import QLabel, QToolButton, QWidget

from takuban.render.words import say
from takuban.rules.clock import clock_of
from takuban.rules.coc6.creature import Creature
from takuban.rules.pool.sheet import Reincarnator
from tests.support import investigator
from tests.ui.driver import click, fill, press, type_text
from tests.ui.party.board import Board


@pytest.fixture
def party(table):
    def start(rules="tiantang", **options):
        app = table(
            investigator({"spot_hidden": 70}),
            investigator(
                {"psychoanalysis": 60, "first_aid": 50, "spot_hidden": 70, "art:3D": 40}, name="Ren"
            ),
            investigator(name="Butler", role="npc"),
            rules=rules,
            **options,
        )
        return app, Board(app)

    return start


def test_a_party_san_check_is_a_click_the_loss_and_enter_and_undoes_in_one_step(party):
    app, board = party()
    before = app.character("Aoi"), app.character("Ren")
    app.load_dice(70, 6, 30, 3, 7, 20)
    board.order("party_san", "1/1D10")
    assert [board.text(name, key) for name in ("Aoi", "Ren") for key in ("san", "distance")] == [
        "54",
        "6",
        "59",
        "11",
    ]
    assert "105 min or 7 rounds" in board.text("Aoi", "conditions")
    press("Ctrl+Z")
    assert (app.character("Aoi"), app.character("Ren")) == before


def test_with_real_dice_the_party_is_asked_together(party):
    app, board = party()
    app.desk.switch(real_dice=True)
    board.order("party_san", "1/1D4")
    assert len(app.tray.prompt.lines) == 2
    app.answer(70, 20)
    app.answer(3)
    assert (app.character("Aoi").san, app.character("Ren").san) == (57, 59)


def test_real_dice_settle_temporary_insanity_before_indefinite(party):
    app, _ = party()
    app.choose("Aoi")
    app.desk.switch(real_dice=True)
    app.roll("sc 1/20")
    asked = []
    while pending := app.desk.rolling.pending:
        asked.append([say(throw.purpose) for throw in pending.due.throws])
        app.answer(*[99 if len(asked) == 1 else 2] * len(pending.due.throws))
    assert [[words.split()[0] for words in prompt] for prompt in asked] == [
        ["SAN"],
        ["Idea"],
        ["Temporary"] * 2,
        ["Indefinite"] * 2,
    ]


def test_the_arrow_in_the_line_does_what_enter_does(party):
    app, _ = party()
    app.load_dice(50, 70)
    app.click("party_san")
    type_text("2/2")
    click(app.find("party_san").findChild(QToolButton))
    assert (app.character("Aoi").san, app.character("Ren").san) == (58, 58)


def test_a_faulty_loss_stays_to_be_mended(party):
    app, board = party()
    board.order("party_san", "1D6")
    assert "as in 1/1D6" in app.notice
    assert app.find("party_san").text() == "1D6"


def test_one_click_rolls_for_those_ticked_openly_or_in_secret(party):
    app, board = party()

    def rolled(count):
        return [(one.entry.actor_name, one.entry.secret) for one in reversed(app.campaign.log.newest(count))]

    app.load_dice(30, 80, 50, 50)
    board.roll_all("spot_hidden")
    assert rolled(9) == [("Aoi", False), ("Ren", False)]
    assert [board.model.result(board.index(name, "spot_hidden")).word for name in ("Aoi", "Ren")] == [
        "Success",
        "Failure",
    ]
    board.tick("Aoi")
    board.roll_all("listen", secret=True)
    board.roll("Aoi", "luck")
    assert rolled(9)[2:] == [("Ren", True), ("Aoi", False)]
    board.tick("Ren")
    board.roll_all("listen")
    assert "Nobody is ticked" in app.notice


@pytest.mark.parametrize(
    ("key", "typed", "faces", "shown"),
    [
        ("hp", "9", [], "9"),
        ("hp", "-1d6", [6, 10], "6"),
        ("mp", "－３", [], "9"),
        ("san", "+1D3", [2], "62"),
        ("distance", "3", [], "3"),
        ("listen", "55", [], "55"),
        ("luck", "35", [], "35"),
    ],
)
def test_a_number_is_edited_in_place_logged_and_undone(party, key, typed, faces, shown):
    app, board = party()
    before = board.text("Aoi", key)
    app.load_dice(*faces)
    board.edit("Aoi", key, typed)
    assert (board.text("Aoi", key), len(app.cards())) == (shown, 1)
    press("Ctrl+Z")
    assert board.text("Aoi", key) == before


def test_what_is_typed_into_a_cell_is_saved_before_the_next_action_and_nonsense_is_refused(party):
    app, board = party()
    board.edit("Aoi", "hp", "lots")
    assert "HP takes a whole number" in app.notice
    board.click("Aoi", "hp")
    type_text("7")
    app.click("clock_minutes")
    assert app.character("Aoi").hp == 7


def test_a_pinned_skill_is_rolled_by_those_who_have_it_and_survives_a_restart(party, launch):
    app, board = party()
    board.from_button(app.find("party_pins"), "Luck")
    board.from_button(app.find("party_pins"), "Knowledge", "Art (3D)")
    app.load_dice(30)
    board.roll_all("art:3D")
    assert (app.latest().entry.actor_name, app.latest().entry.rolls[0].target) == ("Ren", 40)
    path = app.campaign.file.path
    app.quit()
    assert Board(launch(path)).keys()[-4:-2] == ["idea", "art:3D"]


def test_insanity_is_slapped_lifted_retimed_and_treated_from_the_tab(party):
    app, board = party()
    app.load_dice(3, 7, 2, 4, 30, 40, 2, 97, 5)
    board.from_row_menu("Aoi", "Roll a temporary insanity")
    fill(app.find("left", within=board.condition("Aoi", "insanity")), "2")
    assert "30 min or 2 rounds" in board.text("Aoi", "conditions")
    app.click("slap")
    board.from_row_menu("Aoi", "Roll an indefinite insanity")
    board.from_button(app.find("psychoanalysis"), "Ren · Psychoanalysis 60")
    assert board.text("Aoi", "conditions").startswith("Relief")
    app.click("clock_days")
    assert "The relief is over" in app.cards()[-1]
    board.from_row_menu("Aoi", "Months of treatment")
    assert (board.text("Aoi", "san"), board.text("Aoi", "conditions")[:12]) == ("57", "After-effect")
    board.from_button(app.find("party_more"), "Count SAN losses afresh")
    assert board.text("Aoi", "distance") == "12"


def test_damage_first_aid_with_a_kit_and_interference(party):
    app, board = party("action-points")
    app.load_dice(5, 1, 50, 3, 60, 80)
    board.order("party_damage", "1D6")
    healing = app.find("heal", within=board.condition("Aoi", "wounds"))
    board.from_button(healing, "With a kit: heal 1D3+1", "Ren · First Aid 50")
    assert (app.character("Aoi").hp, app.character("Ren").hp) == (11, 11)
    board.from_row_menu("Aoi", "Helped by", "Ren", "Ren · Spot Hidden 70")
    board.roll("Aoi", "spot_hidden")
    assert app.latest().entry.rolls[0].target == 85


@pytest.mark.parametrize("real_dice", [False, True])
def test_a_psychology_question_waits_for_its_answer(party, real_dice):
    app, board = party("action-points")
    app.click("real_dice") if real_dice else app.load_dice(3)
    board.order("question", "Is <b>he</b> lying?")
    if real_dice:
        app.answer(3)
    assert app.latest().entry.secret
    type_text("Yes.")
    press("Return")
    assert app.cards()[-1] == "The KP answers Aoi: Yes."
    assert not [one for one in app.window.findChildren(QWidget, "answer") if one.isVisible()]


def test_the_answer_line_is_scrolled_into_view_in_a_large_party(table, qtbot):
    app = table(*(investigator(name=f"P{number}") for number in range(8)))
    Board(app).order("question", "Is he lying?")
    answer = app.find("answer")
    qtbot.waitUntil(lambda: answer.visibleRegion().boundingRect() == answer.rect(), timeout=2000)


def test_an_npc_gets_a_condition_but_stays_out_of_party_rolls(party):
    app, board = party()
    app.click("party_npcs")
    board.click("Butler", "conditions")
    type_text("Asleep")
    press("Return")
    assert [board.text(name, "conditions") for name in ("Aoi", "Butler")] == ["", "Asleep"]
    assert board.text(None, "name") == "2 ticked"
    app.click("end")
    assert board.text("Butler", "conditions") == ""


def test_the_other_game_has_its_gauges_conditions_and_the_clock(table):
    app = table(Reincarnator(name="Zheng"), rules="infinite-horror")
    board = Board(app)
    assert not {"san", "distance", "listen"} & {*board.keys()}
    assert not app.window.findChildren(QWidget, "party_san")
    fill(app.find("condition"), "Stunned", then=None)
    fill(app.find("length"), "10")
    assert board.text("Zheng", "conditions") == "Stunned (10 min left)"
    app.click("clock_minutes")
    assert app.cards()[-1] == "Zheng: Stunned has ended"


def test_the_clock_is_moved_by_any_length_and_set(party):
    app, _ = party()
    app.menu("move_clock")
    fill(app.find("length", within=app.dialog()), "４５")
    assert app.find("clock").text() == "Day 1, 09:45"
    app.menu("set_clock")
    fill(app.find("time"), "25:00")
    assert "not a time of day" in app.dialog().error.text()
    fill(app.find("day"), "3", then=None)
    fill(app.find("time"), "２１：３０")
    assert say(clock_of(app.campaign).fact()) == "Day 3, 21:30"


def test_the_sheet_says_where_indefinite_insanity_lies(table):
    app = table(investigator())
    assert "SAN · indefinite at 48" in [one.text() for one in app.tab("sheet").findChildren(QLabel)]


def test_the_table_shows_what_each_has_just_lost_until_it_is_undone(party):
    app, board = party()

    def moves():
        return [board.model.move(board.index(name, key)) for name in ("Aoi", "Ren") for key in ("hp", "san")]

    app.load_dice(70, 4, 20)
    board.order("party_san", "1/1D4")
    assert moves() == [0, -4, 0, -1]
    board.edit("Ren", "hp", "-2")
    assert moves() == [0, 0, -2, 0]
    press("Ctrl+Z")
    assert moves() == [0, 0, 0, 0]


def test_a_monster_has_no_san_to_show_or_to_lose(table):
    app = table(investigator(), investigator(name="Ghoul", role="npc", creature=Creature(human=False)))
    app.desk.keep("party.npcs", True)
    board = Board(app)
    board.tick("Ghoul")
    board.order("party_san", "1/1")
    assert [board.text("Ghoul", key) for key in ("hp", "san", "distance")] == ["12", "", ""]
    assert (app.character("Aoi").san, app.character("Ghoul").san) == (59, None)


def test_after_the_last_answer_the_keyboard_is_ready_for_the_next_question(party):
    app, board = party()
    board.order("question", "Is he lying?")
    type_text("Yes")
    press("Return")
    assert app.find("question").hasFocus()


def test_a_correction_is_not_shown_as_the_loss(party):
    app, board = party()
    board.tick("Ren")
    app.desk.switch(real_dice=True)
    board.order("party_san", "1/1D4")
    app.answer(70)
    app.answer(2)
    app.click_card()
    app.click_card("amend")
    fill(app.tray.prompt.lines[1], "3")
    assert (board.text("Aoi", "san"), board.model.move(board.index("Aoi", "san"))) == ("57", 0)
