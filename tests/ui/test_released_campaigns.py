"""A campaign from a release is shown, and can be played on from where it stopped."""

import pytest

from takuban.rules.coc6.derived import current_san
from takuban.rules.records import Character
from tests.released import RELEASED, RELEASED_CAMPAIGNS, unpacked
from tests.ui.driver import press


@pytest.mark.parametrize("kept", RELEASED_CAMPAIGNS, ids=lambda path: path.name)
def test_every_tab_shows_and_the_whole_history_is_undone_and_redone(launch, kept, tmp_path):
    app = launch(unpacked(kept, tmp_path / "old.takuban"), language="ja")
    path, tabs = app.campaign.file.path, app.window.workspace.tabs
    assert all(app.tab(key).isVisible() for key in tabs.keys)
    assert (app.notice, all(app.cards())) == (None, True)
    app.window.show_campaign(None)
    campaign = app.window.folder.open(path)
    before, steps = dict(campaign.records(Character)), 0
    while campaign.undo():
        steps += 1
    for _ in range(steps):
        campaign.redo()
    after = dict(campaign.records(Character))
    campaign.close()
    assert (steps > 0, after) == (True, before)


def test_an_action_that_waited_for_real_dice_is_finished(launch, tmp_path):
    app = launch(unpacked(RELEASED / "campaign-1-pending.takuban.gz", tmp_path / "old.takuban"))
    before = current_san(app.desk.rules, app.desk.character)
    app.tray.prompt.take_focus()
    # Three have fumbled a SAN check of 1/1D6, and their Idea rolls are due.
    app.answer(90, 90, 90)
    assert current_san(app.desk.rules, app.desk.character) == before - 6
    press("Ctrl+Z")
    assert current_san(app.desk.rules, app.desk.character) == before
