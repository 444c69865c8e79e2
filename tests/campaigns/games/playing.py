from campaigns.history.players import players_view
from campaigns.play.campaigns import change_settings
from campaigns.play.parties import form_party
from tests.factories import rule
from weather.units import Units


def choose(campaign, game):
    change_settings(campaign=campaign, revision=campaign.revision, game=game)


def freeze(party, **more):
    """It feels 20 °F by day and −20 °F by night, in still air."""
    rule(party, **{"high_f": 20, "low_f": -20, "wind_mph": 0, "sky": "clear"} | more)


def report_of(party):
    return players_view(party, Units.IMPERIAL).report


def streaks_of(party):
    return {name: one.streak.days for one in report_of(party).exposures for name in one.names or ["all"]}


def another_party(party, name="Scouts", **fields):
    campaign = party.campaign
    fields = {"hex": party.hex, "day": party.day} | fields
    return form_party(campaign=campaign, revision=campaign.revision, name=name, **fields)
