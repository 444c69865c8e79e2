"""Campaigns for tests, made through the real services."""

import factory
from django.contrib.auth.models import User

from campaigns.history.days import hex_day
from campaigns.history.world import World
from campaigns.models import Hex
from campaigns.play import days, hexes, rulings, undo
from campaigns.play.campaigns import create_campaign
from weather.overland.ground import Ground
from weather.overland.rolls import Totals
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("gm{}".format)


def make_campaign(owner=None, *, name="Thornmoor", climate="Cfb", seed="seed", **options):
    """One hex, 0101, and one party on day 1."""
    return create_campaign(owner=owner or UserFactory(), name=name, climate=climate, seed=seed, **options)


def first_party(campaign):
    return campaign.parties.all()[0]


def add_hex(campaign, label, climate="Cfb", **fields):
    fields.setdefault("region", campaign.regions.first())
    hex = Hex(campaign=campaign, label=label, climate=climate, **fields)
    hexes.save_hex(hex=hex, revision=campaign.revision)
    return hex


def act(action, party, **arguments):
    """A party's action, at the current revision."""
    return action(party=party, revision=party.campaign.revision, **arguments)


def skip(party, count):
    act(days.skip, party, days=count)


def rule(party, *, hex=None, first_day=None, **arguments):
    """A confirmed ruling, by default for the party's day and its hex's whole climate."""
    ruled = {
        name: arguments.pop(name) for name in RuledWeather._fields if name in arguments and name != "reroll"
    }
    for name, kind in {"sky": Sky, "ground": Ground, "totals": Totals._make}.items():
        if name in ruled:
            ruled[name] = kind(ruled[name])
    return rulings.make_ruling(
        campaign=party.campaign,
        revision=party.campaign.revision,
        hex=hex or party.hex,
        first_day=party.day if first_day is None else first_day,
        weather=RuledWeather(**ruled),
        **{"confirmed": True} | arguments,
    )


def take_back(party, times=1, reverse=undo.undo):
    campaign = party.campaign
    for _ in range(times):
        reverse(campaign=campaign, revision=campaign.revision)
    party.refresh_from_db(fields=["day", "hex", "sheltered", "active", "journey"])


def weather_on(party, day, hex=None):
    return hex_day(World(party.campaign), hex or party.hex, day).weather
