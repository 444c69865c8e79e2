"""`Report`: a party's day as its players may know it. The table page and the players' page both show it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Q

from campaigns.history.days import HexDay, as_hex_day
from campaigns.history.exposure import Traveller, party_days_in, party_days_on, streaks_in
from campaigns.history.hazards import ColdAndHeat, Hazards, Names
from campaigns.history.stories import PartyPast, backdrop_of, climate_on
from campaigns.history.world import World
from campaigns.models import Hex, Party, PartyDay
from weather.calendar import Moonlight, MoonPhase
from weather.overland.day import Day
from weather.overland.effects import Effects
from weather.overland.effects.own import own_effects_of
from weather.overland.exposure import DAYS_TO_CHECK, Streak
from weather.overland.games.figures import Person
from weather.overland.ground import SCORCHING_F, Ground
from weather.overland.reading import Reading
from weather.overland.travel import Means, miles_earned
from weather.story.backdrop import Backdrop
from weather.story.daylight import Daylight
from weather.story.headline import UNNAMED, Headline, headline_of
from weather.story.past import Past
from weather.story.story import story_of
from weather.units import Units

RECENT_DAYS = 3


class Dated(NamedTuple):
    date: str
    weather: Reading
    headline: Headline = UNNAMED
    hex: str = ""


class Exposure(NamedTuple):
    """`names` is empty when the streak is everyone's."""

    streak: Streak
    names: list[str]

    @property
    def text(self) -> str:
        kind, days = self.streak
        whose = f" ({', '.join(self.names)})" if self.names else ""
        return f"{kind.capitalize()} day {days} of {self.streak.next_check}{whose}"

    @property
    def short_text(self) -> str:
        return self._replace(names=[Names(self.names).short] if self.names else []).text

    @property
    def pips(self) -> str:
        left = self.streak.next_check - self.streak.days
        return "●" * (DAYS_TO_CHECK - left) + "○" * left


class Report(NamedTuple):
    party: str
    hex: str
    terrain: str
    date: str
    weekday: str | None
    season: str
    moons: tuple[MoonPhase, ...]
    weather: Reading
    amount: str
    sentence: str
    event: str
    effects: Effects
    ground_lasts: str
    distance: str | None
    sheltered: bool
    exposures: list[Exposure]
    recent: list[Dated]
    full_date: str = ""
    headline: Headline = UNNAMED
    daylight: Daylight = Backdrop().daylight
    hazards: Hazards | None = None
    sheltered_few: Names | None = None


class RecentDays(NamedTuple):
    """The party's `own` recent days; and every party's `today`, and days with a disease check `due`.

    Other parties' days are needed because travellers change parties.
    """

    own: list[PartyDay]
    today: list[PartyDay]
    due: list[PartyDay]


def latest_days(party: Party) -> list[PartyDay]:
    """The last few days, ending in today."""
    return recent_days(party).own


def recent_days(party: Party) -> RecentDays:
    lived = party_days_in(party.campaign, party.day - RECENT_DAYS, party.day)
    wanted = lived.filter(Q(party=party) | Q(day=party.day) | Q(check_due=True))
    days = list(wanted.select_related("party", "weather__hex").order_by("day"))
    return RecentDays(
        own=[one for one in days if one.party_id == party.pk],
        today=[one for one in days if one.day == party.day],
        due=[one for one in days if one.check_due],
    )


def brightest(moons: Sequence[MoonPhase]) -> Moonlight:
    return max((moon.light for moon in moons), default=Moonlight.NONE)


def report(
    world: World,
    party: Party,
    days: Sequence[PartyDay],
    travellers: Sequence[Traveller],
    units: Units,
    lived_today: Sequence[PartyDay] = (),
    past: PartyPast | None = None,
) -> Report:
    """`lived_today` is every party's day of this date. Giving that, or the party's `past`, saves queries."""
    *recent, today = days
    people = [traveller.person for traveller in travellers if traveller.key not in today.sheltered_characters]
    means = party.means._replace(on_road=today.on_road)
    past = past or PartyPast(party.pk, [one.weather for one in days])
    lived_today = lived_today or party_days_on(party.campaign, party.day)
    few = [one.name for one in travellers if one.key in today.sheltered_characters and not today.sheltered]
    return hex_report(
        world, today.weather.hex, as_hex_day(today.weather), units, past, people, means
    )._replace(
        party=party.name,
        sheltered=today.sheltered,
        exposures=_exposures(travellers, lived_today),
        recent=[dated_day(world, one.weather.hex, as_hex_day(one.weather), past) for one in recent],
        hazards=ColdAndHeat(party, travellers, today, lived_today, units).summary(),
        sheltered_few=Names(few) if few else None,
    )


def hex_report(
    world: World, hex: Hex, day: HexDay, units: Units, past: Past, people: Sequence[Person], means: Means
) -> Report:
    """The part of a report that needs no party."""
    calendar, weather = world.calendar, day.weather
    moons, usual = calendar.moons(day.day), means.usual_miles(weather.setting.site.at_sea)
    story = story_of(weather, backdrop_of(world, hex, climate_on(hex, day), day.day), day.day, past, hex.pk)
    game = world.campaign.rules
    effects = game.effects(weather, units, moon=brightest(moons), people=people, on_road=means.on_road)
    public = (effect for effect in world.own_effects if not effect.secret)
    return Report(
        party="",
        hex=str(hex),
        terrain=weather.setting.site.terrain,
        date=calendar.label(day.day),
        weekday=calendar.date(day.day).weekday,
        season=world.season(hex, day.day),
        moons=moons,
        weather=Reading.of(weather),
        amount=_amount(weather, units),
        sentence=story.words,
        event=day.event,
        effects=effects.plus(own_effects_of(public, weather, units)),
        ground_lasts=_ground_lasts(weather, units),
        distance=_distance(miles_earned(weather, means), usual, units) if usual else None,
        sheltered=False,
        exposures=[],
        recent=[],
        full_date=calendar.full_label(day.day),
        headline=story.headline,
        daylight=story.daylight,
    )


def dated_day(world: World, hex: Hex, day: HexDay, past: Past) -> Dated:
    headline = headline_of(day.weather, climate_on(hex, day), day.day, past)
    return Dated(world.calendar.short_label(day.day), Reading.of(day.weather), headline, str(hex))


def _distance(miles: float, usual: float, units: Units) -> str:
    if miles == usual:
        return f"the full {units.distance(usual)}"
    return f"{units.distance(miles)}, of the usual {units.distance(usual).split()[0]}"


def _amount(weather: Day, units: Units) -> str:
    falling = weather.sky.hindrance
    if not falling or not falling.amount_in:
        return ""
    depth = units.depth(falling.amount_in)
    return f"{depth} or more" if falling.halves_travel else f"about {depth}"


def _ground_lasts(weather: Day, units: Units) -> str:
    if weather.ground in (None, Ground.DRY):
        return ""
    left, scorching = weather.dawn.days_to_clear, units.temperature(SCORCHING_F)
    more = (
        f"{left} more {'' if weather.ground is Ground.SNOW else 'fair '}day{'s' * (left != 1)} above freezing"
    )
    return f"{'melts' if weather.ground is Ground.SNOW else 'dries'} after {more}, or one of {scorching}"


def _exposures(travellers: Sequence[Traveller], lived_today: Sequence[PartyDay]) -> list[Exposure]:
    streaks, names = streaks_in(lived_today), defaultdict(list)
    for traveller in travellers:
        if streak := streaks.get(traveller.key):
            names[streak].append(traveller.name)
    return [Exposure(streak, [] if len(who) == len(travellers) else who) for streak, who in names.items()]
