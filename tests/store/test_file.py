import os
import shutil
import sys
from contextlib import closing

import pytest

from takuban.campaign.campaign import Campaign
from takuban.common.messages import Refusal
from takuban.rules.records import Character
from takuban.rules.ruleset_files import built_in
from takuban.store import copies, migrations
from takuban.store.file import CampaignFile, is_campaign_file
from tests.campaign.support import in_memory, rename, restarted, seat, sql


@pytest.fixture
def path(new_campaign):
    """A closed campaign with a character, a log entry and two steps."""
    campaign = new_campaign()
    rename(campaign, seat(campaign), "葵")
    campaign.close()
    return campaign.file.path


def folder_of(path):
    return {file.name: file.read_bytes() for file in path.parent.iterdir()}


def test_a_campaign_is_one_file_that_knows_its_title_and_rules(tmp_path):
    path = tmp_path / "新しい folder" / "毒入りスープ #%41.takuban"
    Campaign.create(path, built_in("infinite-horror"), "毒入りスープ").close()
    assert list(folder_of(path)) == [path.name]
    assert is_campaign_file(path)
    with closing(Campaign.open(path)) as campaign:
        assert campaign.info.title == "毒入りスープ"
        assert campaign.rules.stored == built_in("infinite-horror").stored
        assert campaign.undo_step() is None


def test_every_commit_reaches_the_disk(new_campaign):
    database = new_campaign().file._database
    assert [database.pragma(name) for name in ("journal_mode", "synchronous")] == ["wal", 2]


def test_creating_never_overwrites(path):
    before = folder_of(path)
    with pytest.raises(Refusal, match="already exists"):
        Campaign.create(path, built_in("coc6"))
    assert folder_of(path) == before


def test_a_failed_creation_leaves_nothing(tmp_path):
    with pytest.raises(Refusal):
        CampaignFile.create(tmp_path / "a.takuban", [(None, "no kind", b"")])
    assert list(tmp_path.iterdir()) == []


def test_a_new_campaign_inherits_nothing_from_a_crashed_one_of_the_same_name(new_campaign, tmp_path):
    crashed = new_campaign()
    seat(crashed)
    shutil.copy(f"{crashed.file.path}-wal", tmp_path / "again.takuban-wal")
    with closing(Campaign.create(tmp_path / "again.takuban", built_in("coc6"), "Again")) as campaign:
        assert (campaign.info.title, campaign.records(Character)) == ("Again", {})


@pytest.mark.parametrize("content", [b"", "探索者".encode("cp932"), b"SQLite format 3\0", b"PK\3\4" * 99])
def test_a_foreign_file_is_refused_untouched(tmp_path, content):
    path = tmp_path / "a.takuban"
    path.write_bytes(content)
    with pytest.raises(Refusal, match=r"a\.takuban is not a Takuban campaign\. Choose another file"):
        Campaign.open(path)
    assert folder_of(path) == {path.name: content}


def test_another_program_s_database_is_refused_untouched(tmp_path):
    path = tmp_path / "a.takuban"
    sql(path, "CREATE TABLE record (kind, key, body)")
    before = folder_of(path)
    with pytest.raises(Refusal, match="not a Takuban campaign"):
        Campaign.open(path)
    assert folder_of(path) == before


def test_a_missing_file_is_not_made(tmp_path):
    with pytest.raises(Refusal, match="is not there"):
        Campaign.open(tmp_path / "gone.takuban")
    assert list(tmp_path.iterdir()) == []


def cut_short(path):
    os.truncate(path, 5000)


def overwritten(path):
    content = path.read_bytes()
    path.write_bytes(content[:4096] + b"\xff" * (len(content) - 4096))


@pytest.mark.parametrize(
    ("harm", "reason"),
    [
        (f"PRAGMA user_version = {migrations.FORMAT + 1}", "newer Takuban"),
        ("PRAGMA user_version = 0", "damaged"),
        (cut_short, "damaged"),
        (overwritten, "damaged"),
        ("DROP TABLE history", "damaged"),
        ("DELETE FROM record WHERE kind = 'rules'", "damaged"),
        ("DELETE FROM record WHERE kind = 'info'", "damaged"),
        ("UPDATE record SET body = CAST('{\"name\": 5}' AS BLOB) WHERE kind = 'character'", "damaged"),
        (
            "UPDATE record SET body = CAST(replace(body, '葵', x'ff') AS BLOB) WHERE kind = 'character'",
            "damaged",
        ),
    ],
)
def test_a_damaged_or_newer_file_is_refused_untouched(path, harm, reason):
    harm(path) if callable(harm) else sql(path, harm)
    before = folder_of(path)
    with pytest.raises(Refusal, match=reason):
        Campaign.open(path)
    assert folder_of(path) == before


@pytest.mark.parametrize(
    ("table", "read"), [("log", lambda campaign: campaign.log.newest(5)), ("history", Campaign.undo)]
)
def test_damage_that_is_met_later_is_named_too(path, table, read):
    sql(path, f"UPDATE {table} SET body = x'c1'")
    with closing(Campaign.open(path)) as campaign, pytest.raises(Refusal, match="damaged"):
        read(campaign)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_file_whose_name_is_not_utf8_opens(path):
    renamed = path.rename(path.with_name(os.fsdecode("卓.takuban".encode("cp932"))))
    with closing(Campaign.open(renamed)) as campaign:
        assert campaign.info.title == "Test"


@pytest.mark.parametrize("by_hand", [True, False])
def test_a_copy_of_an_open_campaign_is_whole(new_campaign, tmp_path, by_hand):
    campaign, copy = new_campaign(), tmp_path / "copy.takuban"
    rename(campaign, seat(campaign), "葵")
    if by_hand:
        campaign.file.settle()
        shutil.copy(campaign.file.path, copy)
    else:
        campaign.file.copy_to(copy)
    with closing(Campaign.open(copy)) as copied:
        assert in_memory(copied) == in_memory(campaign)


def test_a_picture_is_kept_once_under_its_hash(new_campaign):
    campaign = new_campaign()
    digest = campaign.file.add_picture(b"\x89PNG\0")
    assert campaign.file.add_picture(b"\x89PNG\0") == digest
    with restarted(campaign) as again:
        assert (again.file.picture(digest), again.file.picture("unknown")) == (b"\x89PNG\0", None)
    assert sql(campaign.file.path, "SELECT count(*) FROM picture") == [(1,)]


def test_a_copy_that_is_made_in_parts_is_of_one_moment(new_campaign, tmp_path, monkeypatch):
    monkeypatch.setattr(copies, "_PAGES_A_STEP", 1)
    campaign, names = new_campaign(), ["First", "Second"]
    character = seat(campaign)
    rename(campaign, character, "Then")

    def play_on(_done, _total):
        if names:
            rename(campaign, character, names.pop())

    copies.copy_file(campaign.file.path, tmp_path / "copy.takuban", play_on)
    with closing(Campaign.open(tmp_path / "copy.takuban")) as copy:
        assert [one.name for one in copy.records(Character).values()] == ["Then"]
