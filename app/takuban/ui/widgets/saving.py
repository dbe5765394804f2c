"""Writing a file that the user asked for, and saying how it went."""

from collections.abc import Callable
from pathlib import Path

from takuban.common.files import reason_of, write_whole
from takuban.render.words import tr
from takuban.ui.widgets.toast import Notice

Tell = Callable[[Notice], object]


def write_file(path: Path, content: bytes, tell: Tell, news: str = "") -> bool:
    try:
        write_whole(path, content)
    except OSError as error:
        why = tr("{name} cannot be read or written: {reason}", name=path.name, reason=reason_of(error))
        tell(Notice(why, "error"))
        return False
    tell(Notice(news or tr("Saved {name}.", name=path.name)))
    return True
