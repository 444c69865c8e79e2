"""Loading a JSON file, and reading its values so that an error names the value's path."""

import json
import math
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from typing import Any

from campaigns.importers.text import check_size, decode, parse_decimal, tidy
from weather.calendar.limits import check_count, is_unwritable
from weather.errors import InputError

_LARGEST_NUMBER = 10**12
_MAX_ITEMS = 10_000
_MAX_KEYS = 2_000


@dataclass(frozen=True)
class Node:
    """A JSON value and its path in the file. A key that is missing gives a node whose value is None."""

    value: Any
    path: str = ""

    def __getitem__(self, key: str) -> "Node":
        members = self.value if isinstance(self.value, dict) else {}
        if key not in members:
            wanted = key.strip().lower()
            spellings = (name for name in islice(members, _MAX_KEYS) if name.strip().lower() == wanted)
            key = next(spellings, key)
        return Node(members.get(key), f"{self.path}.{tidy(key)[:40]}".lstrip("."))

    def with_member(self, key: str, value: Any) -> "Node":
        members = self.value if isinstance(self.value, dict) else {}
        return Node(members | {key: value}, self.path)

    def __bool__(self) -> bool:
        return self.value is not None and self.value != ""

    def __len__(self) -> int:
        return len(self.value) if isinstance(self.value, list | dict) else 0

    def items(self, what: str, most: int = _MAX_ITEMS) -> list["Node"]:
        """The members of a list, or of an object keyed by id."""
        if not self:
            return []
        if not isinstance(self.value, list | dict):
            raise self.fault(f"should be a list of {what}")
        check_count(self.value, most, what)
        values = self.value.values() if isinstance(self.value, dict) else self.value
        return [Node(value, f"{self.path}[{index}]") for index, value in enumerate(values)]

    def text(self) -> str:
        if isinstance(self.value, list | dict):
            raise self.fault("should be text")
        text = tidy(str(self.value)[:1000]) if self else ""
        return tidy("".join(character for character in text if not is_unwritable(character)))

    def word(self) -> str:
        return unicodedata.normalize("NFKC", self.text()).lower().rstrip(".")

    def flag(self, default: bool = False) -> bool:
        return self.word() not in ("false", "0", "no", "off") if self else default

    def number(self, default: int | None = None) -> Decimal:
        if not self and default is not None:
            return Decimal(default)
        if not self:
            raise self.fault("is missing")
        number = self._parsed() if isinstance(self.value, str) else self.value
        if type(number) not in (int, float) or (isinstance(number, float) and math.isnan(number)):
            raise self.fault("should be a number")
        if abs(number) > _LARGEST_NUMBER:
            raise self.fault("is too large")
        return Decimal(repr(number))

    def whole(self, default: int | None = None) -> int:
        number = self.number(default)
        if number != int(number):
            raise self.fault(f"should be a whole number, not {number:f}")
        return int(number)

    def fault(self, cause: str) -> InputError:
        return InputError(f"In the file, {self.path} {cause}. Mend it, or export the calendar again.")

    def _parsed(self) -> float:
        try:
            return parse_decimal(self.text())
        except InputError:
            raise self.fault(f"should be a number, not “{self.text()[:20]}”") from None


def load(data: bytes) -> Node:
    check_size(len(data))
    text = decode(data)
    if not text.strip():
        raise InputError("The file is empty. Export the calendar again.")
    if text.lstrip().startswith("BEGIN:VCALENDAR"):
        raise InputError(
            "This is an iCalendar file, which holds events but no months or moons. "
            "For our own world’s dates, start from the Earth preset under Settings → Calendar."
        )
    try:
        return Node(_parse(text))
    except RecursionError:
        raise InputError("The file is nested too deeply to be a calendar. Export it again.") from None
    except json.JSONDecodeError as error:
        raise InputError(
            f"The file is not valid JSON at line {error.lineno}, column {error.colno}. "
            "Check that it is a calendar, and export it as JSON again."
        ) from None
    except ValueError:
        raise InputError("The file has a number with too many digits. Export the calendar again.") from None


def _parse(text: str) -> Any:
    """A calendar pasted into a note may have a title above it and a remark below."""
    decoder = json.JSONDecoder(strict=False)
    try:
        return decoder.decode(text)
    except json.JSONDecodeError:
        if "{" not in text:
            raise
        value, end = decoder.raw_decode(text, text.index("{"))
        if "{" in text[end:] or "}" in text[end:]:
            raise
        return value
