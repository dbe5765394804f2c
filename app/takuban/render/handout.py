"""The players' handout: just what a table plays differently from the base game."""

from msgspec import Struct

from takuban.render.rich_text import Block, Inks, plain
from takuban.render.rule_changes import Line, Section, sections
from takuban.render.words import language, say, speaking, tr
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import base_game

_WIDTHS = (46, 32, 22)


class Handout(Struct, frozen=True):
    language: str
    title: str
    lead: str
    sections: list[Section]


def handout_of(rules: Ruleset) -> Handout:
    """In the language of the moment."""
    base = base_game(rules)
    found = sections(base, rules)
    if found:
        lead = tr(
            "House rules for {game}. Whatever is not listed here is played as in that game.", game=base.name
        )
    else:
        lead = tr("This table plays {game} with no house rules.", game=base.name)
    return Handout(language(), say(rules.name), lead, found)


def as_text(handout: Handout) -> str:
    """Plain enough to paste into any chat."""
    with speaking(handout.language):
        return _as_text(handout)


def _as_text(handout: Handout) -> str:
    lines = [handout.title, handout.lead]
    for section in handout.sections:
        lines += ["", f"■ {section.title}"]
        for line in section.lines:
            if section.prose:
                lines += [f"- {line.label}", *(f"  {one}" for one in line.value.splitlines())]
                continue
            value, was = (" / ".join(text.splitlines()) for text in (line.value, line.was))
            shown = tr("{value} (base game: {was})", value=value, was=was) if was else value
            lines.append(f"- {Line(line.label, shown)}")
    return "\n".join([*lines, ""])


def blocks(handout: Handout, inks: Inks) -> list[Block]:
    title = f'<p style="font-size:24px; font-weight:bold; margin:0">{plain(handout.title)}</p>'
    lead = f'<p style="color:{inks.muted}; margin:0">{plain(handout.lead)}</p>'
    with speaking(handout.language):
        headings = tr("At this table"), tr("Base game")
    return [Block(title), Block(lead, 2), *section_blocks(handout.sections, headings, inks)]


def section_blocks(parts: list[Section], headings: tuple[str, str], inks: Inks) -> list[Block]:
    """`headings` stand over the new values and the old."""
    found = []
    for section in parts:
        compared = any(line.was for line in section.lines)
        title = f'<b style="font-size:15px; color:{inks.accent}">{plain(section.title)}</b>'
        title += f"<br>{_small(section.help, inks)}" if section.help else ""
        cells = [title, *(_small(heading, inks) for heading in (headings if compared else ()))]
        found.append(Block(_ruled(cells, f"2px solid {inks.accent}", "bottom"), 16, leads=True))
        for line in section.lines:
            found += _prose(line, inks) if section.prose else [_compared(line, inks)]
    return found


def as_html(parts: list[Block]) -> str:
    """For a view that scrolls, and so has no pages."""
    gaps = (f'<p style="font-size:1px; margin:{block.space_before}px 0 0 0">&nbsp;</p>' for block in parts)
    return "".join(
        (gap if index and block.space_before else "") + block.html
        for index, (gap, block) in enumerate(zip(gaps, parts, strict=True))
    )


def _compared(line: Line, inks: Inks) -> Block:
    label = plain(line.label) + (f"<br>{_small(line.help, inks)}" if line.help else "")
    cells = [label, f"<b>{plain(line.value)}</b>" if line.help else plain(line.value)]
    if line.was:
        cells.append(f'<span style="color:{inks.muted}">{plain(line.was)}</span>')
    return Block(_ruled(cells, f"1px solid {inks.line}", "top"))


def _prose(line: Line, inks: Inks) -> list[Block]:
    heading = Block(f'<p style="margin:0"><b>{plain(line.label)}</b></p>', 8, leads=bool(line.value))
    paragraphs = [(text, "") for text in line.value.split("\n\n")] + [(line.was, f"color:{inks.muted}")]
    return [
        heading,
        *(
            Block(f'<p style="margin:0; {ink}">{plain(text)}</p>', 4)
            for text, ink in paragraphs
            if text.strip()
        ),
    ]


def _ruled(cells: list[str], rule: str, align: str) -> str:
    """One row of the three columns. The last cell takes whatever width is left."""
    widths = [*_WIDTHS[: len(cells) - 1], 100 - sum(_WIDTHS[: len(cells) - 1])]
    style = f"border-bottom:{rule}; padding:4px 12px 4px 0"
    row = "".join(
        f'<td width="{width}%" valign="{align}" style="{style}">{cell}</td>'
        for width, cell in zip(widths, cells, strict=True)
    )
    return f'<table width="100%" cellspacing="0" style="border-collapse:collapse"><tr>{row}</tr></table>'


def _small(text: str, inks: Inks) -> str:
    return f'<span style="font-size:10px; color:{inks.muted}">{plain(text)}</span>'
