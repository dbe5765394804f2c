"""Writes that fail, and a process that dies: memory and file agree, and nothing that was shown is lost."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from msgspec.structs import replace

from takuban.campaign.campaign import Campaign
from takuban.common.facts import verbatim
from takuban.common.messages import Refusal
from tests.campaign.support import in_memory, oldest_first, rename, saved, seat, sheet, sql


@pytest.fixture
def table(new_campaign):
    campaign = new_campaign()
    return campaign, seat(campaign)


def assert_refused_without_a_trace(campaign, who, reason):
    before, step, notices = in_memory(campaign), campaign.undo_step(), []
    campaign.listeners.append(notices.append)

    def act():
        with campaign.edit(verbatim("two things")) as draft:
            draft.put(replace(sheet(campaign, who), name="Changed"))
            draft.note(verbatim("長" * 50_000))

    with pytest.raises(Refusal, match=reason):
        act()
    assert in_memory(campaign) == before == saved(campaign)
    assert (campaign.undo_step(), notices) == (step, [])


def assert_play_goes_on(campaign, who):
    rename(campaign, who, "Later")
    assert saved(campaign)[0][who].name == "Later"


def test_a_full_disk(table):
    campaign, who = table
    database = campaign.file._database
    database.pragma("max_page_count", database.pragma("page_count"))
    assert_refused_without_a_trace(campaign, who, "disk is full")
    database.pragma("max_page_count", 10**6)
    assert_play_goes_on(campaign, who)


def test_a_disk_that_fails_at_the_commit(table):
    resource = pytest.importorskip("resource")
    campaign, who = table
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    # Too little for the write-ahead log, which is written at the commit.
    resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, usual[1]))
    try:
        with pytest.raises(Refusal, match="disk I/O error"):
            rename(campaign, who, "長" * 50_000)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert sheet(campaign, who).name == "Aoi"
    assert in_memory(campaign) == saved(campaign)
    assert_play_goes_on(campaign, who)


def test_a_file_that_cannot_be_written(table):
    campaign, who = table
    campaign.file._database.pragma("query_only", 1)
    assert_refused_without_a_trace(campaign, who, "cannot be written")


def test_a_file_that_another_program_is_writing(table):
    campaign, who = table
    campaign.file._database.timeout = 0
    with closing(sqlite3.connect(campaign.file.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert_refused_without_a_trace(campaign, who, "in use by another program")
    assert_play_goes_on(campaign, who)


def test_a_failed_undo_can_be_tried_again(table):
    campaign, who = table
    rename(campaign, who, "Ren")
    before = in_memory(campaign)
    sql(
        campaign.file.path,
        "CREATE TRIGGER fail BEFORE UPDATE ON history BEGIN SELECT RAISE(ABORT, 'no'); END",
    )
    with pytest.raises(Refusal):
        campaign.undo()
    assert in_memory(campaign) == before == saved(campaign)
    sql(campaign.file.path, "DROP TRIGGER fail")
    campaign.undo()
    assert sheet(campaign, who).name == "Aoi"


PLAYER = """
import itertools, pathlib, sys
from takuban.campaign.campaign import Campaign
from tests.campaign.support import rename

campaign = Campaign.open(pathlib.Path(sys.argv[1]))
if sys.argv[3] == "in mid-action":
    def push(body, push=campaign.file.history.push):
        if number == 20:
            print("stuck", flush=True)
            sys.stdin.read()
        push(body)
    campaign.file.history.push = push
for number in itertools.count(1):
    rename(campaign, sys.argv[2], str(number))
    print(number, flush=True)
"""


@pytest.mark.parametrize("moment", ["in mid-action", "at any time"])
def test_a_killed_process_loses_no_finished_action_and_leaves_no_half(table, moment):
    campaign, who = table
    campaign.close()
    command = [sys.executable, "-c", PLAYER, campaign.file.path, who, moment]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as player:
        shown = [player.stdout.readline() for _ in range(20)]
        player.kill()
        shown += player.stdout.readlines()
    finished = sum(line.strip().isdigit() for line in shown)
    with closing(Campaign.open(campaign.file.path)) as again:
        number = int(sheet(again, who).name)
        assert number == 19 if moment == "in mid-action" else number in (finished, finished + 1)
        assert len(oldest_first(again)) == number
        again.undo()
        assert sheet(again, who).name == str(number - 1)
    assert sql(campaign.file.path, "PRAGMA integrity_check") == [("ok",)]
