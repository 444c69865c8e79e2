"""Checks of command-line arguments that several commands share."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable

from django.forms import Form

from weather.errors import InputError


def between(lowest: int, highest: int) -> Callable[[str], int]:
    """An argparse `type` for a whole number in this range. It accepts thousands commas, as in `11,000`."""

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
    """Raises a form's first error under its flag's name. `flags` gives those not named like their field."""
    for field, errors in form.errors.items():
        flag = flags.get(field, f"--{field.replace('_', '-')}")
        raise InputError(f"{flag}: {errors[0]}")
