"""`PlayersView`: what the players' Today page and its JSON show. It holds plain values, and no secrets."""

from typing import NamedTuple

from campaigns.history.checks import checks_of
from campaigns.history.days import hex_day
from campaigns.history.exposure import travellers_of
from campaigns.history.forecast import DatedOutlook, advice_on_waiting, forecast_for
from campaigns.history.journey_outlook import JourneyOutlook, journey_outlook
from campaigns.history.report import Report, recent_days, report
from campaigns.history.world import World
from campaigns.models import Party
from weather.overland.games import DEFAULT_GAME, GAMES
from weather.overland.games.game import Game
from weather.units import Units


class PlayersView(NamedTuple):
    in_play: bool
    report: Report
    forecast_hex: str
    forecast: list[DatedOutlook]
    notes: list[str]
    owe_a_check: list[str]
    checks: list[str]
    advice: str = ""
    journey: JourneyOutlook | None = None
    game: Game = GAMES[DEFAULT_GAME]


def players_view(party: Party, units: Units) -> PlayersView:
    world, travellers, days = World(party.campaign), travellers_of(party), recent_days(party)
    checks = checks_of(party, travellers, party.day, party.day, [one for one in days.today if one.check_due])
    forecast = forecast_for(world, party) if party.active else []
    return PlayersView(
        in_play=party.active,
        report=report(world, party, days.own, travellers, units, days.today),
        forecast_hex=str(party.hex),
        forecast=forecast,
        notes=[note.text for note in party.notes.filter(day=party.day, secret=False)],
        owe_a_check=[owed.traveller.name for day in checks for owed in day.owed],
        checks=[str(check) for day in checks for check in day.rolled],
        advice=advice_on_waiting(hex_day(world, party.hex, party.day).weather, party.means, forecast),
        journey=journey_outlook(world, party, days.own[-1].weather),
        game=party.campaign.rules,
    )
