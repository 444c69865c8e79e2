import re
from argparse import ArgumentTypeError
from collections.abc import Callable

from django.forms import Form

from weather.errors import InputError


def between(lowest: int, highest: int) -> Callable[[str], int]:
    """An argument's `type`. It reads `11,000` too, as its own message writes it."""

    def whole_number(text: str) -> int:
        try:
            number = int(re.sub(r",(?=[0-9]{3}\b)", "", text))
        except ValueError:
            number = None
        if number is None or not lowest <= number <= highest:
            raise ArgumentTypeError(f"give a whole number from {lowest:,} to {highest:,}, not {text!r}")
        return number

    return whole_number


def require_valid(form: Form, **flags: str) -> None:
    """For options that a page's form checks. `flags` are those that are not named after their fields."""
    for field, errors in form.errors.items():
        flag = flags.get(field, f"--{field.replace('_', '-')}")
        raise InputError(f"{flag}: {errors[0]}")
