"""A year's first page in the PDF: each party's chart, and the records."""

from collections.abc import Iterator, Sequence
from functools import partial

from reportlab.lib.enums import TA_CENTER
from reportlab.platypus import Flowable, KeepTogether, Table

from campaigns.journal.almanac import Almanac
from campaigns.journal.records import Record
from campaigns.journal.writers.pdf.book import Picture, Section, double_rule
from campaigns.journal.writers.pdf.chart import chart_picture
from campaigns.journal.writers.pdf.icons import draw_icon
from campaigns.journal.writers.pdf.style import ITALIC, WIDTH, Typesetter, style
from weather.units import Units

ICON_SIZE, ICON_COLUMN = 30, 40


def year_opening(title: str, almanac: Almanac, units: Units, setter: Typesetter) -> Iterator[Flowable]:
    yield Section(title, level=0)
    yield setter.paragraph(f"The year {title}", style(28, alignment=TA_CENTER))
    yield Picture(14, double_rule)
    for party, summary, chart in almanac.charts:
        heading = setter.paragraph(party, style(14, ink="accent", spaceBefore=16))
        caption = setter.paragraph(summary, style(9, font=ITALIC, ink="muted", spaceBefore=2))
        yield KeepTogether([heading, caption, chart_picture(chart, units, setter)])
    heading = setter.paragraph("Records", style(14, ink="accent", spaceBefore=20, spaceAfter=4))
    yield KeepTogether([heading, _records(almanac.records, setter)])


def _records(records: Sequence[Record], setter: Typesetter) -> Table:
    cells = [cell for record in records for cell in _record(record, setter)]
    rows = [cells[start : start + 4] for start in range(0, len(cells), 4)]
    look = [
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LEFTPADDING", (0, 0), (-1, -1), 0),
        ("TOPPADDING", (0, 0), (-1, -1), 9),
    ]
    return Table(rows, colWidths=[ICON_COLUMN, WIDTH / 2 - ICON_COLUMN] * 2, style=look)


def _record(record: Record, setter: Typesetter) -> tuple[Flowable, list[Flowable]]:
    icon = Picture(ICON_SIZE + 4, partial(draw_icon, name=record.icon, x=0, y=0, size=ICON_SIZE))
    icon.width = ICON_SIZE
    return icon, [
        setter.paragraph(record.title.upper(), style(6.5, ink="muted", spaceBefore=4)),
        setter.paragraph(record.figure, style(15)),
        setter.paragraph(f"{record.when}\n{record.where}", style(8, font=ITALIC, ink="muted")),
    ]
