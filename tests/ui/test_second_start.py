import os
import subprocess
import sys

from takuban.rules.cast import roster_of
from takuban.ui.second_start import Door, hand_over

ENVIRONMENT = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "QT_QPA_PLATFORM": "offscreen"}
OTHER_TAKUBAN = """
import pathlib, sys
from takuban.campaign.campaign import Campaign
from takuban.store.file import is_campaign_file

campaign = Campaign.open(pathlib.Path(sys.argv[1]))
# As when its own file is dropped on the window, which must not cost it the lock.
print(is_campaign_file(campaign.file.path), flush=True)
sys.stdin.read()
"""


def test_a_campaign_that_another_takuban_has_open_is_refused_until_that_one_ends(launch, new_campaign):
    campaign = new_campaign()
    campaign.close()
    with subprocess.Popen(
        [sys.executable, "-c", OTHER_TAKUBAN, campaign.file.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=ENVIRONMENT,
    ) as other:
        assert other.stdout.readline().strip() == b"True"
        window = launch(campaign.file.path).window
        assert window.campaign is None
        assert "in use by another program" in window.toast.notice.text
        other.kill()
    window.opener.open_paths([campaign.file.path])
    assert window.campaign.info.title == "Test"


def test_a_second_start_hands_its_file_to_the_first_window_and_ends(table, qtbot, tmp_path):
    window = table().window
    Door(window)
    window.showMinimized()
    (tmp_path / "蓮.json").write_text(
        '{"kind": "character", "data": {"name": "Ren", "commands": "CCB<=60 【目星】"}}', encoding="utf-8"
    )
    command = [sys.executable, "-m", "takuban", "--data-dir", window.folder.path, "蓮.json"]
    subprocess.run(command, cwd=tmp_path, env=ENVIRONMENT, check=True, timeout=60)
    qtbot.waitUntil(lambda: [one.name for one in roster_of(window.campaign)] == ["Ren"])
    assert not window.isMinimized()


def test_the_window_answers_only_for_the_campaign_that_it_has_open(table, new_campaign):
    window, later = table().window, new_campaign()
    first = window.campaign.file.path
    Door(window)
    window.show_campaign(later)
    assert (hand_over(first, []), hand_over(later.file.path, [])) == (False, True)
    window.show_campaign(None)
    assert not hand_over(later.file.path, [])


def test_a_killed_window_leaves_nothing_in_the_way(launch, new_campaign, qtbot, tmp_path):
    campaign = new_campaign()
    campaign.close()
    path = campaign.file.path
    with subprocess.Popen(
        [sys.executable, "-m", "takuban", "--data-dir", tmp_path / "data", path], env=ENVIRONMENT
    ) as first:
        try:
            qtbot.waitUntil(lambda: hand_over(path, []), timeout=60_000)
        finally:
            first.kill()
    assert not hand_over(path, [])
    Door(launch(path).window)
    assert hand_over(path, [])
