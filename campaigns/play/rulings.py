"""Making and withdrawing rulings: dice or weather that the GM sets for some days and hexes."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from django.db.models import Max, Q

from campaigns.history.hexes import hexes_within
from campaigns.history.rewrites import Rewrite, rewrites
from campaigns.history.world import World
from campaigns.lengths import NOTE_LENGTH
from campaigns.models import Campaign, Hex, Party, PartyDay, Ruling, WeatherDay
from campaigns.play.exposure import recount
from campaigns.play.patch import Change
from campaigns.play.undo import undoable
from campaigns.play.validation import (
    is_whole,
    require_day,
    require_member,
    require_on_the_map,
    require_text,
    require_whole,
)
from weather.dice import TWO_D6
from weather.errors import InputError
from weather.overland.ground import Ground
from weather.overland.inputs import Direction
from weather.overland.rolls import Totals
from weather.overland.ruling import TYPED_TEMPERATURES_F, TYPED_WINDS_MPH, RuledWeather, high_needed
from weather.overland.sky import Sky
from weather.overland.temperature import FREEZING_F
from weather.units import Units

LONGEST_RULING = 366
WIDEST_RADIUS = 50


class Consequences(NamedTuple):
    """Played days that would read differently, and parties' days whose disease check comes or goes."""

    days: list[Rewrite]
    checks: list[PartyDay]


class UnconfirmedError(Exception):
    """Played days would change, and the GM has not yet seen how. Nothing has been written."""

    def __init__(self, consequences: Consequences, ruling: Ruling | None = None) -> None:
        self.consequences, self.ruling = consequences, ruling


def make_ruling(
    *,
    campaign: Campaign,
    revision: int,
    hex: Hex,
    first_day: int,
    weather: RuledWeather,
    days: int = 1,
    radius: int | None = None,
    reroll: bool = False,
    foreseen: bool = False,
    note: str = "",
    confirmed: bool = False,
) -> Ruling:
    """Without a radius, it reaches every hex of this one's climate and region."""
    _check_when_and_where(campaign, hex, first_day, days, radius)
    require_text(note, NOTE_LENGTH, "A note", "note")
    weather = _well_typed(weather)
    if fault := next(faults_in(weather, reroll=reroll, units=Units.IMPERIAL), None):
        raise fault
    world, last_day = World(campaign), first_day + days - 1
    ruling = Ruling(campaign=campaign, first_day=first_day, last_day=last_day, foreseen=foreseen, note=note)
    for name, value in weather._asdict().items():
        if value is not None:
            setattr(ruling, name, value)
    _set_reach(ruling, world, hex, radius)
    if reroll:
        latest = campaign.rulings.filter(last_day__gte=first_day).aggregate(number=Max("reroll"))
        ruling.reroll = (latest["number"] or 0) + 1
    changed = rewrites(world, ruling)
    with undoable(campaign, revision, _title(world, ruling)) as change:
        change.create(ruling)
        _rewrite(change, ruling, changed, confirmed)
    return ruling


def rule_today(*, party: Party, revision: int, weather: RuledWeather) -> Ruling:
    """For the climate of the party's day. It needs confirming only if it changes some party's past."""
    hex = party.days.select_related("weather__hex").get(day=party.day).weather.hex
    rule = partial(
        make_ruling, campaign=party.campaign, revision=revision, hex=hex, first_day=party.day, weather=weather
    )
    try:
        return rule()
    except UnconfirmedError as unconfirmed:
        rows = [rewrite.row for rewrite in unconfirmed.consequences.days]
        if PartyDay.objects.filter(
            Q(day__gt=party.day) | Q(party__day__gt=party.day), weather__in=rows
        ).exists():
            raise
        return rule(confirmed=True)


def withdraw_ruling(*, ruling: Ruling, revision: int, confirmed: bool = False) -> None:
    world = World(ruling.campaign)
    changed = rewrites(world, ruling)
    with undoable(ruling.campaign, revision, f"Withdrawing: {_title(world, ruling)}") as change:
        change.delete(ruling)
        _rewrite(change, ruling, changed, confirmed)


def _well_typed(weather: RuledWeather) -> RuledWeather:
    """A script may give text for a sky, a direction or the ground, and a plain tuple for the dice."""
    if weather.totals and len(weather.totals) != len(Totals._fields):
        raise InputError("Give three totals: temperature, precipitation and wind.", field="totals")
    if weather.reroll is not None:
        require_whole(weather.reroll, range(2**31), "The number of a re-roll", "reroll")
    return weather._replace(
        totals=Totals._make(weather.totals) if weather.totals else None,
        sky=require_member(weather.sky, Sky, "sky") if weather.sky else None,
        wind_from=require_member(weather.wind_from, Direction, "wind_from") if weather.wind_from else None,
        ground=require_member(weather.ground, Ground, "ground") if weather.ground else None,
    )


def faults_in(weather: RuledWeather, *, reroll: bool, units: Units) -> Iterator[InputError]:
    """Every reason why this weather cannot be ruled, worded in the reader's units."""
    if weather == RuledWeather() and not reroll:
        yield InputError("Type the dice, ask for a new roll, or set something outright.")
    if weather.totals and reroll:
        yield InputError("Either type the dice or roll again, not both.", field="reroll")
    if any(not isinstance(total, int) or total not in TWO_D6 for total in weather.totals or ()):
        yield InputError("2d6 come to a whole number from 2 to 12.")
    yield from _figures_out_of_range(weather, units)
    yield from _contradictions(weather, units)


def _figures_out_of_range(weather: RuledWeather, units: Units) -> Iterator[InputError]:
    for name, what, (least, most), shown in (
        ("high_f", "high", TYPED_TEMPERATURES_F, units.temperature),
        ("low_f", "low", TYPED_TEMPERATURES_F, units.temperature),
        ("wind_mph", "wind", TYPED_WINDS_MPH, units.speed),
    ):
        if (figure := getattr(weather, name)) is not None and not is_whole(figure, range(least, most + 1)):
            yield InputError(
                f"The {what} is a whole number from {shown(least)} to {shown(most)}.", field=name
            )


def _contradictions(weather: RuledWeather, units: Units) -> Iterator[InputError]:
    """Refuses snow above freezing, fog in a wind, and a low above the high. Freezing rain becomes snow."""
    sky, high_f, low_f = weather.sky, weather.high_f, weather.low_f
    freezing = units.temperature(FREEZING_F)
    for name, degrees_f in (("high_f", high_f), ("low_f", low_f)):
        if sky and sky.frozen and degrees_f is not None and degrees_f != high_needed(sky, degrees_f):
            yield InputError(
                f"Snow needs {freezing} or less. Leave this empty, and the day cools to suit.", field=name
            )
    if sky is Sky.FOGGY and weather.wind_mph:
        yield InputError(
            "Fog needs still air. Leave this empty, and the wind drops to suit.", field="wind_mph"
        )
    if high_f is not None and low_f is not None and low_f > high_f:
        yield InputError("The low cannot be above the high.", field="low_f")


def _check_when_and_where(
    campaign: Campaign, hex: Hex, first_day: int, days: int, radius: int | None
) -> None:
    require_on_the_map(campaign, [hex], "hex")
    require_day(first_day, "first_day")
    if not is_whole(days, range(1, LONGEST_RULING + 1)):
        raise InputError(f"Rule from 1 to {LONGEST_RULING} days at a time.", field="days")
    if radius is not None and not is_whole(radius, range(WIDEST_RADIUS + 1)):
        raise InputError(f"A radius is from 0 to {WIDEST_RADIUS} hexes.", field="radius")


def _title(world: World, ruling: Ruling) -> str:
    return f"{'Re-roll' if ruling.reroll else 'Ruling'} for {world.calendar.short_label(ruling.first_day)}"


def _set_reach(ruling: Ruling, world: World, hex: Hex, radius: int | None) -> None:
    if radius is None:
        ruling.place_key, ruling.where = _place_on(ruling.last_day, world, hex)
        return
    ruling.hex_keys = [near.key for near in hexes_within(world.campaign, hex.position, radius)]
    ruling.where = f"within {radius} of {hex}" if radius else str(hex)


def _place_on(day: int, world: World, hex: Hex) -> tuple[str, str]:
    """A place key and its name. A played day keeps the climate and region that it was played in."""
    if played := hex.played_days.filter(day=day).first():
        for region in world.regions.values():
            if played.place_key == f"{region.key}/{played.climate}":
                return played.place_key, f"all {played.climate} in {region}"
    return world.place_key(hex), f"all {hex.climate} in {world.region_of(hex)}"


def _rewrite(change: Change, ruling: Ruling, changed: list[Rewrite], confirmed: bool) -> None:
    for rewrite in changed:
        change.update(rewrite.row, **WeatherDay.fields_for(rewrite.after))
    checks = recount(change, ruling.campaign, ruling.first_day, ruling.last_day)
    visible = [rewrite for rewrite in changed if rewrite.shows]
    if visible and not confirmed:
        raise UnconfirmedError(Consequences(visible, checks), ruling)
