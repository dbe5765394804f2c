"""Short cuts for the tests of the campaign and its file."""

import sqlite3
from contextlib import closing

from msgspec.structs import replace

from takuban.campaign import roster
from takuban.campaign.campaign import Campaign
from takuban.common.facts import verbatim
from takuban.rules.records import Character
from tests.support import investigator


def seat(campaign, **fields):
    """Add an investigator, and return the id."""
    return roster.add(campaign, [investigator(**fields)])[0]


def sheet(campaign, who):
    return campaign.find(Character, who)


def rename(campaign, who, name):
    roster.update(campaign, replace(sheet(campaign, who), name=name), "name", verbatim(name))


def oldest_first(campaign):
    return campaign.log.newest(10_000)[::-1]


def saved(campaign):
    """The characters and the log as the next start would find them."""
    with closing(Campaign.open(campaign.file.path)) as again:
        return in_memory(again)


def in_memory(campaign):
    return dict(campaign.records(Character)), oldest_first(campaign)


def restarted(campaign):
    campaign.close()
    return closing(Campaign.open(campaign.file.path))


def sql(path, statement, *values):
    """Act on the file as another program would."""
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement, values).fetchall()
