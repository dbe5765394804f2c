"""The log as plain text."""

from msgspec.structs import replace

from takuban.campaign.log import Logged
from takuban.common.messages import N_
from takuban.render import cards
from takuban.render.logs.shared import Cover, Format, marks, when


def _entry(cover: Cover, logged: Logged) -> str:
    said = cards.as_text(replace(logged.entry, actor_name=cover.speaker(logged.entry), secret=False))
    head = " ".join([when(logged), *(f"[{mark}]" for mark in marks(logged))])
    # Only an entry's first line starts at the margin, whatever was typed into it.
    return "\n  ".join(f"{head} {said}".splitlines()) + "\n"


TEXT = Format(N_("Plain text"), ".txt", lambda cover: f"{cover.title}\n{cover.version}\n\n", _entry)
