"""A folder that the system really refuses to write in."""

import os
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from takuban.campaign.campaign import Campaign
from takuban.common.messages import Refusal
from takuban.rules.ruleset_files import built_in
from takuban.store.file import refuse_if_open_elsewhere
from tests.campaign.support import seat, sheet

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="A folder's mode means nothing on Windows.")

NOBODY = 65534


@pytest.fixture
def folder():
    # Only its owner can enter pytest's own folder.
    with TemporaryDirectory() as name:
        yield Path(name)


@contextmanager
def read_only(folder):
    """Root may write anywhere, so root acts as an ordinary user meanwhile."""
    user = os.geteuid()
    folder.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        with pytest.raises(PermissionError):
            (folder / "proof").touch()
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o700)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("mode", [0o666, 0o444], ids=["writable file", "read-only file"])
@pytest.mark.parametrize("opening", [refuse_if_open_elsewhere, Campaign.open])
def test_a_campaign_there_is_refused_and_left_as_it_was(folder, opening, mode):
    path = folder / "table.takuban"
    with closing(Campaign.create(path, built_in("coc6"))) as campaign:
        who = seat(campaign)
    path.chmod(mode)
    before = files_in(folder)
    with read_only(folder), pytest.raises(Refusal, match="Move it to a folder that you can write to"):
        opening(path)
    assert files_in(folder) == before
    path.chmod(0o666)
    with closing(Campaign.open(path)) as again:
        assert sheet(again, who).name == "Aoi"


def test_no_campaign_is_begun_there(folder):
    rules = built_in("coc6")
    with read_only(folder), pytest.raises(Refusal, match="cannot be written"):
        Campaign.create(folder / "table.takuban", rules)
    assert files_in(folder) == {}
