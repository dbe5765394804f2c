from contextlib import closing

import pytest

from takuban.campaign.campaign import Campaign
from takuban.campaign.rolling import Rolling
from takuban.common.messages import Refusal
from takuban.rules.tray import TrayCommand
from takuban.store import migrations
from tests.campaign.support import in_memory, rename, seat, sql

TODAY = migrations.FORMAT


@pytest.fixture
def old(new_campaign):
    """A file of today's format with a table whose rows hang on the log's, and what it holds."""
    campaign = new_campaign()
    rename(campaign, seat(campaign), "葵")
    campaign.remember("tab", "map")
    rolling = Rolling(campaign)
    rolling.real_dice = True
    rolling.play(TrayCommand(text="1D6"))
    held = in_memory(campaign)
    campaign.close()
    sql(campaign.file.path, "CREATE TABLE mark (entry INTEGER REFERENCES log (id) ON DELETE CASCADE)")
    sql(campaign.file.path, "INSERT INTO mark SELECT id FROM log")
    return campaign.file.path, held


@pytest.fixture
def later_version(monkeypatch):
    def add(*rungs):
        monkeypatch.setattr(migrations, "LADDER", (*migrations.LADDER, *rungs))
        monkeypatch.setattr(migrations, "FORMAT", TODAY + len(rungs))

    return add


def rebuild_log(migrator):
    # SQLite cannot change a column's constraint in place: the table is copied, dropped and renamed.
    migrator.drop_not_null("log", "words").run()


def words_are_required(path):
    return sql(path, "SELECT \"notnull\" FROM pragma_table_info('log') WHERE name = 'words'") == [(1,)]


def backups_of(path):
    return list(path.parent.glob(f"{path.stem}.format*"))


def test_a_rebuilt_table_keeps_its_rows_and_those_that_refer_to_it(old, later_version):
    path, held = old
    later_version(rebuild_log)
    with closing(Campaign.open(path)) as campaign:
        assert in_memory(campaign) == held
        assert campaign.file._database.pragma("foreign_keys") == 1
    assert not words_are_required(path)
    assert sql(path, "SELECT count(*) FROM mark") == [(1,)]
    assert sql(path, "PRAGMA user_version") == [(TODAY + 1,)]


def test_history_and_pending_dice_go_but_the_view_stays(old, later_version):
    later_version(rebuild_log)
    with closing(Campaign.open(old[0])) as campaign:
        assert (campaign.undo_step(), Rolling(campaign).pending) == (None, None)
        assert campaign.remembered("tab", "") == "map"


def test_the_older_takuban_refuses_the_result_and_opens_the_backup(old, later_version, monkeypatch):
    path, held = old
    later_version(rebuild_log)
    Campaign.open(path).close()
    monkeypatch.undo()
    with pytest.raises(Refusal, match="newer Takuban"):
        Campaign.open(path)
    (backup,) = backups_of(path)
    assert words_are_required(backup)
    with closing(Campaign.open(backup)) as campaign:
        assert in_memory(campaign) == held
        assert campaign.undo_step() is not None


def test_only_the_rungs_above_the_file_are_climbed_in_order_and_once(old, later_version):
    path, climbed = old[0], []
    later_version(*(lambda _, rung=rung: climbed.append(rung) for rung in "abc"))
    sql(path, f"PRAGMA user_version = {TODAY + 1}")
    for _ in range(2):
        Campaign.open(path).close()
    assert (climbed, len(backups_of(path))) == (["b", "c"], 1)


@pytest.mark.parametrize(
    ("failing", "raised"),
    [
        (lambda migrator: migrator.database.execute_sql("DROP TABLE absent"), Refusal),
        (lambda _: {}["field"], KeyError),
    ],
)
def test_a_failed_climb_changes_nothing(old, later_version, failing, raised):
    path = old[0]
    before = path.read_bytes()
    later_version(rebuild_log, failing)
    with pytest.raises(raised):
        Campaign.open(path)
    assert path.read_bytes() == before
    assert not path.with_name(f"{path.name}-wal").exists()
