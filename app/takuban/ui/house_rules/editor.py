"""The house-rule editor. Nothing reaches the campaign until the change has been reviewed and applied."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from takuban.campaign import house_rules
from takuban.common.facts import Names
from takuban.common.messages import Refusal
from takuban.common.text import storable
from takuban.render.setting_words import problem_words
from takuban.render.words import say, tr
from takuban.rules.records import LONGEST_NAME
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_comparison import on_base_game, on_top_of, parent_of, updated
from takuban.rules.ruleset_edit import Place, Rejected, RulesEdit
from takuban.rules.ruleset_files import built_in, same_game, with_values
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.house_rules import pages, sharing, unapplied
from takuban.ui.house_rules.fields import Choices, named, prompted_line
from takuban.ui.house_rules.review import Review
from takuban.ui.house_rules.session import Session
from takuban.ui.house_rules.setting_row import Scrolled
from takuban.ui.house_rules.sidebar import Sidebar
from takuban.ui.house_rules.table_page import TablePage
from takuban.ui.widgets.basics import STRETCH, ElidedLabel, button, clear, column, frame, label, row, styled
from takuban.ui.widgets.dialogs import BareDialog, Dialog
from takuban.ui.widgets.fields import SAVE_AFTER_MS, is_undo_key
from takuban.ui.widgets.toast import Notice, Toast

_SIZE = (1120, 680)
_SEARCH_AFTER_MS = 150


class RulesEditor(BareDialog):
    """A player's library shows it read-only, and marks what differs from the base game."""

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, tr("House rules"))
        self._desk = desk
        rules = desk.rules if desk.is_keeper else on_base_game(desk.rules)
        self._session = session = Session(rules, self, read_only=not desk.is_keeper)
        self._name = named(QLineEdit(maxLength=LONGEST_NAME), "name", tr("Name"))
        self._start = named(Choices(), "start", tr("Start from"))
        self._starts: list[Ruleset] = []
        self._search = prompted_line("search", tr("Search the rules"))
        self._typing = QTimer(self, singleShot=True, interval=_SEARCH_AFTER_MS)
        self._sidebar = Sidebar(session)
        self._page = column()
        self._problem = styled(button("", self._go_to_problem, "pill", name="problem"), tone="bad")
        self._apply = button(tr("Review and apply…"), self._review, "primary", name="apply")
        self._reset_all = button(tr("Reset all"), self._back_to_parent, name="reset_all")
        self._offer = self._offer_banner()
        body = row(column(self._search, self._sidebar), (self._page, 1), gap=theme.MARGIN)
        self.setLayout(
            column(self._header(), self._offer, (body, 1), self._footer(), gap=12, margin=theme.MARGIN)
        )
        self.toast = Toast(self)
        self._set_up_search()
        self._set_up_undo()
        self._sidebar.turn_to(None if rules.stored.changes else next(iter(rules.engine.settings)))
        self._sidebar.currentItemChanged.connect(self._turn)
        self._sidebar.itemClicked.connect(self._search.clear)
        session.changed.connect(self._refresh)
        session.swept.connect(self._offer_undo)
        self._show_all()
        self.resize(*_SIZE)
        self._search.setFocus()
        if not session.read_only:
            self._set_up_keeping()

    def go(self, place: Place) -> None:
        self._search.clear()
        self._sidebar.turn_to(place.key)
        if (item := self._page.itemAt(0)) and isinstance(page := item.widget(), Scrolled | TablePage):
            # Once the new page has been laid out, or there is nowhere to scroll to.
            QTimer.singleShot(0, page, partial(page.reveal, place))

    def reject(self) -> None:
        if self._is_edited():
            advice = label(tr("These changes have not been applied to the campaign."), wrap=True)
            Dialog(self, tr("Discard the changes?"), advice, verb=tr("Discard"), confirm=self.accept).open()
        else:
            super().reject()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A field's own undo would know nothing of the other edits."""
        return is_undo_key(event) or super().eventFilter(watched, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.toast.place()

    def _header(self) -> QWidget:
        if self._session.read_only:
            note = label(tr("These come from your table. Open its newer file to update them."), "muted")
            return frame(row((ElidedLabel(say(self._session.rules.name), "title"), 1), note))
        self._name.textEdited.connect(self._rename)
        self._start.setMinimumWidth(260)
        self._start.activated.connect(self._start_from)
        name, start = label(tr("Name"), "muted"), label(tr("Start from"), "muted")
        return frame(row(row(name, (self._name, 1)), row(start, self._start, self._reset_all), gap=20))

    def _footer(self) -> QWidget:
        sharers = (
            button(tr("Export for players…"), self._export, name="export"),
            button(tr("Handout…", "rules"), self._handout, name="handout"),
        )
        footer = frame(
            row(
                *sharers, STRETCH, self._problem, button(tr("Close"), self.reject, name="cancel"), self._apply
            )
        )
        self._apply.setHidden(self._session.read_only)
        return footer

    def _offer_banner(self) -> QWidget:
        news = label(
            tr("This Takuban has newer built-in rules. The campaign keeps its own until you take them."),
            wrap=True,
        )
        take = button(tr("Take the newer rules"), self._take_update, name="take_update")
        return frame(row((news, 1), take, margin=(14, 6, 8, 6)), "active-card")

    def _set_up_search(self) -> None:
        self._search.setFixedWidth(self._sidebar.width())
        self._search.addAction(theme.icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self._typing.timeout.connect(self._show_page)
        self._search.textChanged.connect(lambda text: self._typing.start() if text else self._show_page())
        self._search.returnPressed.connect(self._show_page)
        QShortcut(QKeySequence.StandardKey.Find, self, self._search.setFocus)

    def _set_up_undo(self) -> None:
        QShortcut(QKeySequence.StandardKey.Undo, self, partial(self._travel, True))
        redo = [QKeySequence("Ctrl+Y"), *QKeySequence.keyBindings(QKeySequence.StandardKey.Redo)]
        for keys in {one.toString() for one in redo}:
            QShortcut(QKeySequence(keys), self, partial(self._travel, False))
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._watch_keys)

    def _set_up_keeping(self) -> None:
        if kept := unapplied.recall(self._desk.campaign):
            news = tr("Your changes from before Takuban stopped are back.")
            self._replace(kept.rules, tr("Changes that were not applied"), news, kept.rejected)
        saver = QTimer(self, singleShot=True, interval=SAVE_AFTER_MS)
        saver.timeout.connect(lambda: self._keep(self._session.edit if self._is_edited() else None))
        self._session.changed.connect(lambda: saver.isActive() or saver.start())
        self.finished.connect(saver.stop)
        self.finished.connect(lambda: self._keep(None))

    def _keep(self, edit: RulesEdit | None) -> None:
        try:
            unapplied.keep(self._desk.campaign, edit)
        except Refusal as refusal:
            self.toast.tell(Notice.of(refusal))

    def _turn(self) -> None:
        self._search.clear() if self._search.text() else self._show_page()

    def _show_page(self) -> None:
        session, page = self._session, self._sidebar.page()
        self._typing.stop()
        clear(self._page)
        text = self._search.text().strip()
        if current := self._sidebar.currentItem():
            current.setSelected(not text)
        if text:
            self._page.addWidget(pages.search_page(session, text, self.go))
        elif page is None:
            self._page.addWidget(pages.changes_page(session, self.go))
        else:
            self._page.addWidget(
                TablePage(session, page.table) if page.table else pages.group_page(session, page)
            )
        self.toast.raise_()

    def _show_all(self) -> None:
        rules = self._session.rules
        parent = built_in(rules.stored.ancestor)
        self._name.setText("" if rules.name == parent.name else say(rules.name))
        known = [one for one in house_rules.remembered(self._desk.folder) if one.engine is rules.engine]
        self._starts = [*same_game(rules), *known]
        self._start.clear()
        self._start.addItems([say(one.name) for one in self._starts])
        self._start.setCurrentIndex(self._starts.index(parent))
        self._offer.setHidden(self._session.read_only or updated(rules) is None)
        self._show_page()
        self._refresh()

    def _refresh(self) -> None:
        session = self._session
        self.toast.dismiss()
        self._name.setPlaceholderText(say(self._named().name))
        self._problem.setHidden(not session.problems)
        self._problem.setText("⚠ " + tr("To mend: {count}", count=len(set(session.problems.values()))))
        self._apply.setEnabled(self._is_edited())
        self._reset_all.setEnabled(bool(session.rules.stored.changes or session.edit.rejected))

    def _named(self) -> Ruleset:
        """Changed rules need a name of their own, by which a player's library knows the table."""
        rules, now = self._session.rules, self._desk.rules
        unnamed = rules.name == built_in(rules.stored.ancestor).name
        if self._session.read_only or not unnamed or not rules.stored.changes or rules.stored == now.stored:
            return rules
        name = tr("House rules of {campaign}", campaign=self._desk.campaign.info.title)
        return with_values(rules, {}, Names(en=name))

    def _is_edited(self) -> bool:
        session = self._session
        return not session.read_only and (
            bool(session.edit.rejected) or session.rules.stored != self._desk.rules.stored
        )

    def _rename(self, text: str) -> None:
        name = storable(text).strip()
        with self._session.editing(tr("Name"), typing=True) as edit:
            edit.rename(Names(en=name) if name else built_in(edit.rules.stored.ancestor).name)

    def _start_from(self, index: int) -> None:
        """A built-in goes under the table's own changes. Another table's rules replace them."""
        start, rules = self._starts[index], self._session.rules
        if start is built_in(rules.stored.ancestor):
            return
        if start in same_game(rules):
            start = on_top_of(start, rules)
        self._replace(start, tr("Start from"), tr("Now starting from {name}.", name=self._starts[index].name))

    def _back_to_parent(self) -> None:
        rules = self._session.rules
        self._replace(
            with_values(parent_of(rules), {}, rules.name), tr("Reset all"), tr("Every setting was reset.")
        )

    def _take_update(self) -> None:
        newer = updated(self._session.rules) or self._session.rules
        self._replace(
            newer, tr("Take the newer rules"), tr("The newer rules were taken. Review them before applying.")
        )

    def _replace(self, rules: Ruleset, what: str, news: str, rejected: Rejected | None = None) -> None:
        clear(self._page)
        with self._session.editing(what, news=news) as edit:
            edit.rules, edit.rejected = rules, rejected or {}
            self._show_all()

    def _offer_undo(self, news: str) -> None:
        self.toast.tell(Notice(news, action=(tr("Undo"), partial(self._travel, True))))

    def _travel(self, back: bool) -> None:
        if step := self._session.travel(back=back):
            self._show_all()
            if step.place:
                self.go(step.place)
            words = tr("Undone: {what}", what=step.what) if back else tr("Redone: {what}", what=step.what)
            self.toast.tell(Notice(words))

    def _watch_keys(self, _left: QWidget | None, entered: QWidget | None) -> None:
        if entered and entered.window() is self:
            entered.installEventFilter(self)

    def _go_to_problem(self) -> None:
        place, why = next(iter(self._session.problems.items()))
        if place:
            self.go(place)
        self.toast.tell(Notice(problem_words(self._session.rules, why), "error"))

    def _sound_rules(self) -> Ruleset | None:
        if self._session.problems:
            self._go_to_problem()
            return None
        return self._desk.rules if self._session.read_only else self._named()

    def _review(self) -> None:
        if rules := self._sound_rules():
            review = Review(self, self._desk, rules, tr("Apply these changes?"), tr("Apply"))
            review.accepted.connect(self.accept)
            review.open()

    def _export(self) -> None:
        if rules := self._sound_rules():
            sharing.export(self, self._desk.folder, rules, self.toast.tell)

    def _handout(self) -> None:
        if rules := self._sound_rules():
            sharing.HandoutDialog(self, rules).open()
