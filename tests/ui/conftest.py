import pytest
from PySide6.QtCore import QAbstractItemModel
from shiboken6 import isValid

from takuban.campaign import roster
from takuban.campaign.campaign import Campaign
from takuban.campaign.folder import DataFolder
from takuban.rules.ruleset_files import built_in
from takuban.ui.window import MainWindow
from tests.ui.driver import App


@pytest.fixture
def launch(qtbot, qtmodeltester, tmp_path):
    """Starts the app as `takuban FILE...` would. Afterwards, each of its item models is put to the test."""
    started = []

    def start(*files, language="en", data_dir=None):
        window = MainWindow(DataFolder(data_dir or tmp_path / "data"), language, files)
        started.append(App(qtbot, window))
        return started[-1]

    yield start
    for app in started:
        if isValid(app.window) and app.window.campaign:
            for model in app.window.workspace.findChildren(QAbstractItemModel):
                if type(model).__module__.startswith("takuban"):
                    qtmodeltester.check(model)
        app.quit()


@pytest.fixture
def table(launch, tmp_path):
    """Starts the app on a new campaign that holds these characters, with the first one chosen."""
    made = []

    def start(*characters, rules="coc6", library=False, **options):
        made.append(tmp_path / f"table-{len(made)}.takuban")
        ruleset = built_in(rules) if isinstance(rules, str) else rules
        campaign = Campaign.create(made[-1], ruleset, "Test", library=library)
        roster.add(campaign, characters)
        campaign.close()
        return launch(made[-1], **options)

    return start
