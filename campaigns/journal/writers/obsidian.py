"""The download for Obsidian: a zipped folder with a note for each month and each hex, linked together."""

import io
import json
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, count
from zipfile import ZIP_DEFLATED, ZipFile

from campaigns.escaping import as_markdown
from campaigns.journal.entries import Entry, HexName, by_month, own_month
from campaigns.journal.journal import Journal
from campaigns.journal.words import month_title, year_title
from campaigns.journal.writers.chunks import encoded
from campaigns.journal.writers.markdown import about, month_lines
from weather.matching import caseless

LONGEST_NAME = 60
# What Windows forbids in a file's name, and what Obsidian reads as more than text in a link.
_UNSAFE = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*#^\[\]%`]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(?=$|\.)", re.IGNORECASE)


def write(journal: Journal) -> list[bytes]:
    file, vault = io.BytesIO(), _Vault(journal)
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for path, lines in vault.notes():
            # Unlike `writestr`, `open` records no time, so the same journal gives the same file.
            with archive.open(f"{vault.index}/{path}.md", "w") as note:
                note.writelines(encoded(f"{line}\n" for line in lines))
    return [file.getvalue()]


class _Vault:
    def __init__(self, journal: Journal) -> None:
        self.journal, self.calendar = journal, journal.calendar
        self._names: dict[Hashable, str] = {}
        self._taken: set[str] = set()
        self.index = self._name(None, f"{journal.title} weather")
        self._years: dict[str, list[str]] = defaultdict(list)
        self._stays: dict[HexName, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
        self._terrains: dict[HexName, str] = {}

    def _name(self, subject: Hashable, wanted: str) -> str:
        """A note's file name, valid on every system, and unlike any other's in any letter case."""
        if subject not in self._names:
            stem = " ".join(_UNSAFE.sub(" ", wanted).split())[:LONGEST_NAME].strip(". ") or "Hex"
            stem = f"_{stem}" if _WINDOWS_DEVICE.match(stem) else stem
            names = chain([stem], (f"{stem} ({number})" for number in count(2)))
            name = next(name for name in names if caseless(name) not in self._taken)
            self._names[subject] = name
            self._taken.add(caseless(name))
        return self._names[subject]

    def _link(self, hex: HexName) -> str:
        return f"[[{self._name(hex, str(hex))}]]"

    def notes(self) -> Iterator[tuple[str, Iterable[str]]]:
        previous = None
        for month in by_month(self.journal.entries, self.calendar):
            span = own_month(month[0].day, self.calendar)
            date = self.calendar.date(span.start)
            number = 1 + sum(not earlier.is_feast_day for earlier in self.calendar.months[: date.month])
            name = self._name(span, f"{date.year}-{number:02} {date.month_name}")
            self._years[year_title(span.start, self.calendar)].append(name)
            for entry in month:
                self._stays[entry.hex][name].add(entry.day)
                self._terrains[entry.hex] = entry.terrain
            yield f"Months/{name}", self._month(month, previous)
            previous = name
        for hex, months in self._stays.items():
            yield f"Hexes/{self._name(hex, str(hex))}", self._hex(hex, months)
        yield self.index, self._contents()

    def _month(self, month: Sequence[Entry], previous: str | None) -> Iterator[str]:
        units, readings = self.journal.units, [entry.weather for entry in month]
        unit = units.temperature_unit[-1].lower()
        yield from _properties(
            {
                "aliases": [month_title(month[0].day, self.calendar)],
                "tags": ["weather/month"],
                "journal": f"[[{self.index}]]",
                "previous": previous and f"[[{previous}]]",
                "year": year_title(month[0].day, self.calendar),
                "first_day": month[0].day,
                "seasons": list(dict.fromkeys(entry.season for entry in month)),
                "parties": list(dict.fromkeys(entry.party_name for entry in month if entry.party)),
                "hexes": list(dict.fromkeys(self._link(entry.hex) for entry in month)),
                f"high_{unit}": units.degrees(max(day.high_f for day in readings)),
                f"low_{unit}": units.degrees(min(day.low_f for day in readings)),
                "wet_days": len({entry.day for entry in month if entry.weather.sky.wet}),
            }
        )
        yield f"# {as_markdown(month_title(month[0].day, self.calendar))}"
        yield from month_lines(month, self.journal, "##", self._link)

    def _hex(self, hex: HexName, months: Mapping[str, set[int]]) -> Iterator[str]:
        journal, terrain = f"[[{self.index}]]", self._terrains[hex]
        yield from _properties(
            {"tags": ["weather/hex"], "journal": journal, "label": hex.label, "terrain": terrain}
        )
        yield from (f"# {as_markdown(str(hex))}", "")
        yield from (f"- [[{name}]]: {len(days)} day{'s' * (len(days) != 1)}" for name, days in months.items())

    def _contents(self) -> Iterator[str]:
        yield from (f"# {as_markdown(self.journal.title)}", "", about(self.journal))
        for year, months in self._years.items():
            yield from ("", f"## {as_markdown(year)}", "", *(f"- [[{name}]]" for name in months))


def _properties(values: Mapping[str, object]) -> Iterator[str]:
    """JSON is YAML too, and keeps a user's text from being read as anything else."""
    yield "---"
    for name, value in values.items():
        if value is not None:
            yield f"{name}: {json.dumps(value, ensure_ascii=False)}"
    yield "---"
