"""Files as Windows treats them: held by other programs, and in shared folders."""

import errno
import time
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from takuban.common.files import write_whole
from takuban.common.messages import Refusal
from takuban.store.copies import copy_file, is_sound, uri_of
from takuban.store.file import CampaignFile


@pytest.fixture
def hold(monkeypatch):
    """Makes so many moves of a file fail, as they do while another program has it open."""
    move = Path.replace

    def start(times):
        refusals = iter(range(times))

        def held(path, target):
            if next(refusals, None) is None:
                return move(path, target)
            error = PermissionError(errno.EACCES, "in use")
            error.winerror = 32
            raise error

        monkeypatch.setattr(Path, "replace", held)
        monkeypatch.setattr(time, "sleep", lambda _: None)

    return start


def test_a_scanner_that_holds_a_new_file_for_a_moment_is_waited_out(new_campaign, hold, tmp_path):
    hold(3)
    campaign = new_campaign()
    hold(3)
    copy_file(campaign.file.path, tmp_path / "copy.takuban")
    assert is_sound(tmp_path / "copy.takuban")
    hold(3)
    write_whole(tmp_path / "sheet.txt", b"sheet")
    assert (tmp_path / "sheet.txt").read_bytes() == b"sheet"


def test_a_copy_over_a_file_that_stays_held_names_the_cause(new_campaign, hold, tmp_path):
    campaign, target = new_campaign(), tmp_path / "copy.takuban"
    target.write_bytes(b"earlier")
    hold(100)
    with pytest.raises(Refusal, match="another program has it open"):
        copy_file(campaign.file.path, target)
    assert [path.read_bytes() for path in tmp_path.glob("copy.*")] == [b"earlier"]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\games\a.takuban"), "file:////nas/games/a.takuban"),
        (PureWindowsPath(r"C:\卓 #1\a.takuban"), "file:///C:/%E5%8D%93%20%231/a.takuban"),
        (PurePosixPath("/games/100%?.takuban"), "file:///games/100%25%3F.takuban"),
    ],
)
def test_sqlite_is_given_no_host(path, uri):
    assert uri_of(path) == uri


@pytest.mark.skipif(not Path("/proc/self/fd").is_dir(), reason="needs the list of open files")
def test_an_error_that_is_still_on_show_does_not_keep_its_file_open(tmp_path):
    with pytest.raises(Refusal) as kept:
        CampaignFile.create(tmp_path / "a.takuban", [(None, "no kind", b"")])
    assert kept.value.__cause__
    assert not [one for one in Path("/proc/self/fd").iterdir() if one.resolve().is_relative_to(tmp_path)]
