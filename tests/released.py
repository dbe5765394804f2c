"""The files that releases have left."""

import gzip
import sqlite3
from contextlib import closing

from tests.support import FIXTURES

RELEASED = FIXTURES / "released"
RELEASED_CAMPAIGNS = sorted(RELEASED.glob("campaign-*"))


def unpacked(kept, path):
    """A campaign is kept as a dump, or as the file itself, compressed."""
    if kept.suffix == ".gz":
        path.write_bytes(gzip.decompress(kept.read_bytes()))
    else:
        with closing(sqlite3.connect(path)) as database:
            database.executescript(kept.read_text(encoding="utf-8"))
    return path
