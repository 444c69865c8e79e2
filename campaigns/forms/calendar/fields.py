"""The calendar editor's fields: names, years, days, weeks and leap rules."""

from decimal import Decimal
from typing import Any

from django import forms

from campaigns.forms.errors import as_form_error
from campaigns.importers.text import parse_decimal, tidy
from weather.calendar import YearRule, limits

# Past this many months, a list of them in every row would make the page too heavy.
MAX_LISTED_MONTHS = 60


class NameField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=limits.MAX_NAME, **kwargs)

    def to_python(self, value: Any) -> str:
        return tidy(value or "")


class YearField(forms.IntegerField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(min_value=-limits.MAX_YEAR, max_value=limits.MAX_YEAR, **kwargs)


class DayOfMonthField(forms.IntegerField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(min_value=1, max_value=limits.MAX_MONTH_DAYS, **kwargs)


class ParsedField(forms.Field):
    """Text that `parse` reads, or refuses with an InputError."""

    empty_value: Any = None

    def to_python(self, value: Any) -> Any:
        with as_form_error():
            return self.parse(value) if value and value.strip() else self.empty_value

    def parse(self, text: str) -> Any:
        raise NotImplementedError


class WeekField(ParsedField):
    empty_value = ()

    def parse(self, text: str) -> tuple[str, ...]:
        return weekday_names(text)


class YearRuleField(ParsedField):
    def parse(self, text: str) -> YearRule:
        return YearRule.parse(text)


class DaysField(ParsedField):
    widget = forms.TextInput(attrs={"inputmode": "decimal"})

    def parse(self, text: str) -> Decimal:
        return _days(text)


class DaysListField(ParsedField):
    empty_value = ()

    def parse(self, text: str) -> tuple[Decimal, ...]:
        return tuple(_days(number.rstrip(",;")) for number in text.split())


def _days(text: str) -> Decimal:
    return Decimal(repr(parse_decimal(text)))


def weekday_names(text: str) -> tuple[str, ...]:
    """One a line, or on a single line with commas between."""
    names = text.splitlines() if "\n" in text else text.split(",")
    return tuple(filter(None, map(tidy, names)))


def week_text(names: tuple[str, ...]) -> str:
    """The last line break keeps a lone name with a comma in it from being read as a list."""
    return "\n".join(names) + ("\n" if len(names) == 1 else "")


def month_field(label: str, names: list[str]) -> forms.Field:
    """A month's number, from 1."""
    if len(names) > MAX_LISTED_MONTHS:
        return forms.IntegerField(label=f"{label} number", min_value=1, max_value=len(names))
    return numbered_choice(label, names, lists="months")


def numbered_choice(label: str, names: list[str], lists: str) -> forms.Field:
    """`lists` tells the page's script which names to keep the options in step with."""
    return forms.TypedChoiceField(
        label=label,
        choices=[("", "Choose…"), *enumerate(names, 1)],
        coerce=int,
        empty_value=None,
        widget=forms.Select(attrs={"data-lists": lists}),
    )
