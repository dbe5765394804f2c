"""The log as one web page, which loads nothing and runs nothing."""

from html import escape
from string import Template

from takuban.campaign.log import Logged
from takuban.common.bundle import RESOURCES
from takuban.common.messages import N_
from takuban.dice.results import Roll
from takuban.render import cards
from takuban.render.logs.shared import Cover, Format, faces, marks, when
from takuban.render.words import language, say, tr


def _opening(cover: Cover) -> str:
    return Template((RESOURCES / "log-opening.html").read_text(encoding="utf-8")).substitute(
        language=language().replace("_", "-"), title=escape(cover.title), version=escape(cover.version)
    )


def _entry(cover: Cover, logged: Logged) -> str:
    entry = logged.entry
    looks = {"card": entry.rolls, "undone": logged.struck, "secret": entry.secret}
    head = [
        _element("b", cover.speaker(entry) if entry.rolls else ""),
        _element("span", cards.heading(entry), "title"),
        *(_element("span", mark, "mark") for mark in marks(logged)),
        _element("time", when(logged)),
    ]
    body = [
        _element("p", cards.remark(entry)),
        *map(_roll, entry.rolls),
        *(_element("p", say(note), "note") for note in entry.notes),
    ]
    look = " ".join(name for name, applies in looks.items() if applies)
    return f'<article class="{look}"><header>{" ".join(head)}</header>{"".join(body)}</article>\n'


def _roll(roll: Roll) -> str:
    badge = cards.badge(roll)
    parts = [
        *(_element("span", face, "die") for face in faces(roll)),
        _element("b", cards.result(roll)),
        _element("span", str(badge), f"badge {badge.tone}") if badge else "",
    ]
    notes = "".join(_element("p", say(note), "note") for note in roll.notes)
    reasons = "".join(_element("p", say(reason), "note") for reason in roll.reasons)
    if reasons:
        reasons = f"<details>{_element('summary', tr('Reasons', 'of a roll'))}{reasons}</details>"
    return f'<div class="roll">{" ".join(parts)}</div>{notes}{reasons}'


def _element(tag: str, text: str, look: str = "") -> str:
    attribute = f' class="{look}"' if look else ""
    return f"<{tag}{attribute}>{escape(text)}</{tag}>" if text else ""


WEB_PAGE = Format(N_("Web page (HTML)"), ".html", _opening, _entry, "</body>\n</html>\n")
