from pathlib import Path

from PySide6.QtWidgets import QPushButton

from tests.support import investigator


def test_copies_of_one_campaign_are_told_apart_in_the_recent_list(table, tmp_path):
    app = table(investigator())
    paths = [tmp_path / one for one in ("home/game.takuban", "stick/game.takuban", "stick/spare.takuban")]
    for path in paths:
        path.parent.mkdir(exist_ok=True)
        app.campaign.file.copy_to(path)
        app.window.opener.open_paths([path])
    app.menu("close")
    shown = [one.accessibleName() for one in app.window.findChildren(QPushButton, "recent")]
    assert shown[:3] == [
        f"Test · {Path(one)}" for one in ("spare.takuban", "stick/game.takuban", "home/game.takuban")
    ]
