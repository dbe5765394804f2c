"""The ladder from each released format to the next."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from peewee import SqliteDatabase

from takuban.store.tables import LocalRow, StepRow

if TYPE_CHECKING:
    from playhouse.migrate import SqliteMigrator

Migration = Callable[["SqliteMigrator"], None]

# The first leads from format 1 to format 2. A new kind of record or a new field needs a rung too, if only
# an empty one, so that an older Takuban refuses the file instead of dropping what it does not know.
LADDER: tuple[Migration, ...] = ()
FORMAT = 1 + len(LADDER)


def climb(database: SqliteDatabase, rungs: Sequence[Migration], version: int) -> None:
    """Run `rungs` in one transaction, and number the result `version`."""
    from playhouse.migrate import SqliteMigrator

    migrator = SqliteMigrator(database)
    # Outside this context, rebuilding a table deletes the rows that refer to it.
    with migrator.migration_context(), database.atomic():
        for rung in rungs:
            rung(migrator)
        # Both hold records and procedures in the old format.
        StepRow.delete().execute(database)
        LocalRow.delete().where(LocalRow.key == "pending").execute(database)
        database.pragma("user_version", version)
