"""The undo history's rows."""

from peewee import SqliteDatabase

from takuban.store.tables import StepRow

KEPT_STEPS = 500


class HistoryRows:
    def __init__(self, database: SqliteDatabase) -> None:
        self._database = database

    def push(self, body: bytes) -> None:
        """Add a step. What could have been redone is forgotten, and so is the oldest."""
        StepRow.delete().where(StepRow.undone).execute(self._database)
        # SQLite numbers a row one past the highest, so the ids have no gaps.
        newest = StepRow.insert(body=body).execute(self._database)
        if newest > KEPT_STEPS:
            StepRow.delete().where(StepRow.id <= newest - KEPT_STEPS).execute(self._database)

    def next_step(self, *, undone: bool) -> tuple[int, bytes] | None:
        """The step that Undo would take back or, with `undone`, that Redo would bring back."""
        order = StepRow.id.asc() if undone else StepRow.id.desc()
        query = (
            StepRow.select(StepRow.id, StepRow.body).where(StepRow.undone == undone).order_by(order).limit(1)
        )
        return next(iter(self._database.execute(query).fetchall()), None)

    def rewrite(self, step_id: int, body: bytes) -> None:
        StepRow.update(body=body).where(StepRow.id == step_id).execute(self._database)

    def mark(self, step_id: int, *, undone: bool) -> None:
        StepRow.update(undone=undone).where(StepRow.id == step_id).execute(self._database)
