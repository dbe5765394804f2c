import pytest

from tests.fights import hero


@pytest.mark.parametrize(("dex", "dodge", "chance"), [(11, 22, 44), (15, 30, 50), (15, 60, 60)])
def test_the_sheet_shows_and_rolls_the_focused_dodge(table, dex, dodge, chance):
    app = table(hero("Lin", dex, {"dodge": dodge}), rules="tiantang")
    app.tab("sheet")
    assert app.find("roll_focus").text() == f"Focused dodge {chance}"
    app.load_dice(chance)
    app.click("roll_focus")
    assert f" {chance} Focused dodge\n  {chance} → Success" in app.cards()[-1]


def test_rules_without_it_show_none(table):
    app = table(hero("Lin", 11), rules="coc6")
    shown = [
        chip.objectName()
        for chip in app.tab("sheet").findChildren(type(app.find("roll_dodge")))
        if chip.isVisible()
    ]
    assert "roll_dodge" in shown
    assert "roll_focus" not in shown
