"""Turns a log's table into days."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from campaigns.escaping import unmarked_text
from campaigns.importers.cell_words import is_total, yes_or_no
from campaigns.importers.examples import GroupedWarnings, first_few
from campaigns.importers.logs.asides import split_asides
from campaigns.importers.logs.columns import role_named
from campaigns.importers.logs.date_cells import count_in, is_date
from campaigns.importers.logs.dates import date_lines, filled_in
from campaigns.importers.logs.units import likely_units, stated_units
from campaigns.importers.logs.values import Choices, Line, Log, LogDay, LogNote, Role, Surroundings, Table
from campaigns.importers.logs.weather import WrittenWeather, word_readings
from campaigns.lengths import NOTE_LENGTH
from weather.errors import InputError
from weather.matching import named
from weather.overland.logged import Logged
from weather.overland.ruling import TYPED_TEMPERATURES_F, TYPED_WINDS_MPH
from weather.units import Units

_LIMITS = {"high_f": TYPED_TEMPERATURES_F, "low_f": TYPED_TEMPERATURES_F, "wind_mph": TYPED_WINDS_MPH}
_AGAINST_THE_RULES = "Against the rules, so the figures win: {}."
_NO_WEATHER = (
    "No weather was found. Say which column holds the weather, the high, the low or the wind, "
    "or check that this is the right file."
)


def read_log(table: Table, choices: Choices, around: Surroundings) -> Log:
    """Raises only InputError."""
    return _Reader(table, choices, around).read()


class _Reader:
    def __init__(self, table: Table, choices: Choices, around: Surroundings) -> None:
        self.table, self.choices, self.around = table, choices, around
        self.read_columns = [column for column in table.columns if column.role is not Role.NONE]
        self.warnings = GroupedWarnings()

    def read(self) -> Log:
        self._check_roles()
        lines, parties = self._of_one_party([line for line in self.table.lines if self._is_a_day(line)])
        by_line = [self._weather_of(line) for line in lines]
        has_weather = list(map(bool, by_line))
        if not any(has_weather):
            raise InputError(_NO_WEATHER)
        dates = date_lines(self.table, lines, self.choices, self.around)
        if dates.warning:
            self.warnings.add("{}", dates.warning)
        days: dict[int, list[Line]] = defaultdict(list)
        written: dict[int, WrittenWeather] = {}
        for day, at in sorted(zip(filled_in(dates.days, has_weather), count())):
            days[day].append(lines[at])
            written[day] = (
                written[day].read(lines[at].row, self.read_columns) if day in written else by_line[at]
            )
        temperatures, winds = self._units(written)
        log_days = [self._day(day, own, written[day], temperatures, winds) for day, own in days.items()]
        words = word_readings(list(written.values()))
        for word, _, meanings in words:
            if not meanings and word not in self.choices.meanings:
                self.warnings.add("Unknown words, which are kept but change no weather: {}.", f"“{word}”")
        return Log(
            log_days,
            words,
            temperatures,
            winds,
            parties,
            dates.lack_years,
            self.warnings.examples_of(_AGAINST_THE_RULES),
            self.table.warnings + self.warnings.messages(),
        )

    def _check_roles(self) -> None:
        for role in Role:
            if len(columns := self.table.columns_for(role)) > 1 and not role.takes_many_columns:
                name = role.replace("_", " ")
                raise InputError(f"Both {columns[0]} and {columns[1]} are set to {name}. Change one of them.")

    def _is_a_day(self, line: Line) -> bool:
        """A title or a total is not. A title that names a month or a year is read with the dates."""
        filled = [cell for cell in line.row.cells if cell]
        if is_total(filled[0]):
            self.warnings.add("Skipped, as a total: {}.", line)
            return False
        if len(filled) > 1 or len(self.read_columns) == 1:
            return any(line.row.cell(column.number) for column in self.read_columns)
        role = next((one.role for one in self.table.columns if line.row.cell(one.number)), None)
        if role in (Role.DATE, Role.DAY):
            return self._is_a_bare_date(filled[0], role)
        is_first_column = bool(line.row.cell(0))
        return (role in (Role.NOTE, Role.SECRET_NOTE) and not is_first_column) or bool(self._weather_of(line))

    def _is_a_bare_date(self, text: str, role: Role) -> bool:
        """A row with only a date is kept, since it uses up a day where the rows are counted."""
        calendar, number = self.around.calendar, count_in(text)
        if role is Role.DAY:
            return number is not None and number < calendar.common_year_days
        return is_date(text, calendar, self.around.today)

    def _of_one_party(self, lines: list[Line]) -> tuple[list[Line], list[str]]:
        """The lines to read and, if the log names several parties, their names with the chosen one first."""
        column = self.table.index(Role.PARTY)
        names = [
            name
            for name, _ in Counter(unmarked_text(line.row.cell(column)) for line in lines).most_common()
            if name
        ]
        if len(names) < 2:
            return lines, []
        found = named(self.choices.rows_of or self.around.party, names, lambda name: [name])
        if self.choices.rows_of and not found:
            raise InputError(f"No row is of “{self.choices.rows_of}”. Choose one of: {first_few(names)}.")
        chosen = (found or names)[0]
        others = [name for name in names if name != chosen]
        self.warnings.add(
            "Only one party’s rows are read: {}.", f"those of {chosen}, and not of {first_few(others)}"
        )
        own = [line for line in lines if unmarked_text(line.row.cell(column)) in ("", chosen)]
        return own, [chosen, *others]

    def _weather_of(self, line: Line) -> WrittenWeather:
        return WrittenWeather().read(line.row, self.read_columns)

    def _units(self, written: dict[int, WrittenWeather]) -> tuple[Units, Units]:
        degrees = [figure for one in written.values() for figure in (one.high, one.low)]
        speeds = [one.wind for one in written.values()]
        temperatures = self.choices.temperatures or stated_units(degrees)
        if temperatures is None:
            temperatures = likely_units(
                [(self.around.usual_high_f(day), one) for day, one in written.items()]
            )
            if any(degrees):
                self.warnings.add(
                    "The log gives no unit. Temperatures are read as {}.", temperatures.temperature_unit
                )
        winds = self.choices.winds or stated_units(speeds)
        if winds is None and any(speed and speed.value for speed in speeds):
            self.warnings.add("The log gives no unit. Winds are read as {}.", temperatures.speed_unit)
        return temperatures, winds or temperatures

    def _day(
        self, day: int, lines: Sequence[Line], written: WrittenWeather, temperatures: Units, winds: Units
    ) -> LogDay:
        where, first = str(lines[0]), self._first_cell
        if len(lines) > 1 and sum(bool(self._weather_of(line)) for line in lines) > 1:
            self.warnings.add(
                "Where a day has several rows, all its words and its first figures count: {}.", lines[1]
            )
        weather = self._within_limits(written.logged(temperatures, winds, self.choices.meanings), where)
        for fault in weather.contradictions(temperatures):
            self.warnings.add(_AGAINST_THE_RULES, f"{where} ({fault})")
        event, asides = split_asides(first(lines, Role.EVENT))
        notes = [note for line in lines for note in self._notes(line, where)]
        notes += self._as_secret_notes(written.asides + asides, where)
        sheltered = first(lines, Role.SHELTERED)
        return LogDay(
            day,
            where,
            weather,
            first(lines, Role.HEX),
            bool(yes_or_no(sheltered)) if sheltered else None,
            event[:NOTE_LENGTH],
            tuple(dict.fromkeys(notes)),
        )

    def _first_cell(self, lines: Sequence[Line], role: Role) -> str:
        column = self.table.index(role)
        return next((unmarked_text(cell) for line in lines if (cell := line.row.cell(column))), "")

    def _within_limits(self, weather: Logged, where: str) -> Logged:
        for name, (least, most) in _LIMITS.items():
            if not least <= (getattr(weather, name) or 0) <= most:
                self.warnings.add("A figure that no weather has is rolled instead: {}.", where)
                weather = weather._replace(**{name: None})  # type: ignore[arg-type]
        if weather.high_f is not None and weather.low_f is not None and weather.low_f > weather.high_f:
            self.warnings.add("The low is above the high, so they change places: {}.", where)
            weather = weather._replace(high_f=weather.low_f, low_f=weather.high_f)
        return weather._replace(words=unmarked_text(weather.words)[:NOTE_LENGTH])

    def _notes(self, line: Line, where: str) -> Iterator[LogNote]:
        for role in (Role.NOTE, Role.SECRET_NOTE):
            columns = self.table.columns_for(role)
            for column in columns:
                text = unmarked_text(line.row.prose(column.number))
                text, asides = split_asides(text) if role is Role.NOTE else (text, [])
                if text and len(columns) > 1 and column.heading and role_named(column.heading) is not role:
                    text = f"{column.heading}: {text}"
                yield from _as_notes(text, secret=role is Role.SECRET_NOTE)
                yield from self._as_secret_notes(asides, where)

    def _as_secret_notes(self, asides: Sequence[str], where: str) -> list[LogNote]:
        if asides:
            self.warnings.add("Words that are marked as the GM’s become secret notes: {}.", where)
        return [note for text in asides for note in _as_notes(text, secret=True)]


def _as_notes(text: str, *, secret: bool) -> list[LogNote]:
    return [LogNote(text[start : start + NOTE_LENGTH], secret) for start in range(0, len(text), NOTE_LENGTH)]
