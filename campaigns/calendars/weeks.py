"""A month's days laid out in weeks, for the calendar's preview and the journal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Generic, Protocol, TypeVar

from weather.calendar import Date


class Dated(Protocol):
    @property
    def date(self) -> Date: ...


Cell = TypeVar("Cell", bound=Dated)


@dataclass(frozen=True)
class Row(Generic[Cell]):
    """A week, in which None is a blank cell. If `in_week` is false, a run of days that have no weekday."""

    cells: list[Cell | None]
    in_week: bool


def in_weeks(cells: Sequence[Cell], week: Sequence[str]) -> Iterator[Row[Cell]]:
    for in_week, group in groupby(cells, lambda cell: cell.date.weekday is not None):
        run = list(group)
        if in_week:
            first_column = week.index(str(run[0].date.weekday))
            yield from (Row(row, in_week=True) for row in wrapped(run, len(week), first_column))
        else:
            yield Row(list(run), in_week=False)


def wrapped(cells: Sequence[Cell], width: int, first_column: int = 0) -> list[list[Cell | None]]:
    """Rows of one width, filled out with blanks."""
    slots: list[Cell | None] = [*[None] * first_column, *cells]
    slots += [None] * (-len(slots) % width)
    return [slots[start : start + width] for start in range(0, len(slots), width)]
