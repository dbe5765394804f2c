"""A start on a campaign leaves alone what it does not need yet."""

import os
import subprocess
import sys
from importlib.util import find_spec

from tests.campaign.support import seat

HEAVY = (
    "charset_normalizer",
    "html",
    "icepool",
    "multiprocessing",
    "playhouse",
    "tomli_w",
    "tomllib",
    "PySide6.QtPrintSupport",
    "takuban.campaign.backups",
    "takuban.campaign.statistics",
    "takuban.exchange",
    "takuban.render.handout",
    "takuban.rules.coc6.combat.aiming",
    "takuban.rules.pool",
    "takuban.ui.fight.panel",
    "takuban.ui.house_rules.editor",
    "takuban.ui.map.canvas",
    "takuban.ui.notes",
    "takuban.ui.party.tab",
    "takuban.ui.scenario.tab",
    "takuban.ui.screen.window",
    "takuban.ui.sheet.audit_list",
    "takuban.ui.sheet.coc6.possessions",
    "takuban.ui.sheet.creation.occupation",
    "takuban.ui.widgets.picking",
)
START = """
import gc, linecache, sys
from PySide6.QtWidgets import QApplication
from takuban.cli import main

def list_modules(application):
    application.processEvents()
    assert gc.isenabled()
    assert not any(name.endswith("workspace.py") for name in linecache.cache), "PySide's import hook is on"
    assert sys.modules["hashlib"].sha256(b"").hexdigest().startswith("e3b0c442")
    print(*(name for name, module in sys.modules.items() if module))

QApplication.exec = list_modules
main()
"""


def test_a_start_imports_nothing_heavy(new_campaign, tmp_path):
    campaign = new_campaign("tiantang")
    seat(campaign)
    campaign.close()
    command = [sys.executable, "-c", START, "--lang", "ja", "--data-dir", tmp_path, campaign.file.path]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    loaded = subprocess.check_output(command, env=environment, text=True).split()
    assert "takuban.ui.sheet.coc6.skills" in loaded
    assert [name for name in HEAVY if name in loaded] == []
    assert ("_hashlib" in loaded) == (find_spec("_md5") is None)
