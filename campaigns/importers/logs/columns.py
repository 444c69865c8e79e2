"""Guesses what each column of a log holds: by its heading or, failing that, by its cells."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import fmean

from campaigns.importers.cell_words import SECRET_WORDS
from campaigns.importers.logs import figures
from campaigns.importers.logs.date_cells import count_in, is_date, is_month
from campaigns.importers.logs.values import Role, Surroundings
from campaigns.importers.logs.words import NOTHING, meanings_of, phrases_in
from campaigns.importers.text import fold

_HEADINGS = {
    Role.DATE: "date|game date|in game date|world date|calendar date|campaign date|when|datum",
    Role.YEAR: "year|yr",
    Role.MONTH: "month|mon|mo|mth",
    Role.DAY: "day|day of month|day no|day number|campaign day|#",
    Role.HEX: "hex|hex no|hex number|hex id|location|place|where",
    Role.WEATHER: "weather|sky|skies|conditions|condition|cloud|clouds|cloud cover|forecast"
    "|precipitation|precip|rain|rainfall|snow|snowfall|wetter",
    Role.HIGH: "high|hi|max|maximum|tmax|high temp|high temperature|max temp|temp max|temp high"
    "|temp|temperature|day temp|high low|hi lo",
    Role.LOW: "low|lo|min|minimum|tmin|low temp|low temperature|min temp|temp min|temp low|night temp",
    Role.WIND: "wind|winds|wind speed|windspeed|wind force|wind strength|beaufort",
    Role.WIND_FROM: "wind from|wind direction|wind dir|direction",
    Role.NOTE: "note|notes|public note|public notes|player notes|journal|diary|log|event|events",
    Role.THUNDER: "thunder",
    Role.SHELTERED: "sheltered|shelter",
    Role.PARTY: "party",
    Role.NONE: "weekday|day of week|day of the week|season|moon|moon phase|session|real date|session date",
}
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split("|")}
_FOR_PLAYERS = ("", "public", "players", "for players", "shared")
_UNITS = frozenset(("f", "c", "deg", "mph", "kmh", "km", "h", "kph", "kn", "knots", "mm", "cm", "in"))
# Headings that only Hexcast's own journal has. Of its columns, those in `_OWN_ROLES` are read.
_OWN_JOURNAL = {"feels_high_f", "feels_high_c", "night_wind_from"}
_OWN_ROLES = {
    **{role.value: role for role in Role if role is not Role.DAY},
    **dict.fromkeys(("high_f", "high_c"), Role.HIGH),
    **dict.fromkeys(("low_f", "low_c"), Role.LOW),
    **dict.fromkeys(("wind_mph", "wind_kmh"), Role.WIND),
    "sky": Role.WEATHER,
}
_NUMBER = re.compile(r"[-−+]?[0-9]{1,3}(?:[.,][0-9]+)?")


def role_named(heading: str) -> Role | None:
    """A note's heading with a remark, such as "not for players", is not taken to be public."""
    words, remark = (fold(part).split() for part in [*re.split(r"[(\[]", heading[:100], maxsplit=1), ""][:2])
    if not {*words, *remark}.isdisjoint(SECRET_WORDS):
        return Role.SECRET_NOTE
    bare = " ".join(word for word in words if word not in _UNITS)
    role = _ROLES.get(" ".join(words) or heading) or _ROLES.get(bare)
    return Role.SECRET_NOTE if role is Role.NOTE and " ".join(remark) not in _FOR_PLAYERS else role


def tells_weather(cell: str) -> bool:
    """Whether most of its phrases are short and known. A note may mention rain too."""
    phrases = phrases_in(figures.split_temperatures(cell[:200])[1])
    known = [phrase for phrase in phrases if meanings_of(phrase) and len(phrase.split()) <= 4]
    return any(meanings_of(phrase) != (NOTHING,) for phrase in known) and len(known) * 2 >= len(phrases)


def guess_roles(
    headings: Sequence[str], columns: Sequence[Sequence[str]], around: Surroundings
) -> list[Role]:
    """`columns` holds some of the filled cells of each."""
    if not _OWN_JOURNAL.isdisjoint(headings):
        return [_OWN_ROLES.get(heading, Role.NONE) for heading in headings]
    guesser = _Guesser(around)
    roles = [guesser.by_heading(heading, cells) for heading, cells in zip(headings, columns, strict=True)]
    for at, cells in enumerate(columns):
        roles[at] = roles[at] or guesser.by_words(cells)
    _guess_columns_of_numbers(roles, headings, columns, len(around.calendar.months))
    return _one_of_each([role or Role.NONE for role in roles])


def _mostly(cells: Sequence[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(cell[:200])) for cell in cells) * 2 > len(cells)


class _Guesser:
    def __init__(self, around: Surroundings) -> None:
        self.calendar, self.today, self.is_hex = around.calendar, around.today, around.is_hex
        self.weekdays = {fold(name)[:3] for name in around.calendar.weekdays}

    def by_heading(self, heading: str, cells: Sequence[str]) -> Role | None:
        role = role_named(heading)
        if role is Role.HEX and not fold(heading).startswith("hex"):
            return role if _mostly(cells, self.is_hex) else Role.SECRET_NOTE
        if role is Role.DAY and not _mostly(cells, lambda cell: count_in(cell) is not None):
            return Role.DATE if _mostly(cells, lambda cell: re.search("[0-9]", cell)) else Role.NONE
        return role

    def by_words(self, cells: Sequence[str]) -> Role | None:
        """None for a column of bare numbers."""
        tests: dict[Role, Callable[[str], object]] = {
            Role.HEX: lambda cell: len(cell) > len("100") and self.is_hex(cell),
            Role.HIGH: lambda cell: not fold(figures.split_temperatures(cell)[1]),
            Role.DATE: lambda cell: not _NUMBER.fullmatch(cell) and is_date(cell, self.calendar, self.today),
            Role.MONTH: lambda cell: is_month(cell, self.calendar, self.today),
            Role.WIND: lambda cell: figures.split_wind(cell)[0] and "," not in cell,
            Role.WEATHER: tells_weather,
            Role.NONE: lambda cell: " " not in cell and fold(cell)[:3] in self.weekdays,
        }
        if role := next((role for role, test in tests.items() if _mostly(cells, test)), None):
            return role
        if _mostly(cells, lambda cell: count_in(cell) is not None or _NUMBER.fullmatch(cell)):
            return None
        # Text is kept from players unless its heading says that it is public.
        return Role.SECRET_NOTE if cells else Role.NONE


def _guess_columns_of_numbers(
    roles: list[Role | None], headings: Sequence[str], columns: Sequence[Sequence[str]], months: int
) -> None:
    """Fills in `roles`, for columns without a heading: one that we do not know means something else.

    A number that rises by small steps is the day, and one that seldom changes the month or the year. Of the
    rest, the first two are the high and the low, and the third is the wind.
    """
    free = [at for at, role in enumerate(roles) if role is None and not headings[at]]
    for at in free:
        counts = [count for cell in columns[at] if (count := count_in(cell)) is not None]
        steps = [later - earlier for earlier, later in pairwise(counts)]
        if Role.DATE in roles or not steps:
            continue
        if Role.DAY not in roles and sum(step in (1, 2, 3) for step in steps) * 3 >= len(steps) * 2:
            roles[at] = Role.DAY
        elif steps.count(0) * 5 >= len(steps) * 4 and min(counts) >= 0:
            role = Role.MONTH if Role.MONTH not in roles and 0 < max(counts) <= months else Role.YEAR
            roles[at] = None if role in roles else role
    rest = [at for at in range(len(roles)) if roles[at] is Role.HIGH or (at in free and not roles[at])]
    pair = [at for at in rest[:2] if not headings[at]]
    if len(pair) == len(rest[:2]):
        for at, role in zip(
            sorted(pair, key=lambda at: -_mean(columns[at])), (Role.HIGH, Role.LOW), strict=False
        ):
            roles[at] = role
        for at in rest[2:3]:
            roles[at] = Role.WIND


def _mean(cells: Sequence[str]) -> float:
    highs = (figures.temperatures_in(cell[:200])[0] for cell in cells)
    return fmean([high.value for high in highs if high] or [0])


def _one_of_each(roles: Sequence[Role]) -> list[Role]:
    """Of two columns for one role the first counts, and a full date makes a number of days needless."""
    needless = [Role.DAY] if Role.DATE in roles else []
    return [
        Role.NONE if role in [*roles[:at], *needless] and not role.takes_many_columns else role
        for at, role in enumerate(roles)
    ]
