"""Reading a typed or pasted list of months: on one line, one a line, or the rows of a table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.importers.calendars.month_entry import EXAMPLE, ListedMonth, read_entry
from campaigns.importers.calendars.report import Report, listed
from campaigns.importers.text import fold, tidy
from weather.calendar import limits
from weather.errors import InputError

MAX_LIST_LENGTH = 200_000
_MAX_CELL = 300

_LABELLED = re.compile(r"[\W_]*(weekdays|week|days of the week|today|months)[*_ ]*:[*_]*(.*)", re.IGNORECASE)
_EACH = re.compile(r"\(?\b(?:(\d{1,4})(?: days)? each|(?:each|all) (\d{1,4}) days)\b\)?\.?", re.IGNORECASE)
_NUMBER = re.compile(
    r"\d[\d.,]*(?:st|nd|rd|th)?(?: ?(?:/|or|-|–) ?\d+)?(?: ?(?:days?|d))?\.?(?: ?\(.*\))?", re.IGNORECASE
)
# A comma inside brackets, or before the rest of a leap rule, parts no months.
_BETWEEN = re.compile(
    r"[,;\uff0c、](?![^()]{0,200}\))(?! ?(?:or \d|except |but |every |only |\d+ (?:days )?in leap))"
)
_NO_LIST = re.compile(r"\[(?!\[?[^\W\d])|BEGIN:VCALENDAR")
# A link in a note stands for its words.
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]|\[([^\[\]]*)\]\([^()]*\)")
_NAME_AND_DAYS = re.compile(
    r"(?!(?:and|or|every|has|from|days?|in) )[^\W\d][^\d()]*\(?\d+(?: days?)?\)?[./• ]*"
)
# Atomic, or a long line that fails at its end would be tried in every possible division.
_RUN_TOGETHER = re.compile(f"(?>{_NAME_AND_DAYS.pattern}){{2,}}+")
_NOT_A_MONTH = re.compile(r'[|*\t ]*(?:"?sep=|total(?: days)?[\W\d]*+(?:days\W*)?$|```)|.*:$', re.IGNORECASE)
_BEFORE_LABEL = re.compile(r"[,;.] (?=(?:weekdays|today):)", re.IGNORECASE)
_HEADINGS = {
    "days": ("days", "length", "number of days", "no of days", "of days", "length days", "length in days"),
    "name": ("name", "month name", "month", "months"),
    "season": ("season",),
}

Cells = list[str]


@dataclass(frozen=True)
class MonthList:
    """Every month has its days. `weekdays` and `today` are from lines that begin with those words."""

    months: list[ListedMonth]
    weekdays: tuple[str, ...] = ()
    today: str = ""


def is_list(text: str) -> bool:
    """Whether the text is not trying to be a calendar program's file."""
    return bool(text.strip()) and "{" not in text and not _NO_LIST.match(text.lstrip())


def read_list(text: str, report: Report) -> MonthList:
    if len(text) > MAX_LIST_LENGTH:
        raise InputError(
            f"This is not JSON, and at over {MAX_LIST_LENGTH:,} characters it is no list of months."
        )
    lines, labelled = _lines(text)
    each = next(filter(None, map(_EACH.search, lines)), None)
    rows = [cells for line in lines if any(cells := _cells(_EACH.sub("", line)))]
    months = list(_months(_one_month_a_row(rows), bool(each), report))
    if each:
        usual = int(each[1] or each[2])
        months = [month._replace(days=usual) if month.days is None else month for month in months]
    _check(months)
    weekdays = [tidy(name).strip(" .") for name in re.split(r"[,;\t]| and ", labelled.get("weekdays", ""))]
    if len(weekdays) == 1:
        weekdays = weekdays[0].split()
    return MonthList(months, tuple(filter(None, weekdays)), tidy(labelled.get("today", "")))


def _lines(text: str) -> tuple[list[str], dict[str, str]]:
    lines, labelled = [], {}
    for line in _BEFORE_LABEL.sub("\n", _LINK.sub(r"\1\2", text)).split("\n"):
        line = "\t".join(map(tidy, re.sub(r"(?<=\S) {3,}(?=\S)", "\t", line).split("\t")))
        label = _LABELLED.fullmatch(line)
        if label and label[1].lower() != "months":
            labelled["today" if label[1].lower() == "today" else "weekdays"] = label[2]
        elif re.search(r"\w", line) and not _NOT_A_MONTH.match(line):
            lines.append(label[2] if label else line)
    return lines, labelled


def _cells(line: str) -> Cells:
    if "\t" in line or "|" in line:
        cells = re.split(r"[\t|]", line.strip(" ").removeprefix("|"))
    elif not _BETWEEN.search(line) and _RUN_TOGETHER.fullmatch(line):
        cells = [entry.rstrip("./• ") for entry in _NAME_AND_DAYS.findall(line)]
    else:
        cells = [
            part for cell in _BETWEEN.split(line) for part in re.split(r"(?:(?<=[\d)])|(?<=days)) and ", cell)
        ]
    return [cell.strip(' "*_')[:_MAX_CELL] for cell in cells]


def _is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def _one_month_a_row(rows: list[Cells]) -> list[Cells]:
    """Turns a row of names above a row of days, and rejoins a table that was copied one cell to a line."""
    if len(rows) == 2 and len(rows[0]) == len(rows[1]) > 1:
        is_across = not any(map(_is_number, rows[0])) and all(map(_is_number, filter(None, rows[1][1:])))
        if is_across and (len(rows[0]) > 2 or _is_number(rows[1][0])):
            return [list(pair) for pair in zip(*rows, strict=True) if any(pair)]
    joined: list[Cells] = []
    for row in rows:
        if (
            joined
            and len(row) == 1 == len(joined[-1])
            and (_is_number(row[0]) or fold(row[0]) in _HEADINGS["days"])
        ):
            joined[-1] = joined[-1] + row
        else:
            joined.append(row)
    return joined


def _months(rows: list[Cells], has_usual_length: bool, report: Report) -> Iterator[ListedMonth]:
    for index, row in enumerate(rows):
        if columns := _columns(row):
            yield from _under_headings(rows[index + 1 :], row, columns)
            return
    left_out: list[str] = []
    for index, row in enumerate(rows):
        cells = list(filter(None, row))
        if len(rows) > 1 and index == 0 and not has_usual_length and _is_title(cells):
            left_out += cells
        elif any(map(_is_number, cells)):
            yield from _from_cells(cells)
        elif len(rows) > 2 and not has_usual_length and not re.search(r"\d", "".join(cells[1:])):
            left_out += cells[1:]
            yield read_entry(cells[0])
        else:
            yield from map(read_entry, cells)
    if left_out:
        report.warn(f"These have no number of days, and are not taken for months: {listed(left_out)}.")


def _is_title(cells: Cells) -> bool:
    return not any(map(_is_number, cells)) and all(read_entry(cell).days is None for cell in cells)


def _columns(row: Cells) -> dict[str, list[int]]:
    """If the row is a table's headings, the columns that each part may be in, the likeliest first."""
    headings = [fold(cell) for cell in row]
    columns = {
        part: [headings.index(word) for word in words if word in headings]
        for part, words in _HEADINGS.items()
    }
    return columns if columns["days"] and len(row) > 1 and not any(map(_is_number, row)) else {}


def _under_headings(
    rows: list[Cells], headings: Cells, columns: dict[str, list[int]]
) -> Iterator[ListedMonth]:
    for row in rows:
        if row == headings:
            continue
        cells = row + [""] * len(headings)
        texts = [cells[index] for index in columns["name"]]
        texts += [cell for index, cell in enumerate(row) if index not in columns["season"]]
        name = next((text for text in texts if re.search(r"\w", text) and not _is_number(text)), "")
        days = cells[columns["days"][0]]
        if not _is_number(days):
            yield read_entry(" ".join(filter(None, row)))._replace(days=None)
            continue
        season = cells[columns["season"][0]] if columns["season"] else ""
        kinds = [cell for cell in row if cell != name]
        yield _in_row(name, days, kinds)._replace(season=season.strip("-–—. "))


def _from_cells(cells: Cells) -> Iterator[ListedMonth]:
    """From a row without headings: perhaps a month's number, its name, its days and some remarks."""
    numbers = [cell for cell in cells if _is_number(cell)]
    texts = [cell for cell in cells if not _is_number(cell)]
    if len(numbers) > 1 and cells[::2] == texts and cells[1::2] == numbers:
        yield from (_in_row(name, days, []) for name, days in zip(texts, numbers, strict=False))
        yield from map(read_entry, texts[len(numbers) :])
        return
    if len(numbers) > 1 and _is_number(cells[0]):
        del numbers[0]
    if len(numbers) > 1 or not texts or any(re.search(r"\d$", text) for text in texts[1:]):
        raise InputError(
            f"It is unclear which is the month and which its days in “{', '.join(cells)[:40]}”. "
            f"{EXAMPLE} Above a table, put the headings Month and Days."
        )
    yield _in_row(texts[0], numbers[0], texts[1:])


def _in_row(name: str, days: str, others: Cells) -> ListedMonth:
    """Of the `others`, only a short cell such as "festival" or "every 4 years" is read."""
    kinds = [
        cell for cell in others if re.match(r"(?:festival|feast|holiday|intercalary|every \d)", cell.lower())
    ]
    length = re.sub(r"\.0+$|\.$", "", days)
    length = length if re.search(r"[a-z(]", length) else f"{length} days"
    return read_entry(f"{name} {length} {' '.join(f'({kind})' for kind in kinds if len(kind) < 30)}")


def _check(months: list[ListedMonth]) -> None:
    if not months:
        raise InputError(f"The list has no months. {EXAMPLE}")
    limits.check_count(months, limits.MAX_MONTHS, "months")
    for month in months:
        if month.days is None:
            raise InputError(f"“{month.name[:40]}” has no number of days. {EXAMPLE}")
    if len(months) > 2 and [month.days for month in months] == list(range(1, len(months) + 1)):
        raise InputError(f"The list numbers its months, but does not give their days. {EXAMPLE}")
