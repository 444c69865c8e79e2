"""Building a calendar from the editor's forms, or listing what is wrong with them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, cast

from django import forms

from campaigns.forms.calendar.draft import Draft
from campaigns.forms.calendar.outline import OutlineForm
from campaigns.forms.calendar.rows import ROWS, MoonRow
from weather.calendar import Calendar
from weather.errors import InputError


class CalendarEditor:
    """The forms of a draft, and the calendar they make, or else the problems that stop them."""

    def __init__(self, draft: Draft, today: int) -> None:
        data, month_names = draft.data(), draft.month_names()
        self.today = today
        self.outline = OutlineForm(data, month_names)
        self.rows = {
            group: [row(data, f"{group}-{index}", month_names) for index in range(len(draft.rows[group]))]
            for group, row in ROWS.items()
        }
        if self.rows["eras"]:
            self.outline.fields["era"].label = "First era"
        self.calendar: Calendar | None = None
        self.problems = list(self._field_problems())
        if not self.problems:
            try:
                self.calendar = self._build(today)
            except InputError as error:
                self.problems.append(str(error))
        if draft.changed:
            action, group, index = draft.changed
            self.rows[group][index].take_focus(action)

    def _field_problems(self) -> Iterator[str]:
        yield from _problems(self.outline, "")
        for rows in self.rows.values():
            for row in rows:
                yield from _problems(row, f"{row.title[:1].upper()}{row.title[1:]}, ")

    def _build(self, today: int) -> Calendar:
        parts: dict[str, Any] = {
            group: tuple(row.part() for row in rows) for group, rows in self.rows.items()
        }
        calendar = Calendar(**parts, **self.outline.settings())
        calendar = self.outline.anchored(calendar, today)
        moons = cast(list[MoonRow], self.rows["satellites"])
        return replace(calendar, satellites=tuple(moon.placed_in(calendar) for moon in moons))


def _problems(form: forms.Form, where: str) -> Iterator[str]:
    for field in form:
        for error in field.errors:
            yield f"{where}{str(field.label).lower() if where else field.label}: {error}"
