"""A small campaign with a row in every table, for the upgrade fixtures and for tests."""

from datetime import UTC, datetime
from typing import Any

from django.contrib.auth.models import User

from campaigns.models import Battle, Campaign, Hex, Party
from campaigns.play import days, notes
from campaigns.play.campaigns import create_campaign
from campaigns.play.characters import add_character
from campaigns.play.checks import roll_checks
from campaigns.play.hexes import save_hex
from campaigns.play.own_effects import import_effects
from campaigns.play.parties import form_party
from campaigns.play.rulings import make_ruling
from weather.battle.turns import as_record, simulate
from weather.calendar import EARTH
from weather.climate import builtin
from weather.overland.effects.own import OwnEffect
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky

EVENT = "The wind speaks in the voices of the dead."


def small_campaign(owner: User) -> Campaign:
    """The Red Company has played 40 days from 1 March 1021, and the Grey Band days 5 to 8 elsewhere."""
    calendar = EARTH.dated(1, "1 March 1021")
    campaign = create_campaign(
        owner=owner,
        name="Thornmoor",
        climate="Cfb",
        calendar=calendar,
        party_name="Red Company",
        seed="small",
        supernatural=True,
    )
    campaign.regions.update(supernatural_table=EVENT)
    campaign.climates.create(code="Cfb", definition=builtin("Cfb").to_json())
    red = campaign.parties.get()
    _march(red, _add_hex(campaign, "0102", name="Łęczyca", climate="Cfb", paved_road=True))
    # The dice bring an event only about once a year.
    campaign.weather_days.filter(day=17).update(event=EVENT)
    _write_notes(red)
    _fight(red)
    far = _add_hex(campaign, "0909", name="Hidden Waste", climate="BWh", terrain="desert")
    grey = form_party(campaign=campaign, revision=campaign.revision, name="Grey Band", hex=far, day=5)
    days.skip(party=grey, revision=campaign.revision, days=3)
    notes.add_note(party=grey, revision=campaign.revision, day=6, text="Sand in everything.", secret=False)
    effects = [OwnEffect("Forage −2", skies=(Sky.SNOWY,)), OwnEffect("Wolves follow", secret=True)]
    import_effects(campaign=campaign, revision=campaign.revision, effects=effects, replace=False)
    return campaign


def _add_hex(campaign: Campaign, label: str, **fields: Any) -> Hex:
    hex = Hex(campaign=campaign, region=campaign.regions.get(), label=label, **fields)
    save_hex(hex=hex, revision=campaign.revision)
    return hex


def _march(party: Party, to: Hex) -> None:
    """A week of ruled rain from day 2 calls for a disease check on day 8. A gale is ruled for day 43."""
    campaign = party.campaign
    for name, health in (("Ἀθηνᾶ", 12), ("Борис", 9)):
        add_character(party=party, revision=campaign.revision, name=name, health=health)
    for first, length, weather in ((2, 7, RuledWeather(sky=Sky.RAINY)), (43, 1, RuledWeather(wind_mph=70))):
        make_ruling(
            campaign=campaign,
            hex=to,
            revision=campaign.revision,
            first_day=first,
            days=length,
            weather=weather,
        )
    days.next_day(party=party, revision=campaign.revision, to=to)
    days.skip(party=party, revision=campaign.revision, days=38)
    roll_checks(party=party, revision=campaign.revision, day=8, typed={})


def _write_notes(party: Party) -> None:
    for day, text, secret in (
        (2, "Reached the ford at dusk.\nThe ferryman wants silver.", False),
        (2, "SECRET: the ferryman is a spy.", True),
        (35, "Žofie sang by the fire.", False),
        (43, "TOMORROW: the tower falls.", False),
    ):
        notes.add_note(party=party, revision=party.campaign.revision, day=day, text=text, secret=secret)


def _fight(party: Party) -> None:
    battle = Battle.objects.create(
        owner=party.campaign.owner,
        campaign=party.campaign,
        party=party,
        hex=party.hex,
        day=3,
        name="The ford",
        game="middle-earth",
        seed="small",
        width=48,
        depth=48,
        created=datetime(2025, 1, 1, tzinfo=UTC),
    )
    for turn in simulate(battle.rules, battle.setup, 2):
        battle.turns.create(number=turn.number, record=as_record(turn))
