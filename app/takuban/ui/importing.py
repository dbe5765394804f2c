"""Bringing characters into the window, from other tools and from other people's Takuban."""

from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from itertools import accumulate, groupby
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.json import encode
from msgspec.structs import replace

from takuban.campaign import handing, libraries, roster
from takuban.campaign.campaign import Campaign
from takuban.common.facts import fact
from takuban.common.messages import Refusal
from takuban.exchange.card import MOST_CHARACTERS
from takuban.exchange.imported import Imported
from takuban.render import pictures
from takuban.render.mistakes import explain
from takuban.render.words import tr
from takuban.rules.cast import name_of, roster_of
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import BUILT_IN, built_in
from takuban.ui.desk import Desk
from takuban.ui.exchange import offers
from takuban.ui.exchange.report import Report
from takuban.ui.exchange.sources import Found, Reading, read_source, with_portrait
from takuban.ui.sheet.portrait import LONGEST_SIDE
from takuban.ui.widgets.background import BackgroundWork
from takuban.ui.widgets.dialogs import Dialog
from takuban.ui.widgets.stepwise import Steps, StepsDialog
from takuban.ui.widgets.toast import Notice

if TYPE_CHECKING:
    from takuban.ui.window import MainWindow

# Each dialog is opened in turn, and the work goes on once it has been answered.
Questions = Iterator[Dialog]

# From so many characters on, the news counts them.
_MANY = 50
# One transaction cannot be interrupted, so a larger import is stored in parts. Each is an undo step.
_PART_BYTES = 3 << 20


def import_files(window: "MainWindow", paths: Sequence[Path]) -> None:
    """All that can be read, as one undo step unless it is huge. Each file that cannot be is named."""
    _read(window, paths)


def import_pasted(window: "MainWindow", text: str) -> None:
    if not text.strip():
        raise Refusal("There is no text to paste. Copy a character from another tool first.")
    _read(window, [text])


def _read(window: "MainWindow", sources: Sequence[Path | str]) -> None:
    rules = window.campaign.rules if window.campaign else built_in(BUILT_IN[0])

    def read_all(report: Callable[[int, int], None]) -> list[Reading]:
        readings = []
        for source in sources:
            readings.append(read_source(source, rules))
            if sum(len(one.found) for one in readings) > MOST_CHARACTERS:
                raise Refusal("Up to {limit} characters can be imported at once.", limit=MOST_CHARACTERS)
            report(len(readings), len(sources))
        return readings

    work = BackgroundWork(
        window,
        tr("Reading…"),
        read_all,
        lambda readings: Intake(window, readings).go_on(),
        lambda refusal: window.tell(Notice(explain(refusal), "error")),
        harmless=True,
    )
    work.setObjectName("reading")
    work.start()


class Intake:
    def __init__(self, window: "MainWindow", readings: Sequence[Reading]) -> None:
        self._window = window
        self._report = Report()
        self._agreed = False
        self._questions = self._take(readings)

    def go_on(self, answer: int = 0) -> None:
        self._agreed = answer == Dialog.DialogCode.Accepted
        try:
            dialog = next(self._questions, None)
        except Refusal as refusal:
            self._report.failures.append(explain(refusal))
            dialog = None
        if dialog is None:
            self._report.show(self._window)
            return
        # A question about one campaign must not be answered in another.
        self._window.campaign_changed.connect(dialog.deleteLater)
        dialog.finished.connect(lambda result: self.go_on(result))
        dialog.open_soon()

    @property
    def _desk(self) -> Desk:
        assert self._window.desk is not None
        return self._window.desk

    def _take(self, readings: Sequence[Reading]) -> Questions:
        for reading in readings:
            if reading.failure:
                reason = explain(reading.failure)
                named = tr("{name}: {what}", name=reading.path.name, what=reason) if reading.path else reason
                self._report.failures.append(named)
        found = self._pictured(
            [one for reading in readings for one in reading.found],
            [
                (reading.path.name, reading.picture)
                for reading in readings
                if reading.path and reading.picture
            ],
        )
        if seventh := [one.imported for one in found if one.imported.conversion]:
            yield offers.conversion_offer(self._window, seventh)
            found = [one for one in found if self._agreed or not one.imported.conversion]
        homes = [self._home_of(one.imported) for one in found]
        yield from self._take_by_game([one for one, home in zip(found, homes, strict=True) if home is None])
        for one, home in zip(found, homes, strict=True):
            if home:
                self._open_library(home, _rules_of(one))
                yield from self._admit([one.imported])

    def _pictured(self, found: list[Found], named: list[tuple[str, bytes]]) -> list[Found]:
        """One picture that comes with one character is their portrait. Others are only named."""
        if len(found) == len(named) == 1 and not found[0].imported.portrait:
            return [replace(found[0], imported=with_portrait(found[0].imported, named[0][1]))]
        self._report.news += [tr("{name} is a picture, not a character.", name=name) for name, _ in named]
        desk = self._window.desk
        if named and not found and desk and desk.character:
            self._report.offer = (
                tr("Use as the portrait"),
                partial(_set_portrait, desk, desk.character.id, named[0][1]),
            )
        return found

    def _home_of(self, imported: Imported) -> Path | None:
        """The player's library, for a sheet that a referee has returned and that is not for what is open."""
        if imported.made_under is None or imported.trip is None or not imported.trip.returned:
            return None
        folder, campaign = self._window.folder, self._window.campaign
        if campaign and campaign.info.library and campaign.find(Character, imported.character.id):
            return None
        if holder := libraries.holding(folder, imported.character.id):
            return holder
        if campaign and not campaign.info.library:
            return None
        return folder.library_path(Ruleset(imported.made_under))

    def _open_library(self, path: Path, rules: Ruleset) -> None:
        current = self._window.campaign
        if current is None or current.file.path.resolve() != path.resolve():
            self._window.show_campaign(self._window.folder.library_at(path, rules))

    def _take_by_game(self, found: list[Found]) -> Questions:
        window = self._window
        games: dict[str, list[Found]] = {window.campaign.rules.engine.id: []} if window.campaign else {}
        for one in found:
            games.setdefault(one.rules.engine.id, []).append(one)
        for group in filter(None, games.values()):
            rules, sheets, current = _rules_of(group[0]), [one.imported for one in group], window.campaign
            if current is None or current.rules.engine is not rules.engine:
                library = current is not None and current.info.library
                if current:
                    yield offers.other_game_offer(window, sheets, rules, current.rules, library=library)
                    if not self._agreed:
                        continue
                folder = window.folder
                window.show_campaign(
                    folder.library(rules) if library else folder.new_campaign(rules, tr("Untitled campaign"))
                )
            yield from self._admit(sheets)

    def _admit(self, sheets: Sequence[Imported]) -> Questions:
        """Whoever needs no decision comes in at once. A sheet handed in, or a known one, is looked at."""
        desk = self._desk
        present = {_unenrolled(one): one for one in roster_of(desk.campaign)}
        rules = _returned_rules(desk.campaign, sheets)
        new: dict[str, Imported] = {}
        reviewed, twin_id = [], None
        for one in sheets:
            known = one.character.id in new or desk.campaign.find(Character, one.character.id)
            if known or (one.trip and desk.is_keeper):
                reviewed.append(one)
            elif twin := present.get(_unenrolled(one.character)):
                self._report.news.append(tr("{name} is already here, unchanged.", name=name_of(twin)))
                twin_id = twin.id
            else:
                new[one.character.id] = one
                present[_unenrolled(one.character)] = one.character
        if new:
            stored = yield from self._store(list(new.values()))
            new = {one.character.id: one for one in stored}
        elif twin_id:
            self._turn_to(twin_id)
        for one in new.values():
            if one.trip and handing.has_namesake(desk.campaign, one.character):
                text = tr(
                    "{name} was added beside another character of that name. "
                    "If they are the same, keep the new one and archive the other.",
                    name=name_of(one.character),
                )
                self._report.news.append(text)
            self._report.remark_on(one)
        if reviewed:
            from takuban.ui.exchange.receiving import receive_all

            yield from receive_all(self._window, reviewed, self._report)
        if rules:
            from takuban.ui.exchange.receiving import receive_rules

            yield from receive_rules(self._window, desk, rules, self._report)

    def _store(self, sheets: Sequence[Imported]) -> Generator[Dialog, None, list[Imported]]:
        """Gives those that were stored, which a Cancel or a full disk may cut short."""
        stored: list[Imported] = []
        parts = list(_in_parts(sheets))

        def storing() -> Steps[None]:
            try:
                for part in parts:
                    yield len(stored) / len(sheets)
                    handing.add(self._desk.campaign, part)
                    stored.extend(part)
            except Refusal as refusal:
                self._report.failures.append(explain(refusal))

        if len(parts) > 1:
            title = tr("Adding {count} characters…", count=len(sheets))
            yield StepsDialog(self._window, title, storing(), lambda _: None, self._window.refuse)
        else:
            handing.add(self._desk.campaign, sheets)
            stored.extend(sheets)
        if len(stored) < len(sheets):
            news = tr("Stopped after {count} of {total} characters.", count=len(stored), total=len(sheets))
            self._report.news.insert(0, news)
        elif len(sheets) >= _MANY or len(parts) > 1:
            self._report.news.insert(0, tr("{count} characters were added.", count=len(stored)))
        if stored:
            self._turn_to(stored[0].character.id)
        return stored

    def _turn_to(self, character_id: str) -> None:
        self._desk.choose(character_id)
        self._desk.tab_wanted.emit("sheet")


def _in_parts(sheets: Sequence[Imported]) -> Iterator[list[Imported]]:
    sizes = accumulate(len(encode(one.character)) + len(one.portrait or b"") for one in sheets)
    for _, part in groupby(zip(sizes, sheets, strict=True), lambda pair: pair[0] // _PART_BYTES):
        yield [one for _, one in part]


def _rules_of(found: Found) -> Ruleset:
    return Ruleset(found.imported.made_under) if found.imported.made_under else found.rules


def _returned_rules(campaign: Campaign, sheets: Sequence[Imported]) -> Ruleset | None:
    """What the referee plays by, if a sheet that is news to this library says so."""
    for one in reversed(sheets if campaign.info.library else ()):
        if one.made_under and one.trip and one.trip.returned and not handing.compare(campaign, one).outdated:
            return Ruleset(one.made_under)
    return None


def _unenrolled(character: Character) -> bytes:
    return encode(replace(character, id="", revision=0, order=0, colour=0), order="sorted")


def _set_portrait(desk: Desk, character_id: str, picture: bytes) -> None:
    with desk.guarded():
        if character := desk.campaign.find(Character, character_id):
            digest = desk.campaign.file.add_picture(pictures.shrunk(picture, LONGEST_SIDE))
            roster.update(desk.campaign, replace(character, portrait=digest), fact("field.portrait"))
