"""Turns an `InputError` into a form field's error."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.forms import ValidationError

from weather.errors import InputError


@contextmanager
def as_form_error() -> Iterator[None]:
    """An `InputError` raised inside is shown at the field that is being cleaned."""
    try:
        yield
    except InputError as error:
        raise ValidationError(str(error)) from error
