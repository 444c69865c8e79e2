"""A month's table in the PDF: a row for each day, with its words, notes and other remarks under it."""

from collections.abc import Iterator, Sequence
from functools import partial
from textwrap import wrap
from typing import NamedTuple

from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import CondPageBreak, Flowable, Paragraph

from campaigns.journal.almanac import MonthTable
from campaigns.journal.entries import Entry, is_feast_day
from campaigns.journal.words import ROUTE, Line, Remark
from campaigns.journal.writers.pdf.book import Picture, Section, SectionEnd, rule, write_text
from campaigns.journal.writers.pdf.icons import draw_icon
from campaigns.journal.writers.pdf.style import (
    HEIGHT,
    ITALIC,
    ROMAN,
    WIDTH,
    Typesetter,
    colour,
    shortened,
    style,
)
from weather.calendar import Calendar

SIZE, SMALL, HEX_LEADING = 9, 7.5, 9.5
ROW_HEIGHT, HEADING_HEIGHT, FIRST_LINES = 18, 90, 30
DAY, WEEKDAY, MOON, ICON, SKY = 14, 19, 42, 58, 78
HIGH, LOW, FEELS, WIND, GROUND, TRAVEL, HEX = 170, 195, 203, 250, 316, 371, 407
STORY_LETTERS = 94
ROOM_TO_BEGIN = HEIGHT * 0.55
COLUMN_HEADS = (
    ("Day", 0, 0),
    ("Sky", SKY, 0),
    ("High", HIGH, 1),
    ("Low", LOW, 1),
    ("Feels like", FEELS, 0),
    ("Wind", WIND, 0),
    ("Ground", GROUND, 0),
    ("Travel", TRAVEL, 0),
    ("Hex", HEX, 0),
)


class Row(NamedTuple):
    line: Line
    number: str
    weekday: str
    moon: str | None
    hex_lines: list[str]
    story_lines: Sequence[str] = ()

    @property
    def height(self) -> float:
        return ROW_HEIGHT + HEX_LEADING * max(len(self.story_lines), len(self.hex_lines) - 1)


def month_section(table: MonthTable, calendar: Calendar, setter: Typesetter) -> Iterator[Flowable]:
    needed = HEADING_HEIGHT + ROW_HEIGHT * sum(2 + len(line.remarks) for line in table.lines)
    yield CondPageBreak(min(needed, ROOM_TO_BEGIN))
    yield from _heading(table, setter)
    for line, before in zip(table.lines, [None, *table.lines], strict=False):
        row = _row(line, before, calendar, setter)
        paragraphs = [_recorded_story(line.entry, setter)] if line.entry.recorded else []
        paragraphs += (_remark(remark, setter) for remark in _remarks(line, calendar))
        if paragraphs:
            yield CondPageBreak(row.height + FIRST_LINES)
        yield Picture(row.height, partial(_paint_row, row))
        yield from paragraphs
    yield Picture(0, partial(rule, y=0, weight=0.7, ink="rule-strong"))
    yield SectionEnd()


def _heading(table: MonthTable, setter: Typesetter) -> Iterator[Flowable]:
    party = _accented(setter.markup(table.party), ITALIC, 12)
    yield Paragraph(f"{setter.markup(table.title)} &nbsp; {party}", style(20, spaceBefore=24))
    yield Section(setter.plain(", ".join(filter(None, (table.title, table.party)))), 1, _column_heads)
    yield setter.paragraph(table.summary, style(SIZE, font=ITALIC, ink="muted"))
    yield Picture(24, _column_heads)


def _column_heads(canvas: Canvas) -> None:
    for text, x, pull in COLUMN_HEADS:
        write_text(canvas, text.upper(), x, 6, 6.5, ink="muted", pull=pull)
    rule(canvas, 0.6, 0.9, "rule-strong")


def _row(line: Line, before: Line | None, calendar: Calendar, setter: Typesetter) -> Row:
    entry = line.entry
    date, moons = calendar.date(entry.day), calendar.moons(entry.day)
    hex = setter.plain(_whereabouts(entry, before.entry if before else None))
    hex_lines = [shortened(part, WIDTH - HEX, SMALL) for part in simpleSplit(hex, ROMAN, SMALL, WIDTH - HEX)]
    moon = f"moon-{moons[0].eighth}" if moons else None
    number = "" if is_feast_day(entry.day, calendar) else str(date.day)
    # Split by a count of letters, as measuring every word would double the time that a long journal takes.
    story = [] if entry.recorded else wrap(_story(entry), STORY_LETTERS, break_on_hyphens=False)
    return Row(line, number, setter.plain((date.weekday or "")[:3]), moon, hex_lines, story)


def _story(entry: Entry) -> str:
    return f"{entry.headline.name}. {entry.sentence}"


def _recorded_story(entry: Entry, setter: Typesetter) -> Paragraph:
    """A GM's own words may hold any letter and be longer than a page, so they cannot be part of the row."""
    look = style(SMALL, font=ITALIC, ink="muted", leftIndent=SKY, rightIndent=12, spaceAfter=4.5)
    return setter.paragraph(_story(entry), look)


def _is_one_step(entry: Entry) -> bool:
    return entry.route[:-1] == (entry.hex,)


def _whereabouts(entry: Entry, before: Entry | None) -> str:
    """The Hex column: the hex if it differs from the row above, and a move of one step."""
    known = before and (before.route[-1] if _is_one_step(before) else before.hex)
    here = "" if known == entry.hex else str(entry.hex)
    return f"{here} → {entry.route[-1]}".strip() if _is_one_step(entry) else here


def _remarks(line: Line, calendar: Calendar) -> Iterator[Remark]:
    if festival := calendar.date(line.entry.day).festival:
        yield Remark("Festival", "sparkle", festival)
    yield from (one for one in line.remarks if not (one.heading == ROUTE and _is_one_step(line.entry)))


def _paint_row(row: Row, canvas: Canvas) -> None:
    line, weather, top = row.line, row.line.entry.weather, row.height
    y, units = top - 12.2, line.units
    rule(canvas, top)
    write_text(canvas, row.number, DAY, y, SIZE, pull=1)
    write_text(canvas, row.weekday, WEEKDAY, y, SMALL, font=ITALIC, ink="muted")
    if row.moon:
        draw_icon(canvas, row.moon, MOON, y - 1.5, 9)
    draw_icon(canvas, weather.sky, ICON, y - 4.2, 15)
    write_text(canvas, line.marked_sky, SKY, y, SIZE)
    write_text(canvas, units.bare_degrees(weather.high_f), HIGH, y, SIZE, ink="warm", pull=1)
    write_text(canvas, units.bare_degrees(weather.low_f), LOW, y, SIZE, ink="cold", pull=1)
    if line.chilled:
        feels = f"{units.bare_degrees(weather.feels_high_f)} / {units.bare_degrees(weather.feels_low_f)}"
        write_text(canvas, feels, FEELS, y, SMALL, font=ITALIC, ink="muted")
    write_text(canvas, line.wind, WIND, y, SIZE)
    write_text(canvas, line.ground, GROUND, y, SIZE, ink="muted" if weather.ground == "dry" else "ink")
    if weather.slowing:
        write_text(canvas, weather.slowing, TRAVEL, y, SIZE)
    if line.entry.sheltered:
        draw_icon(canvas, "shelter", HEX - 14, y - 2, 11)
    for number, text in enumerate(row.story_lines, start=1):
        write_text(canvas, text, SKY, y - 1 - number * HEX_LEADING, SMALL, font=ITALIC, ink="muted")
    for number, text in enumerate(row.hex_lines):
        write_text(canvas, text, HEX, y - number * HEX_LEADING, SMALL)


def _remark(remark: Remark, setter: Typesetter) -> Paragraph:
    heading = _accented(remark.heading.upper(), ROMAN, 6.5)
    look = style(SIZE, font=ITALIC, leftIndent=SKY, rightIndent=12, spaceAfter=4.5)
    return Paragraph(f"{heading} &nbsp;{setter.markup(remark.text)}", look)


def _accented(markup: str, font: str, size: float) -> str:
    return f'<font name="{font}" size="{size}" color="{colour("accent").hexval()}">{markup}</font>'
