"""Campaigns for tests, made through the real services."""

import factory
from django.contrib.auth.models import User

from campaigns.models import Hex
from campaigns.play import days, hexes
from campaigns.play.campaigns import create_campaign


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
