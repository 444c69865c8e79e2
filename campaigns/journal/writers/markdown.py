"""The Markdown download: for each month a table that lines up as plain text, then words and notes."""

import re
from collections.abc import Callable, Iterator, Sequence

from campaigns.escaping import as_markdown
from campaigns.journal import words
from campaigns.journal.almanac import month_tables
from campaigns.journal.entries import Entry, HexName, by_month
from campaigns.journal.journal import Journal
from campaigns.journal.writers.chunks import encoded

HEADINGS = ("Date", "Hex", "Sky", "High", "Low", "Feels like", "Wind", "Ground", "Travel")

_LINE_MARK = re.compile(r"^(?:\d+(?=[.)])|(?=[-+=:]))")


def write(journal: Journal) -> Iterator[bytes]:
    return encoded(f"{line}\n" for line in _lines(journal))


def _lines(journal: Journal) -> Iterator[str]:
    yield from (f"# {as_markdown(journal.title)}", "", about(journal))
    for month in by_month(journal.entries, journal.calendar):
        yield from ("", f"## {as_markdown(words.month_title(month[0].day, journal.calendar))}")
        yield from month_lines(month, journal, "###", lambda hex: as_markdown(str(hex)))


def month_lines(
    month: Sequence[Entry], journal: Journal, party_level: str, hex_cell: Callable[[HexName], str]
) -> Iterator[str]:
    for table in month_tables(month, journal.calendar, journal.units):
        if table.party:
            yield from ("", f"{party_level} {as_markdown(table.party)}")
        rows = [HEADINGS, *(_cells(line, journal, hex_cell(line.entry.hex)) for line in table.lines)]
        yield from ("", table.summary, "", *_table(rows))
        yield from ("", *(_story(line, journal) for line in table.lines))
        for line in table.lines:
            yield from _remarks(line, journal)


def about(journal: Journal) -> str:
    return as_markdown(". ".join([journal.subtitle, *journal.particulars])) + "."


def _cells(line: words.Line, journal: Journal, hex: str) -> list[str]:
    entry, weather, temperature = line.entry, line.entry.weather, journal.units.temperature
    return [
        as_markdown(journal.calendar.short_label(entry.day)),
        hex,
        line.marked_sky,
        temperature(weather.high_f),
        temperature(weather.low_f),
        line.feels if line.chilled else "",
        line.wind,
        line.ground,
        line.travel,
    ]


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in (rows[0], ["-" * width for width in widths], *rows[1:]):
        yield f"| {' | '.join(map(str.ljust, row, widths))} |"


def _story(line: words.Line, journal: Journal) -> str:
    entry, date = line.entry, as_markdown(journal.calendar.short_label(line.entry.day))
    return f"- {date}: **{entry.headline.name}.** {as_markdown(entry.sentence)}"


def _remarks(line: words.Line, journal: Journal) -> Iterator[str]:
    if line.remarks:
        yield from ("", f"**{as_markdown(journal.calendar.short_label(line.entry.day))}**", "")
        yield from (f"- *{remark.heading}:* {_block(remark.text)}" for remark in line.remarks)


def _block(text: str) -> str:
    """Text inside a list item, with its line breaks and paragraphs kept."""
    lines = "\n".join(_LINE_MARK.sub(r"\g<0>\\", as_markdown(line)) for line in text.splitlines())
    return "\n\n  ".join(
        paragraph.replace("\n", "  \n  ") for paragraph in re.split(r"\n{2,}", lines.strip())
    )
