"""Plans a weather log's import: works out every day that it would play, and writes nothing."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import groupby, islice, pairwise

from campaigns.batches import BATCH
from campaigns.history.days import HexDay
from campaigns.history.days_along import DaysAlong
from campaigns.history.exposure import Streaks, exposure_fields, party_days_on, streaks_in, travellers_of
from campaigns.history.hex_finder import HexFinder
from campaigns.history.journeys import Morning
from campaigns.history.world import World
from campaigns.importers.examples import first_few
from campaigns.importers.logs.values import Log, LogDay, Surroundings
from campaigns.models import Hex, Note, Party, PartyDay
from campaigns.play.days import LONGEST_SKIP, count_days, party_day, require_active, weather_row
from campaigns.play.log_plan import LogPlan, Outcome
from campaigns.play.ready_days import ReadyDays
from campaigns.play.start import is_unplayed, was_placed
from campaigns.play.validation import require_day
from weather.errors import InputError
from weather.overland.day import Carry, Day
from weather.overland.logged import Logged, logged_day
from weather.overland.reading import Reading
from weather.overland.step import on_ground, step

LONG_GAP_DAYS = 30


def surroundings_of(party: Party) -> Surroundings:
    world = World(party.campaign)
    southern = world.region_of(party.hex).southern
    climate = world.climates[party.hex.climate]
    return Surroundings(
        world.calendar,
        party.days.earliest("day").day,
        party.day,
        party.name,
        is_hex=HexFinder(party.campaign).is_hex,
        usual_high_f=lambda day: climate.normal(world.calendar.year_phase(day, southern)).high_f,
    )


def plan_log(party: Party, log: Log, take_today: bool | None = False) -> LogPlan:
    """`take_today` lets the log give the hex and the weather of a new campaign's first day.

    If it is None, the log does so where it has the party in another hex.
    """
    require_active(party)
    return _Planner(party, log).plan(take_today)


def can_take_today(party: Party, log: Log) -> bool:
    """Only on a campaign's first day, before any play, and from a log that begins by then."""
    return is_unplayed(party.campaign) and log.days[0].day <= party.day


class _Planner:
    def __init__(self, party: Party, log: Log) -> None:
        self.party, self.log, self.world = party, log, World(party.campaign)
        self.logged = {one.day: one for one in log.days}
        self.opening = party.days.select_related("woke", "weather").earliest("day")
        self.past = range(log.days[0].day, self.opening.day)
        # Last rows with no weather are plans, not days that have passed.
        happened = (one.day for one in log.days if one.weather != Logged())
        self.future = range(party.day + 1, max(happened, default=party.day) + 1)
        self.result = LogPlan(party, log, ReadyDays(party, first=self.past.start), ReadyDays(party))
        self.result.warnings += log.warnings
        self.find = HexFinder(party.campaign).find_all(one.hex for one in log.days).get
        self.first_hex, self.todays_hex = self.opening.woke, party.hex
        # By hex, the latest day that the import plays there.
        self.unsaved: dict[int, dict[int, Day]] = {}

    def plan(self, take_today: bool | None) -> LogPlan:
        self._check_length()
        is_new = can_take_today(self.party, self.log)
        if is_new:
            self._decide_on_today(take_today)
        elif take_today:
            raise InputError("Today can be taken from a log only on a campaign’s first day, before any play.")
        streaks: Streaks = streaks_in(party_days_on(self.party.campaign, self.party.day))
        last = self._live(self.past, self.result.past, self._past_travellers(), {}) if self.past else None
        if is_new and (last or self.result.takes_today):
            streaks = self._remake_today(last)
        self._compare_lived_days()
        if self.future:
            travellers = [traveller.key for traveller in travellers_of(self.party)]
            self._live(self.future, self.result.future, travellers, streaks)
        self.result.notes = list(self._new_notes())
        self.result.warnings += self._warnings()
        return self.result

    def _check_length(self) -> None:
        require_day(self.log.days[0].day, "start")
        require_day(self.log.days[-1].day, "start")
        if len(self.past) + len(self.future) > LONGEST_SKIP:
            gap = max(self._gaps(), default=None)
            cause = f"Check its dates: there are {gap[1]}" if gap else "Import a part of it"
            raise InputError(
                f"With its gaps, the log is over the limit of {LONGEST_SKIP:,} days (100 years). {cause}."
            )

    def _gaps(self) -> Iterator[tuple[int, str]]:
        """Each long run of days that would be rolled, with its length."""
        dated = self.world.calendar.label
        marks = {one.day: one.where for one in self.log.days}
        marks |= {self.opening.day: "the party’s first day", self.party.day: "today"}
        for earlier, later in pairwise(sorted(marks)):
            length = later - earlier - 1
            if length > LONG_GAP_DAYS and (earlier + 1 in self.past or earlier + 1 in self.future):
                ends = " and ".join(f"{marks[day]} ({dated(day)})" for day in (earlier, later))
                yield length, f"{count_days(length)} between {ends}"

    def _past_travellers(self) -> list[str]:
        """Who lives the log's past: not those who lived those days in another party, before a split."""
        elsewhere = streaks_in(party_days_on(self.party.campaign, self.opening.day - 1))
        keys = dict.fromkeys(map(self.opening.source_of, self.opening.streaks))
        return [key for key in keys if key not in elsewhere] or [self.party.key]

    def _hexes_on(self, days: range) -> list[Hex]:
        """The party stays put until a row names another hex."""
        stated = {day: self.find(one.hex) for day, one in self.logged.items() if one.hex and day in days}
        found = (hex for hex in stated.values() if hex)
        hex, hexes = next(found, self.first_hex) if days is self.past else self.todays_hex, []
        for day in days:
            hexes.append(hex := stated.get(day) or hex)
        return hexes

    def _live(self, days: range, ready: ReadyDays, travellers: Sequence[str], streaks: Streaks) -> PartyDay:
        """Makes these days ready to save, and returns the last."""
        hexes = self._hexes_on(days)
        self.result.hexes += hexes
        self.result.rolled += sum(day not in self.logged for day in days)
        onward = [*hexes[1:], self.first_hex if days is self.past else hexes[-1]]
        lived = self._party_days(zip(self._mornings(days, hexes), onward, strict=True), travellers, streaks)
        while batch := list(islice(lived, BATCH)):
            ready.add(batch)
            last = batch[-1]
        return last

    def _party_days(
        self, mornings: Iterable[tuple[Morning, Hex]], travellers: Sequence[str], streaks: Streaks
    ) -> Iterator[PartyDay]:
        for morning, tomorrows_hex in mornings:
            row = self.logged.get(morning.day.day)
            usual = self.party.sheltered and morning.day.day in self.future
            sheltered = usual if row is None or row.sheltered is None else row.sheltered
            lived = party_day(self.world, self.party, morning, travellers, streaks, sheltered)
            lived.route = [] if tomorrows_hex == morning.hex else [tomorrows_hex.key]
            streaks = streaks_in([lived])
            yield lived

    def _mornings(self, days: range, hexes: Sequence[Hex]) -> Iterator[Morning]:
        along = DaysAlong(self.world, list(set(hexes)), days.start - 1, days[-1])
        first = days.start
        for hex, stay in groupby(hexes):
            carry, length = None, len(list(stay))
            for rolled in islice(along.staying_in(hex, first, self.unsaved.get(hex.pk, {})), length):
                day = self._day(hex, rolled, carry or Carry(rolled.weather.yesterday, rolled.weather.dawn))
                carry, self.unsaved[hex.pk] = day.weather.carry, {day.day: day.weather}
                yield Morning(hex, day)
            first += length

    def _day(self, hex: Hex, rolled: HexDay, carry: Carry) -> HexDay:
        """`rolled` is the day as it would be without the log."""
        row, (number, weather, event, played) = self.logged.get(rolled.day), rolled
        if not played and row:
            weather, event = logged_day(carry, weather.original_dice, weather.setting, row.weather), row.event
        elif not played:
            weather = step(carry, weather.original_dice, weather.setting, weather.ruling)
        if row:
            self._note_outcome(row, hex, weather, played=bool(played))
        return HexDay(number, weather, event, played)

    def _note_outcome(self, row: LogDay, hex: Hex, weather: Day, *, played: bool) -> None:
        is_elsewhere = self.find(row.hex) not in (None, hex)
        disagrees = played and (is_elsewhere or not row.weather.agrees_with(weather, self.log.temperatures))
        self.result.outcomes.append(
            Outcome(row, hex, Reading.of(weather), played, disagrees, is_elsewhere and bool(weather.recorded))
        )

    def _decide_on_today(self, take_today: bool | None) -> None:
        party, row = self.party, self.logged.get(self.party.day)
        named = (self.find(one.hex) for one in reversed(self.log.days) if one.day <= party.day)
        hex = next(filter(None, named), party.hex)
        if not (row and self.find(row.hex)) and was_placed(party):
            hex = party.hex
        self.result.offers_today = hex != party.hex or row is not None
        if self.result.offers_today and (hex != party.hex if take_today is None else take_today):
            self.result.takes_today, self.first_hex, self.todays_hex = True, hex, hex

    def _remake_today(self, last: PartyDay | None) -> Streaks:
        """Makes a new campaign's only day follow on from the log, and returns its streaks."""
        hex, number = self.first_hex, self.party.day
        unsaved = self.unsaved.get(hex.pk, {})
        day = next(DaysAlong(self.world, [hex], number - 1, number).staying_in(hex, number, unsaved))
        yesterday = unsaved.get(number - 1)
        if self.result.takes_today and number in self.logged:
            carry = yesterday.carry if yesterday else Carry(day.weather.yesterday, day.weather.dawn)
            day = self._day(hex, day._replace(played=None), carry)._replace(played=day.played)
        elif yesterday:
            day = day._replace(weather=on_ground(day.weather, yesterday.next_dawn))
        self.result.today, self.unsaved[hex.pk] = Morning(hex, day), {number: day.weather}
        lived = copy(self.opening)
        lived.weather = weather_row(self.world, hex, day._replace(played=None))
        fields = exposure_fields(lived, lived.streaks, streaks_in([last] if last else []))
        return streaks_in([PartyDay(**fields)])

    def _compare_lived_days(self) -> None:
        span = (self.log.days[0].day, self.log.days[-1].day)
        lived = self.party.days.filter(day__range=span).select_related("weather__hex").order_by("day")
        for one in () if self.result.takes_today else lived.iterator(BATCH):
            if row := self.logged.get(one.day):
                self._note_outcome(row, one.weather.hex, one.weather.as_weather(), played=True)

    def _new_notes(self) -> Iterator[Note]:
        """A note that the day has already, alone or among others, is not added again, secret or not."""
        kept: dict[int, str] = {}
        for day, text in self.party.notes.values_list("day", "text"):
            kept[day] = f"{kept.get(day, '')}\n\n{text}"
        for row in self.log.days:
            for text, secret in row.notes:
                if not all(part.strip() in kept.get(row.day, "") for part in text.split("\n\n")):
                    yield Note(party=self.party, day=row.day, text=text, secret=secret)

    def _warnings(self) -> list[str]:
        dated, found = self.world.calendar.label, self.result
        unknown = {f"“{one.hex[:40]}”": None for one in self.log.days if one.hex and not self.find(one.hex)}
        disagreeing = [f"{one.logged.where} ({dated(one.logged.day)})" for one in found.disagreements]
        elsewhere = [one.logged.where for one in found.disagreements if one.recorded_elsewhere]
        names_hexes = any(one.hex for one in self.log.days)
        is_placeless = found.hexes and not names_hexes and self.party.campaign.hexes.count() > 1
        warnings: Mapping[str, Sequence[object]] = {
            "Not on the map, so the party stays where it was: {}. To keep them, bring the hex key first.": [
                *unknown
            ],
            "The log names no hexes, so every day is in {}.": [found.hexes[0]] if is_placeless else [],
            "To move days that an earlier import put in other hexes, undo that import first: {}.": elsewhere,
            "The log has nothing for these days, so they are rolled: {}.": [gap for _, gap in self._gaps()],
            "These rows disagree with days already played, which stay as they are: {}.": disagreeing,
            "The party’s journey ends, since the log moves it on to {}.": (
                [dated(found.new_date)] if self.future and self.party.under_way else []
            ),
        }
        return [message.format(first_few(examples)) for message, examples in warnings.items() if examples]
