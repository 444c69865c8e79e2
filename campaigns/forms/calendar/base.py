"""What the editor's forms share. Months are numbered from 1 in them."""

from typing import Any, ClassVar

from django import forms

from campaigns.forms.calendar import fields
from weather.calendar import Calendar, limits
from weather.calendar.locating import Typed, locate

Values = dict[str, str]


class MonthAwareForm(forms.Form):
    """A form whose `month` field offers the months as they are now typed."""

    def __init__(self, data: Values, prefix: str | None, month_names: list[str]) -> None:
        super().__init__(data, prefix=prefix, use_required_attribute=False)
        if "month" in self.fields:
            self.fields["month"] = fields.month_field(str(self.fields["month"].label or "Month"), month_names)


class Row(MonthAwareForm):
    noun: ClassVar[str]
    most: ClassVar[int]
    new: ClassVar[Values]
    # Fields that few calendars need, which the page folds away.
    rare: ClassVar[tuple[str, ...]] = ()

    moved = ""

    def take_focus(self, action: str) -> None:
        if action == "add":
            self.common_fields()[0].field.widget.attrs["autofocus"] = True
        else:
            self.moved = action

    @property
    def is_unfolded(self) -> bool:
        """A rare field that holds anything is shown, since it changes what the common ones mean."""
        return bool(self.moved) or any(field.data for field in self.rare_fields())

    def common_fields(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name not in self.rare]

    def rare_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.rare]

    @property
    def title(self) -> str:
        name = self["name"].data if "name" in self.fields else ""
        number = int(str(self.prefix).rpartition("-")[2]) + 1
        return (name or "").strip()[: limits.MAX_NAME] or f"{self.noun} {number}"

    @classmethod
    def values(cls, part: Any, calendar: Calendar, today: int) -> Values:
        raise NotImplementedError

    @classmethod
    def shown(cls, values: Values) -> Values:
        """What the page is given for a row that holds `values`."""
        return values

    @classmethod
    def submitted(cls, values: Values) -> Values:
        """What the row holds once the page has sent `values`."""
        return values

    def part(self) -> Any:
        raise NotImplementedError


def date_values(calendar: Calendar, day: int) -> Values:
    date = calendar.date(day)
    return {"day": str(date.day), "month": str(date.month + 1), "year": str(date.year)}


def chosen_day(form: forms.Form, calendar: Calendar) -> int:
    data = form.cleaned_data
    return locate(calendar, Typed(data["month"] - 1, data["day"], data["year"]), near=1)
