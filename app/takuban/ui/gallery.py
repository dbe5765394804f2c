"""The campaign's pictures, decoded on other threads. What is painted without one is painted again later."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from time import monotonic
from typing import TYPE_CHECKING, Any, Generic, TypeVar
from weakref import WeakSet, WeakValueDictionary, finalize

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage

from takuban.common.messages import Refusal

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

T = TypeVar("T")

# One turn of the event loop waits this long in all, so that a usual picture does not flicker in.
_PATIENCE_SECONDS = 0.1
_LOOK_EVERY_MS = 50
_KEPT_PORTRAITS = 400


class Picture(Generic[T]):
    """It stays decoded while anyone holds it. Letting go of it gives up a decoding that has not begun."""

    def __init__(self, decoding: "Future[T | None]") -> None:
        self._decoding = decoding
        finalize(self, decoding.cancel)

    @property
    def loading(self) -> bool:
        return not self._decoding.done()

    def get(self, seconds: float | None = 0) -> T | None:
        """None while it is loading, or if it cannot be read. With None for `seconds`, it waits to the end."""
        with suppress(TimeoutError):
            return self._decoding.result(seconds)
        return None


class Gallery(QObject):
    # Something that was loading has finished.
    arrived = Signal()

    def __init__(self, read: Callable[[str], bytes | None], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._read = read
        self._held: WeakValueDictionary[object, Picture[Any]] = WeakValueDictionary()
        self._awaited: WeakSet[Picture[Any]] = WeakSet()
        # Delegates have nowhere to hold these. The one that was used last comes last.
        self._portraits: dict[str, Picture[QImage]] = {}
        self._patient_until = 0.0
        self._turn = QTimer(self, singleShot=True, interval=0)
        self._watch = QTimer(self, interval=_LOOK_EVERY_MS)
        self._watch.timeout.connect(self._look)

    @property
    def busy(self) -> bool:
        return self._watch.isActive()

    def background(self, digest: str) -> Picture[list[QImage]]:
        """At full size, half size and so on."""
        from takuban.render.pictures import halvings

        return self._fetch(digest, "background", halvings)

    def fitted(self, digest: str, longest_side: int) -> Picture[QImage]:
        from takuban.render.pictures import decoded

        return self._fetch(digest, longest_side, partial(decoded, longest_side=longest_side))

    def portrait(self, digest: str) -> Picture[QImage]:
        if (picture := self._portraits.pop(digest, None)) is None:
            from takuban.render.pictures import face

            picture = self._fetch(digest, "portrait", face)
        self._portraits[digest] = picture
        if len(self._portraits) > _KEPT_PORTRAITS:
            del self._portraits[next(iter(self._portraits))]
        return picture

    def face(self, digest: str | None) -> QImage | None:
        """The portrait, if there is one and it is ready."""
        return self.portrait(digest).get() if digest else None

    def _fetch(self, digest: str, shape: object, decode: Callable[[bytes], T]) -> Picture[T]:
        picture: Picture[T] | None = self._held.get((digest, shape))
        if picture is None:
            if not self._turn.isActive():
                self._turn.start()
                self._patient_until = monotonic() + _PATIENCE_SECONDS
            try:
                data = self._read(digest) or b""
            except Refusal:
                # A painter cannot show a refusal. The next action will meet the same fault, and say so.
                data = b""
            picture = self._held[digest, shape] = Picture(_workers().submit(_decode, decode, data))
            picture.get(max(self._patient_until - monotonic(), 0))
            if picture.loading:
                self._awaited.add(picture)
                if not self._watch.isActive():
                    self._watch.start()
        return picture

    def _look(self) -> None:
        finished = [picture for picture in self._awaited if not picture.loading]
        self._awaited.difference_update(finished)
        if not self._awaited:
            self._watch.stop()
        if finished:
            self.arrived.emit()


@cache
def _workers() -> "ThreadPoolExecutor":
    from concurrent.futures import ThreadPoolExecutor

    # Two, so that portraits do not wait behind a large background.
    return ThreadPoolExecutor(2)


def _decode(decode: Callable[[bytes], T], data: bytes) -> T | None:
    from takuban.ui.widgets.background import collection_paused

    with collection_paused(), suppress(Refusal):
        return decode(data)
    return None
