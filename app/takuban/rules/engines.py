"""The games that there are. Each is loaded when a ruleset first names it."""

from typing import TYPE_CHECKING, Any

from takuban.common.messages import Refusal

if TYPE_CHECKING:
    from takuban.rules.engine import Engine

ENGINE_IDS = ("coc6", "pool")


def engine_named(engine_id: str) -> "Engine[Any]":
    if engine_id == "coc6":
        from takuban.rules.coc6.engine import COC6

        return COC6
    if engine_id == "pool":
        from takuban.rules.pool.engine import POOL

        return POOL
    raise Refusal("This file is for a game that this Takuban does not know. Update Takuban to open it.")
