"""No file holds every field, so each release also leaves the shape of all that it could store."""

import json
from typing import Annotated, Literal

import pytest
from msgspec import Meta, defstruct

from tests.released import RELEASED
from tests.stored_shapes import breaks, shapes_of, stored_types


@pytest.mark.parametrize("path", sorted(RELEASED.glob("shapes-*.json")), ids=lambda path: path.stem)
def test_whatever_a_release_could_store_is_still_read_as_it_was(path):
    assert [*breaks(json.loads(path.read_bytes()), shapes_of(stored_types()))] == []


def holding(*fields, name="Inner"):
    """Deep inside a record, as most fields are."""
    inner = defstruct(name, fields, kw_only=True)
    return shapes_of({"record": defstruct("Outer", [("all", dict[str, tuple[inner | None, ...]])])})


@pytest.mark.parametrize(
    ("then", "now", "found"),
    [
        ([("hp", int, 0)], [("hp", int | None, 0), ("mp", int, 0)], None),
        ([("hp", Annotated[int, Meta(le=9)])], [("hp", Annotated[int, Meta(le=99)], 0)], None),
        ([("kind", Literal["a"])], [("kind", Literal["a", "b"])], None),
        ([("hp", int, 0)], [("health", int, 0)], "hp: it is gone"),
        ([("hp", int, 0)], [("hp", int, 1)], "hp: its default has changed"),
        ([("hp", int | None, None)], [("hp", int | None, 1)], "hp: its default has changed"),
        ([("hp", int)], [("hp", str)], "hp: its type has changed"),
        ([("hp", int | None)], [("hp", int)], "hp: its type has changed"),
        ([("hp", int)], [("hp", int), ("mp", int)], "mp: it is required now"),
        ([("hp", int)], [("hp", Annotated[int, Meta(ge=0)])], "hp: it takes fewer values"),
        ([("kind", Literal["a", "b"])], [("kind", Literal["a"])], "kind: it takes fewer values"),
    ],
)
def test_a_break_is_told_from_an_addition(then, now, found):
    told = [*breaks(holding(*then), holding(*now, name="Renamed"))]
    assert [one.rpartition(".")[2] for one in told] == ([found] if found else [])
