"""Random evenings of play, for the design's promises to be tried against."""

from contextlib import contextmanager, suppress

from django.db import transaction
from hypothesis import strategies as st

from campaigns.models import Character, DiseaseCheck, Party, PartyDay, Ruling, Visit, WeatherDay
from campaigns.play import (
    characters,
    checks,
    days,
    hazards,
    journeys,
    parties,
    rulings,
    shelter,
    start,
    today,
)
from tests.factories import act, add_hex, make_campaign, rule
from weather.errors import InputError

OPTIONS = [
    "fronts",
    "exact_temperatures",
    "night_roll",
    "any_wet_day",
    "natural_temperatures",
    "weather_systems",
    "drifting_systems",
]

settings_of_a_world = st.fixed_dictionaries(
    {"seed": st.text("abcdef", min_size=1, max_size=4), "climate": st.sampled_from(["Cfb", "Dfc", "Am"])}
    | {"storms": st.sampled_from(["none", "true", "dramatic"])}
    | {option: st.booleans() for option in OPTIONS}
)
ruled_weather = st.sampled_from(
    [
        {"sky": "rainy", "days": 8},
        {"sky": "snowy", "days": 3},
        {"sky": "clear"},
        {"totals": (2, 12, 9)},
        {"reroll": True},
        {"high_f": 100, "radius": 0},
        {"wind_mph": 70, "radius": 1, "days": 2},
        {"ground": "snow"},
    ]
)
small = st.integers(0, 11)
moves = st.one_of(
    st.tuples(st.sampled_from(["next", "travel", "skip", "cross", "shelter", "start"]), small, small),
    st.tuples(
        st.sampled_from(["split", "merge", "form", "enlist", "dismiss", "check", "withdraw"]), small, small
    ),
    st.tuples(st.sampled_from(["set out", "head for", "play on", "stop"]), small, small),
    st.tuples(st.sampled_from(["move", "shelter some", "endure"]), small, small),
    st.tuples(st.just("rule"), small, st.tuples(st.integers(-9, 9), ruled_weather)),
)
evenings = st.lists(moves, min_size=3, max_size=12)


@contextmanager
def a_world(options):
    """Rolled back afterwards, since all of a test's examples share one database."""
    with transaction.atomic():
        campaign = make_campaign(**options)
        add_hex(campaign, "0102", options["climate"], terrain="forest")
        add_hex(campaign, "0201", "ET")
        add_hex(campaign, "0202", options["climate"], terrain="sea")
        yield campaign
        transaction.set_rollback(True)


def play(campaign, evening):
    for move in evening:
        make_move(campaign, *move)


def pick(rows, number):
    rows = list(rows.order_by("pk"))
    return rows[number % len(rows)] if rows else None


def make_move(campaign, kind, who, what):
    """A move that the rules refuse is no fault: it must only change nothing."""
    party = pick(campaign.parties.filter(active=True), who)
    with suppress(InputError):
        if kind == "rule":
            rule(party, first_day=party.day + what[0], **what[1])
        else:
            _moves(campaign, party, what)[kind]()


def _moves(campaign, party, number):
    hex, at = pick(campaign.hexes, number), {"revision": campaign.revision}
    name, listed = f"Name {campaign.revision}", party.characters
    other, ruling = pick(campaign.parties.filter(active=True), number), pick(campaign.rulings, number)
    return {
        "next": lambda: act(days.next_day, party),
        "travel": lambda: act(days.next_day, party, to=hex),
        "set out": lambda: act(journeys.set_out, party, to=hex, via=[pick(campaign.hexes, number // 4)]),
        "head for": lambda: act(journeys.head_for, party, to=hex),
        "play on": lambda: act(journeys.play_on, party),
        "stop": lambda: act(journeys.stop_journey, party),
        "start": lambda: act(start.start_in, party, to=hex),
        "skip": lambda: act(days.skip, party, days=3 * number + 1),
        "cross": lambda: act(today.cross, party, route=[hex]),
        "shelter": lambda: act(today.set_shelter, party, today=number > 3, until_further_notice=number > 8),
        "split": lambda: act(parties.split, party, name=name, leaving=list(listed.all()[:1])),
        "merge": lambda: act(parties.merge, party, into=other, wait=True),
        "form": lambda: parties.form_party(
            campaign=campaign, name=name, hex=hex, day=party.day - number, **at
        ),
        "enlist": lambda: act(characters.add_character, party, name=name, health=10),
        "dismiss": lambda: listed.exists() and characters.remove_character(character=listed.all()[0], **at),
        "check": lambda: act(checks.roll_checks, party, day=party.day, typed={}),
        "move": lambda: (
            listed.exists() and parties.move_character(character=listed.all()[0], into=other, wait=True, **at)
        ),
        "shelter some": lambda: act(
            shelter.shelter_some, party, characters=list(listed.all()[:1]), until_further_notice=number > 5
        ),
        "endure": lambda: act(hazards.roll_hazards, party, hours=number + 1, night=number % 2 == 0),
        "withdraw": lambda: ruling and rulings.withdraw_ruling(ruling=ruling, confirmed=True, **at),
    }


def everything_played():
    models = (WeatherDay, PartyDay, Party, Character, Ruling, Visit, DiseaseCheck)
    return {model.__name__: list(model.objects.order_by("pk").values()) for model in models}
