"""Loads the journal's entries from the database in batches, so that memory stays flat over a century."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import fields
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from django.db.models import Max, Min

from campaigns.batches import batches
from campaigns.battles.summary import battle_summary
from campaigns.history.days import hex_days
from campaigns.history.stories import backdrop_of, climate_on, seen_by
from campaigns.history.world import World
from campaigns.journal.entries import Company, Entry, GmEntry, GmNote, HexName, WeatherMet
from campaigns.journal.ruling_notes import RulingNotes
from campaigns.journal.selection import Selection
from campaigns.models import Battle, DiseaseCheck, Hex, Note, WeatherDay
from campaigns.models.hazard_rolls import read_rolls
from weather.overland.day import Day
from weather.overland.inputs import Normal
from weather.overland.row import roll_columns, weather_columns
from weather.story.past import SNOWLESS_DAYS, Past, Seen
from weather.story.story import story_of

STRETCH_DAYS = 1000
ROWS_A_STAGE = 200

Row = TypeVar("Row", Note, Battle)


def read_entries(selection: Selection, *, stories: bool = True) -> Iterator[Entry]:
    """In order of day, then of party. Without `stories` it is quicker, and they have no headline or words."""
    world = World(selection.campaign)
    while (following := selection.earliest(skipping=STRETCH_DAYS)) is not None:
        yield from _Stretch(world, selection.within(last=following - 1), stories).entries()
        selection = selection.within(first=following)
    yield from _Stretch(world, selection, stories).entries()


def coming_entries(world: World, hex: Hex, days: range) -> Iterator[GmEntry]:
    """Entries for a hex's days, played or not. They have no party."""
    known = hex_days(world, hex, days[0] - SNOWLESS_DAYS, days[-1])
    seen = {one.day: Seen.of(one.weather, hex.pk) for one in known}
    for one in known[SNOWLESS_DAYS:]:
        entry = _entry(world, hex, climate_on(hex, one), one.day, one.weather, one.event)
        _add_story(entry, world, hex, one.weather, seen.get)
        yield entry


def _entry(
    world: World, hex: Hex, climate: str, day: int, weather: Day, event: str, on_road: bool = True
) -> GmEntry:
    """An entry with the day's weather, but no party or story."""
    readings: dict[str, Any] = weather_columns(weather, on_road)
    return GmEntry(
        day=day,
        party=None,
        hex=_hex_name(hex),
        terrain=weather.setting.site.terrain.value,
        season=world.season(hex, day),
        weather=WeatherMet(**readings),
        normal=_normal(world, hex, climate, day, weather),
        event=event,
        climate=climate,
        rolls=roll_columns(weather),
        ruling=weather.ruling,
        recorded=weather.recorded is not None,
    )


def _add_story(entry: GmEntry, world: World, hex: Hex, weather: Day, past: Past) -> None:
    story = story_of(weather, backdrop_of(world, hex, entry.climate, entry.day), entry.day, past, hex.pk)
    entry.headline, entry.sentence = story.headline, story.words


def _normal(world: World, hex: Hex, code: str, day: int, weather: Day) -> Normal:
    climate = world.climate_played(hex, code)
    phase = world.calendar.year_phase(day, world.region_of(hex).southern)
    normal, cooling_f = weather.setting.normal or climate.normal(phase), weather.setting.site.cooling_f
    return Normal(normal.high_f - cooling_f, normal.low_f - cooling_f, normal.spread_f)


def _hex_name(hex: Hex) -> HexName:
    return HexName(hex.label, hex.name)


_PUBLIC_FIELDS = [field.name for field in fields(Entry)]


def _public(entry: GmEntry) -> Entry:
    return Entry(*(getattr(entry, name) for name in _PUBLIC_FIELDS))


class _Lived(NamedTuple):
    """The columns of a PartyDay that the journal needs."""

    pk: int
    party_id: int
    day: int
    woke_id: int
    route: list[str]
    sheltered: bool
    on_road: bool
    check_due: bool
    hazard_rolls: list[Any]


_WEATHER_FIELDS = [f"weather__{field.name}" for field in WeatherDay._meta.concrete_fields]


class _Stretch:
    """Up to `STRETCH_DAYS` days a party, with notes, battles and checks, in a fixed number of queries."""

    def __init__(self, world: World, selection: Selection, stories: bool) -> None:
        self.world, self.selection, self._stories = world, selection, stories
        self.days = selection.days()

    def entries(self) -> Iterator[Entry]:
        rows = self.days.order_by("day", "party_id").values_list(*_Lived._fields, *_WEATHER_FIELDS).iterator()
        entries = chain.from_iterable(map(self._entries, batches(rows, ROWS_A_STAGE)))
        return entries if self.selection.for_gm else map(_public, entries)

    def _entries(self, rows: list[tuple[Any, ...]]) -> list[GmEntry]:
        # Doing one stage for all the rows before the next takes a quarter less time than a row at a time.
        split = len(_Lived._fields)
        lived = [_Lived._make(row[:split]) for row in rows]
        played = [WeatherDay(*row[split:]) for row in rows]
        weathers = [one.as_weather() for one in played]
        entries = list(map(self._entry, lived, played, weathers))
        if self._stories:
            for entry, one, stored, weather in zip(entries, lived, played, weathers, strict=True):
                hex, past = self._hexes[stored.hex_id], self._seen[one.party_id].get
                _add_story(entry, self.world, hex, weather, past)
        return entries

    def _entry(self, lived: _Lived, played: WeatherDay, weather: Day) -> GmEntry:
        hex = self._hexes[played.hex_id]
        entry = _entry(self.world, hex, played.climate, lived.day, weather, played.event, lived.on_road)
        entry.party, entry.sheltered = self._parties[lived.party_id], lived.sheltered
        entry.checks = self._check_lines(lived)
        entry.ruling_notes = self._ruling_notes.on(lived.day, played.place_key, hex.key)
        if lived.route:
            entry.route = self._route(lived)
        if lived.hazard_rolls:
            entry.hazard_rolls = tuple(map(str, read_rolls(lived.hazard_rolls)))
        if battles := self._battles.get((lived.party_id, lived.day)):
            entry.battles = tuple(map(battle_summary, battles))
            entry.battle_numbers = tuple(battle.pk for battle in battles)
        if notes := self._notes.get((lived.party_id, lived.day)):
            entry.notes = tuple(note.text for note in notes if not note.secret)
            entry.all_notes = tuple(GmNote(note.pk, note.text, note.secret) for note in notes)
        return entry

    def _route(self, lived: _Lived) -> tuple[HexName, ...]:
        return _hex_name(self._hexes[lived.woke_id]), *(self._crossed[key] for key in lived.route)

    def _check_lines(self, lived: _Lived) -> tuple[str, ...]:
        rolled = tuple(self._checks.get(lived.pk, ()))
        return rolled or (("One was due, and has no roll recorded",) if lived.check_due else ())

    @cached_property
    def _parties(self) -> dict[int, Company]:
        return {pk: Company(pk, name) for pk, name in self.selection.parties().values_list("pk", "name")}

    @cached_property
    def _hexes(self) -> dict[int, Hex]:
        pairs = self.days.values_list("woke", "weather__hex").distinct()
        return Hex.objects.in_bulk({pk for pair in pairs for pk in pair})

    @cached_property
    def _crossed(self) -> dict[str, HexName]:
        keys = list({key for route in self.days.values_list("route", flat=True) for key in route})
        return {
            hex.key: _hex_name(hex)
            for batch in batches(keys)
            for hex in self.world.campaign.hexes.filter(key__in=batch)
        }

    @cached_property
    def _notes(self) -> dict[tuple[int, int], list[Note]]:
        return _by_party_and_day(self.selection.notes().filter(**self._here))

    @cached_property
    def _battles(self) -> dict[tuple[int, int], list[Battle]]:
        fought = self.selection.battles().filter(**self._here).order_by("created", "pk")
        return _by_party_and_day(fought.prefetch_related("turns"))

    @cached_property
    def _seen(self) -> dict[int, dict[int, Seen]]:
        """The parties' days, unfiltered, so that a filter does not change a day's words."""
        return seen_by(self._parties, self._here["day__gte"], self._here["day__lte"])

    @cached_property
    def _ruling_notes(self) -> RulingNotes:
        return RulingNotes(self.world.campaign, self._here["day__gte"], self._here["day__lte"])

    @cached_property
    def _checks(self) -> dict[int, list[str]]:
        here = {f"party_day__{test}": value for test, value in self._here.items()}
        lines = defaultdict(list)
        for check in DiseaseCheck.objects.filter(**here).select_related("party_day"):
            lines[check.party_day_id].append(str(check))
        return lines

    @cached_property
    def _here(self) -> dict[str, Any]:
        """A query's filter for these parties, from the first of these days to the last."""
        span = self.days.aggregate(day__gte=Min("day"), day__lte=Max("day"))
        return {"party__in": list(self._parties), **span}


def _by_party_and_day(rows: Iterable[Row]) -> dict[Any, list[Row]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[row.party_id, row.day].append(row)
    return grouped
