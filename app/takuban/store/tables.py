"""The tables. They are bound to no database, since several campaigns can be open at once."""

from peewee import AutoField, BlobField, BooleanField, CompositeKey, FloatField, Model, TextField


class RecordRow(Model):
    kind = TextField()
    key = TextField()
    body = BlobField()

    class Meta:
        table_name = "record"
        primary_key = CompositeKey("kind", "key")


class LogRow(Model):
    id = AutoField()
    time = FloatField()
    actor = TextField(null=True, index=True)
    struck = BooleanField(default=False)
    body = BlobField()
    # What a search looks in.
    words = TextField()

    class Meta:
        table_name = "log"


class StepRow(Model):
    id = AutoField()
    undone = BooleanField(default=False)
    body = BlobField()

    class Meta:
        table_name = "history"


class PictureRow(Model):
    hash = TextField(primary_key=True)
    data = BlobField()

    class Meta:
        table_name = "picture"


class LocalRow(Model):
    """What is kept but never undone, such as the view and the action that waits for dice."""

    key = TextField(primary_key=True)
    body = BlobField()

    class Meta:
        table_name = "local"


TABLES = (RecordRow, LogRow, StepRow, PictureRow, LocalRow)
