"""Reads the weather of a log's rows: their figures, in whatever units, and their words."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from campaigns.importers.cell_words import yes_or_no
from campaigns.importers.logs import figures
from campaigns.importers.logs.asides import split_asides
from campaigns.importers.logs.figures import Figure
from campaigns.importers.logs.values import Column, Role, WordReading
from campaigns.importers.logs.words import described_as, meanings_of, phrases_in
from campaigns.importers.tables import Row
from campaigns.importers.text import fold
from weather.overland.inputs import Direction
from weather.overland.logged import Logged
from weather.overland.sky import Sky
from weather.units import Units, nearest

# Between the amounts that the rules give for the light and the heavy kind.
_HEAVY_INCHES = {"rain": 0.5, "snow": 3}
_BLANK = ("", "n a", "na")
# Such as #DIV/0! or Err:502, whose digits are no temperature.
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]|Err:[0-9]{3}")
_KEPT_AS_WORDS = (Role.WEATHER, Role.HIGH, Role.WIND, Role.SENTENCE)
# These have meanings of their own, but under Wind or Rain they say how much.
_AMOUNTS = ("moderate", "fresh", "brisk", "mild", "fine", "bitter")
_SKY_NAMES = {fold(sky) for sky in Sky}


@dataclass
class WrittenWeather:
    """What a day's rows say, before their units are known."""

    high: Figure | None = None
    low: Figure | None = None
    wind: Figure | None = None
    wind_from: Direction | None = None
    phrases: list[str] = field(default_factory=list)
    """Of the sky and of the day as a whole."""
    other_phrases: list[str] = field(default_factory=list)
    """From columns of temperature or wind."""
    words: list[str] = field(default_factory=list)
    """The cells as they were written, to show with the day."""
    wind_words: list[str] = field(default_factory=list)
    """They are shown last, so that "wind:" does not seem to lead the others."""
    asides: list[str] = field(default_factory=list)
    """Such as "(GM: an omen)". They are taken out of `words`, which players see."""
    sentence: str = ""
    thunder: bool = False

    def __bool__(self) -> bool:
        return any((self.high, self.low, self.wind, self.wind_from, self.all_phrases))

    @property
    def all_phrases(self) -> list[str]:
        return self.phrases + self.other_phrases

    def read(self, row: Row, columns: Sequence[Column]) -> "WrittenWeather":
        """Adds a row. Its columns of figures come first, so that they win over a figure among words."""
        for column in sorted(columns, key=lambda column: column.role is Role.WEATHER):
            cell = row.cell(column.number)
            if _SPREADSHEET_ERROR.fullmatch(cell):
                continue
            if column.role in _KEPT_AS_WORDS:
                cell, asides = split_asides(cell)
                self.asides += asides
            if column.role is Role.THUNDER:
                self.thunder |= bool(yes_or_no(cell))
            elif column.role is Role.WEATHER and (falling := _what_falls(column.heading)):
                self._read_precipitation(cell, column.heading, falling)
            elif fold(cell) not in _BLANK:
                self._read_cell(cell, column)
        return self

    def _read_cell(self, cell: str, column: Column) -> None:
        match column.role:
            case Role.WEATHER:
                self._read_words(cell)
            case Role.HIGH | Role.LOW:
                self._read_temperature(cell, column)
            case Role.WIND:
                self._read_wind(cell, column.heading)
            case Role.WIND_FROM:
                self.wind_from = self.wind_from or figures.split_direction(cell)[0]
            case Role.SENTENCE:
                self.sentence = self.sentence or cell

    def _read_temperature(self, cell: str, column: Column) -> None:
        high, low = figures.temperatures_in(cell, column.heading)
        if column.role is Role.LOW:
            self.low = self.low or low or high
        elif high or low:
            self.high, self.low = self.high or high, self.low or low
        else:
            self.other_phrases += phrases_in(cell)
            self.words.append(cell)

    def _read_wind(self, cell: str, heading: str) -> None:
        speed, rest = figures.split_wind(figures.in_plain_digits(cell), heading)
        direction, rest = figures.split_direction(rest.strip(" ,"))
        self.wind, self.wind_from = self.wind or speed, self.wind_from or direction
        if phrases := [] if speed else phrases_in(rest):
            self.other_phrases += [_completed("wind", phrase) for phrase in phrases]
            self.wind_words.append(cell if "wind" in fold(cell) else f"wind: {cell}")

    def _read_precipitation(self, cell: str, heading: str, falling: str) -> None:
        """Under a heading such as Rain, a cell holds an amount, a yes or no, or words."""
        if (inches := figures.inches_in(cell, heading)) is not None:
            amount = "heavy" if inches >= _HEAVY_INCHES[falling] else "light" if inches else "no"
            self.phrases.append(f"{amount} {falling}")
        elif _is_none(cell):
            self.phrases.append(f"no {falling}")
        elif yes_or_no(cell):
            self.phrases.append(falling)
            self.words.append(falling)
        elif fold(cell) not in _BLANK:
            self.phrases += [_completed(falling, phrase) for phrase in phrases_in(cell)]
            self.words.append(_completed(falling, cell))

    def _read_words(self, cell: str) -> None:
        temperatures, rest = figures.split_temperatures(cell)
        high, low = figures.temperatures_in(temperatures)
        speed, rest = figures.split_wind(rest)
        self.high, self.low, self.wind = self.high or high, self.low or low, self.wind or speed
        if speed or "wind" in fold(rest):
            direction, rest = figures.split_direction(rest)
            self.wind_from = self.wind_from or direction
        self.phrases += phrases_in(rest)
        self.words.append(cell)

    def logged(self, temperatures: Units, winds: Units, corrections: Mapping[str, str]) -> Logged:
        of_sky = list(_meanings(self.phrases, corrections))
        described = described_as([*_meanings(self.other_phrases, corrections), *of_sky])
        high_f, low_f = (
            (one.units or temperatures).to_fahrenheit(one.value) if one else None
            for one in (self.high, self.low)
        )
        words = ", ".join(dict.fromkeys(self.words + self.wind_words))
        return described._replace(
            high_f=high_f,
            low_f=low_f,
            wind_mph=nearest((self.wind.units or winds).to_miles(self.wind.value)) if self.wind else None,
            wind_from=self.wind_from,
            thunder=described.thunder or self.thunder,
            described=bool(of_sky),
            # Words that only name one of our skies would repeat the day's own headline.
            words=self.sentence or ("" if fold(words) in _SKY_NAMES else words),
        )


def _what_falls(heading: str) -> str | None:
    word = fold(heading)
    return "snow" if word.startswith("snow") else "rain" if word.startswith(("rain", "precip")) else None


def _is_none(text: str) -> bool:
    return yes_or_no(text) is False or fold(text) in ("none", "nil")


def _completed(subject: str, phrase: str) -> str:
    """Under the heading Wind, "light" is "light wind", and "none" is "no wind"."""
    folded = fold(phrase)
    if _is_none(phrase):
        return f"no {subject}"
    if yes_or_no(phrase):
        return subject
    if meanings_of(folded) and folded not in _AMOUNTS:
        return phrase
    return f"{phrase} {subject}" if meanings_of(f"{folded} {subject}") else phrase


def _meanings(phrases: Sequence[str], corrections: Mapping[str, str]) -> Iterator[str]:
    for phrase in phrases:
        yield from [corrections[phrase]] if phrase in corrections else meanings_of(phrase)


def word_readings(days: Sequence[WrittenWeather]) -> list[WordReading]:
    counts = Counter(phrase for written in days for phrase in written.all_phrases)
    return [WordReading(phrase, times, meanings_of(phrase)) for phrase, times in counts.most_common()]
