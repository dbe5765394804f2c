"""Not working out twice what several parts of the window ask for after one change."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")
T = TypeVar("T")


def latest_kept(work: Callable[[A, B], T]) -> Callable[[A, B], T]:
    """For a pure function of two frozen values. They go by identity, since a sheet has no hash."""
    latest: tuple[A, B, T] | None = None

    @wraps(work)
    def remembering(first: A, second: B) -> T:
        nonlocal latest
        known = latest
        if known is None or known[0] is not first or known[1] is not second:
            known = latest = (first, second, work(first, second))
        return known[2]

    return remembering
