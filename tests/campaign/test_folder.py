import os
import sys
from contextlib import closing

import pytest

from takuban.campaign.campaign import Campaign
from takuban.campaign.folder import DataFolder, Preferences, safe_file_name
from takuban.rules.records import Character
from takuban.rules.ruleset_files import built_in
from tests.campaign.support import seat


@pytest.mark.parametrize(
    ("name", "safe"),
    [
        ("毒入りスープ", "毒入りスープ"),
        ("CON", "_CON"),
        ("nul.txt", "_nul.txt"),
        ("COM¹", "_COM¹"),
        ("Conan", "Conan"),
        ("a/b", "a_b"),
        ("..\\..\\up", "_.._up"),
        ('<who>: "me"?*|', "_who__ _me____"),
        ("two\nlines", "two_lines"),
        ("The end... ", "The end"),
        ("..", "takuban"),
        ("", "takuban"),
        ("half \ud83c", "half _"),
    ],
)
def test_safe_file_names(name, safe):
    assert safe_file_name(name) == safe


@pytest.mark.parametrize("title", ["CON", "a/b", "../up", "", "卓" * 300, "𠮷" * 300], ids=range(6))
def test_any_title_gets_a_file_of_its_own_in_the_folder(tmp_path, title):
    folder = DataFolder(tmp_path)
    for _ in range(2):
        with closing(folder.new_campaign(built_in("coc6"), title)) as campaign:
            assert (campaign.info.title, campaign.file.path.parent) == (title, folder.campaigns)
    assert len(list(folder.campaigns.iterdir())) == 2


def test_preferences_outlive_a_restart(tmp_path):
    folder = DataFolder(tmp_path / "not yet there")
    folder.preferences = Preferences(language="zh_TW", theme="dark", geometry=b"\0\xff")
    assert folder.save_preferences()
    assert DataFolder(folder.path).preferences == folder.preferences


@pytest.mark.parametrize(
    "content", [b"", b"[]", b'{"theme": "sepia"}', b'{"language": "\xff"}', b'{"language": "fr"}']
)
def test_unusable_preferences_are_the_defaults(tmp_path, content):
    (tmp_path / "preferences.json").write_bytes(content)
    assert DataFolder(tmp_path).preferences == Preferences()


def test_preferences_that_cannot_be_saved_stop_nothing(tmp_path):
    (tmp_path / "a file").touch()
    assert not DataFolder(tmp_path / "a file").save_preferences()


def test_recent_campaigns_are_newest_first_once_each_and_bounded(tmp_path):
    folder = DataFolder(tmp_path)
    for number in range(13):
        with closing(folder.new_campaign(built_in("coc6"), str(number))) as campaign:
            folder.note_opened(campaign)
    with closing(Campaign.open(folder.campaigns / "5.takuban")) as campaign:
        folder.note_opened(campaign)
    titles = [int(recent.title) for recent in DataFolder(tmp_path).preferences.recent]
    assert titles == [5, 12, 11, 10, 9, 8, 7, 6, 4, 3, 2, 1]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_path_that_json_cannot_hold_does_not_spoil_the_preferences(tmp_path):
    folder = DataFolder(tmp_path)
    path = tmp_path / os.fsdecode("卓.takuban".encode("cp932"))
    with closing(Campaign.create(path, built_in("coc6"))) as campaign:
        folder.note_opened(campaign)
    assert folder.save_preferences()


def test_a_player_has_one_library_for_each_ruleset(tmp_path):
    folder = DataFolder(tmp_path)
    with closing(folder.library(built_in("coc6"))) as library:
        who = seat(library)
    with (
        closing(folder.library(built_in("coc6"))) as same,
        closing(folder.library(built_in("shenmao"))) as other,
    ):
        assert same.info.library
        assert (list(same.records(Character)), list(other.records(Character))) == ([who], [])
