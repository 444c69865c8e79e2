"""`Draft`: the text in the calendar editor, valid or not, and the buttons that add, move and remove rows."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count, takewhile
from typing import Any

from campaigns.forms.calendar.base import Values
from campaigns.forms.calendar.outline import OutlineForm
from campaigns.forms.calendar.rows import ROWS
from weather.calendar import Calendar

_CHANGE = re.compile(rf"(add|remove|up|down) ({'|'.join(ROWS)})-([0-9]{{1,4}})")


@dataclass
class Draft:
    outline: Values
    rows: dict[str, list[Values]]
    # What was just done to a row, and the group and index that the row now has.
    changed: tuple[str, str, int] | None = None

    @classmethod
    def of(cls, calendar: Calendar, today: int) -> "Draft":
        rows = {
            group: [row.values(part, calendar, today) for part in getattr(calendar, group)]
            for group, row in ROWS.items()
        }
        return cls(OutlineForm.values(calendar, today), rows)

    @classmethod
    def submitted(cls, data: Mapping[str, Any]) -> "Draft":
        outline = {name: data.get(name, "") for name in OutlineForm.base_fields}
        return cls(outline, {group: _submitted_rows(data, group) for group in ROWS})

    def data(self) -> Values:
        """The draft as form data, under the names that the page submits."""
        return self.outline | {
            f"{group}-{index}-{name}": value
            for group, rows in self.rows.items()
            for index, row in enumerate(rows)
            for name, value in ROWS[group].shown(row).items()
        }

    def month_names(self) -> list[str]:
        return [row["name"].strip() or f"Month {number}" for number, row in enumerate(self.rows["months"], 1)]

    def change(self, button: str) -> None:
        """`button` is such as "add months-3", which makes a new fourth month."""
        pressed = _CHANGE.fullmatch(button)
        if not pressed:
            return
        action, group, index = pressed[1], pressed[2], int(pressed[3])
        rows, months_before = self.rows[group], list(self.rows["months"])
        neighbour = index - 1 if action == "up" else index + 1
        if action == "add":
            rows.insert(index, self._new_row(group))
            self.changed = (action, group, min(index, len(rows) - 1))
        elif action == "remove":
            del rows[index : index + 1]
        elif min(index, neighbour) >= 0 and max(index, neighbour) < len(rows):
            rows[index], rows[neighbour] = rows[neighbour], rows[index]
            self.changed = (action, group, neighbour)
        self._follow_months(months_before)

    def _new_row(self, group: str) -> Values:
        row = dict(ROWS[group].new)
        if "name" in row:
            taken = {other["name"] for other in self.rows[group]}
            names = (f"{row['name']} #{number}" if number > 1 else row["name"] for number in count(1))
            row["name"] = next(name for name in names if name not in taken)
        if group == "eras":
            row["year"] = self.outline["year"]
        elif "year" in row:
            row |= {name: self.outline[name] for name in ("day", "month", "year")}
        return row

    def _follow_months(self, before: list[Values]) -> None:
        """Renumbers every reference to a month that has moved, and clears those to one that was removed."""
        numbers = {id(month): str(number) for number, month in enumerate(self.rows["months"], 1)}
        moved = {str(number): numbers.get(id(month), "") for number, month in enumerate(before, 1)}
        for values in (self.outline, *(row for rows in self.rows.values() for row in rows)):
            if "month" in values:
                values["month"] = moved.get(values["month"], "")


def _submitted_rows(data: Mapping[str, Any], group: str) -> list[Values]:
    """One row past the limit is read, so that the limit is reported and no row is dropped unseen."""
    names = list(ROWS[group].base_fields)
    indexes = takewhile(lambda index: f"{group}-{index}-{names[0]}" in data, range(ROWS[group].most + 1))
    rows = ({name: data.get(f"{group}-{index}-{name}", "") for name in names} for index in indexes)
    return [ROWS[group].submitted(row) for row in rows]
