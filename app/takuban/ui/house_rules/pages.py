"""The editor's list of pages, and the pages that gather settings: a group, a search, and what differs."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from takuban.common.text import fold
from takuban.render.setting_words import row_title
from takuban.render.words import speaking, tr
from takuban.rules.engine import Engine
from takuban.rules.ruleset_edit import Place
from takuban.rules.settings import Option, Options, Setting, Table
from takuban.ui.house_rules.session import Session
from takuban.ui.house_rules.setting_row import Scrolled, SettingRow, card_of
from takuban.ui.house_rules.table_page import row_matches
from takuban.ui.widgets.basics import button, column, empty_view, frame, label
from takuban.ui.widgets.flow import FlowLayout

_SHOWN_ROWS = 24
_SHOWN_SETTINGS = 40

Go = Callable[[Place], object]


class Page(Struct, frozen=True):
    """A group's plain settings, or one table."""

    title: str
    settings: tuple[Setting[Any], ...]
    # A table that stands under its group's page.
    nested: bool = False

    @property
    def table(self) -> Table[Any] | None:
        return self.settings[0] if isinstance(self.settings[0], Table) else None


def pages_of(engine: Engine[Any]) -> Iterator[Page]:
    for group in engine.all_groups:
        plain = tuple(setting for setting in group.settings if not isinstance(setting, Table))
        if plain:
            yield Page(tr(group.label), plain)
        for setting in group.settings:
            if isinstance(setting, Table):
                title = tr(setting.label)
                if plain and title == tr(group.label):
                    title = tr("{name} (list)", name=title)
                yield Page(title, (setting,), nested=bool(plain))


def group_page(session: Session, page: Page) -> QWidget:
    rows: list[QWidget] = [SettingRow(session, Place(setting.key)) for setting in page.settings]
    return Scrolled(label(page.title, "heading"), card_of(rows))


def search_page(session: Session, text: str, go: Go) -> QWidget:
    wanted = fold(text)

    def rows(table: Table[Any]) -> list[str]:
        return [
            one
            for one, cells in session.rules.raw(table).items()
            if row_matches(session.rules, table, one, cells, wanted)
        ]

    found = _gathered(session, lambda page, setting: wanted in _search_text(page, setting), rows, go)
    return found or empty_view(
        tr("No setting matches"), tr("Try a shorter word, or browse the list on the left.")
    )


def changes_page(session: Session, go: Go) -> QWidget:
    def rows(table: Table[Any]) -> list[str]:
        typed = [place.row for place in session.edit.rejected if place.key == table.key]
        return list(dict.fromkeys([*session.rules.stored.changes.get(table.key, ()), *typed]))

    found = _gathered(
        session, lambda _, setting: session.edit.differs(Place(setting.key)), rows, go, most=None
    )
    advice = "" if session.read_only else tr("Pick a group on the left, or search for the rule to change.")
    return found or empty_view(tr("Nothing differs"), advice)


def _search_text(page: Page, setting: Setting[Any]) -> str:
    parts = [setting, *(setting.columns if isinstance(setting, Table) else ())]
    texts = [text for part in parts for text in (part.label, part.help)]
    texts += setting.choices.values() if isinstance(setting, Option | Options) else ()
    with speaking("en"):
        english = tr(setting.label)
    return "\n".join(map(fold, [page.title, setting.key, english, *map(tr, texts)]))


def _gathered(
    session: Session,
    wanted: Callable[[Page, Setting[Any]], bool],
    rows: Callable[[Table[Any]], list[str]],
    go: Go,
    most: int | None = _SHOWN_SETTINGS,
) -> QWidget | None:
    """`most` keeps a search of one letter from building every field there is."""
    parts: list[QWidget] = []
    shown = 0
    for page in pages_of(session.rules.engine):
        if most is not None and shown >= most:
            parts.append(label(tr("More may match. Type more of the word."), "muted"))
            break
        settings = [setting for setting in page.settings if wanted(page, setting)]
        if table := page.table:
            found = rows(table)
            made = [_table_links(session, table, found, go)] if settings or found else []
        else:
            made = [SettingRow(session, Place(setting.key)) for setting in settings]
        if made:
            parts += [label(page.title, "strong"), card_of(made)]
            shown += len(made)
    return Scrolled(*parts) if parts else None


def _table_links(session: Session, table: Table[Any], row_ids: list[str], go: Go) -> QWidget:
    rows = session.rules.inherited(table) | session.rules.raw(table)
    links = [
        button(
            row_title(session.rules, table, one, rows.get(one, {})),
            partial(go, Place(table.key, one)),
            name=one,
        )
        for one in row_ids[:_SHOWN_ROWS]
    ]
    links.append(button(tr("The whole table…"), partial(go, Place(table.key)), "flat", name=table.key))
    return frame(
        column(label(tr(table.help), "caption", wrap=True), FlowLayout(*links), margin=(14, 8, 14, 8))
    )
