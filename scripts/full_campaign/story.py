"""Plays every kind of GM's action, in an order that leaves each on its undo stack."""

from collections.abc import Callable
from typing import Any, TypeVar

from campaigns.history.checks import checks_of
from campaigns.history.exposure import travellers_of
from campaigns.models import Campaign, Hex, Party, Ruling
from campaigns.play import characters, days, notes, painting, parties, today
from campaigns.play.campaigns import change_settings
from campaigns.play.checks import roll_checks
from campaigns.play.rulings import make_ruling, withdraw_ruling
from campaigns.play.start import start_in
from campaigns.play.undo import undo
from weather.grid import Layout, Position
from weather.overland.chill import ComfortZone
from weather.overland.ground import Ground
from weather.overland.inputs import Direction
from weather.overland.rolls import Totals
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky

Result = TypeVar("Result")

OPTIONS = {
    "fronts": False,
    "exact_temperatures": True,
    "night_roll": True,
    "simple_wind_chill": True,
    "varied_senses": True,
    "any_wet_day": True,
    "supernatural": True,
    "natural_temperatures": True,
    "altitude_cooling": True,
    "weather_systems": True,
}
RED, GREY, SCOUTS = "Red Company", "Grey Band", "Scouts"


class GM:
    """Acts at the current revision, on parties and hexes that are read afresh."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    def party(self, name: str) -> Party:
        return self.campaign.parties.get(name=name)

    def hex(self, label: str) -> Hex:
        return self.campaign.hexes.get(label=label)

    def do(self, action: Callable[..., Result], **arguments: Any) -> Result:
        return action(revision=self.campaign.revision, **arguments)

    def world(self, action: Callable[..., Result], **arguments: Any) -> Result:
        return self.do(action, campaign=self.campaign, **arguments)

    def play(self, party: str, action: Callable[..., Result], **arguments: Any) -> Result:
        return self.do(action, party=self.party(party), **arguments)

    def rule(self, label: str, first_day: int, weather: RuledWeather, **reach: Any) -> Ruling:
        return self.world(
            make_ruling, hex=self.hex(label), first_day=first_day, weather=weather, confirmed=True, **reach
        )


def play_everything(campaign: Campaign) -> None:
    """Ends with every option on, and with something to redo on both stacks."""
    gm = GM(campaign)
    _set_out(gm)
    _fall_ill(gm)
    _try_each_option(gm)
    _rule_the_past(gm)
    _split_and_merge(gm)
    _rule_the_future(gm)
    _write_notes(gm, RED)
    _paint(gm)
    _think_again(gm)


def play_by_the_book(campaign: Campaign) -> None:
    """Its undo stack is empty, as after a restore."""
    gm = GM(campaign)
    gm.play(RED, days.skip, days=3)
    gm.play(RED, parties.split, name=SCOUTS)
    gm.play(SCOUTS, days.next_day, to=gm.hex("C3"))
    gm.rule("C3", 5, RuledWeather(totals=Totals(12, 12, 12)))
    gm.rule("A1", 6, RuledWeather(), reroll=True)
    _write_notes(gm, SCOUTS)
    campaign.actions.all().delete()


def _set_out(gm: GM) -> None:
    gm.play(RED, start_in, to=gm.hex("B1"))
    for name, health in (("Ἀθηνᾶ", 12), ("Борис", 9), ("Scale", 11), ("Hireling", 10)):
        gm.play(RED, characters.add_character, name=name, health=health)
    *_, lizard, hireling = gm.party(RED).characters.all()
    warm = ComfortZone(55, 110)
    gm.do(characters.edit_character, character=lizard, name="Scale", health=13, comfort_zone=warm)
    gm.do(characters.remove_character, character=hireling)
    gm.world(parties.form_party, name=GREY, hex=gm.hex("A2"), day=1)
    gm.play(GREY, parties.edit_party, name=GREY, miles_a_day=15.5, wheels=True, keeps_to_road=False)


def _fall_ill(gm: GM) -> None:
    gm.rule("B1", 2, RuledWeather(sky=Sky.RAINY, high_f=60), days=7, note="The long rain.")
    gm.world(days.advance_all, days=7)
    red = gm.party(RED)
    day = checks_of(red, travellers_of(red), 1, red.day)[0].owed[0][0].day
    gm.play(RED, roll_checks, day=day, typed={red.characters.all()[0].key: 17})
    gm.play(GREY, roll_checks, day=day, typed={}, health=11)
    gm.play(GREY, today.set_shelter, today=True, until_further_notice=True)


def _try_each_option(gm: GM) -> None:
    """A day under each option alone, in the mountains, and then some under all."""
    gm.play(RED, days.next_day, to=gm.hex("B2"))
    for option, value in OPTIONS.items():
        gm.world(change_settings, **{option: value})
        gm.play(RED, days.next_day)
        gm.world(change_settings, **{option: not value})
    gm.world(change_settings, **dict.fromkeys(OPTIONS, True), forecast="almanac")
    gm.play(RED, days.skip, days=15)
    gm.play(RED, today.cross, route=[gm.hex(label) for label in ("B3", "C2", "C3")])
    gm.play(RED, today.count_as_the_day, hex=gm.hex("C2"))
    gm.play(RED, today.set_shelter, today=True, until_further_notice=False)
    gm.play(RED, days.next_day, to=gm.hex("D2"))


def _rule_the_past(gm: GM) -> None:
    gm.rule("B2", 22, RuledWeather(sky=Sky.SNOWY), days=2, radius=0)
    gm.rule("B2", 26, RuledWeather(), reroll=True)
    gm.do(withdraw_ruling, ruling=gm.rule("B2", 28, RuledWeather(sky=Sky.FOGGY)), confirmed=True)
    gm.rule("D2", gm.party(RED).day, RuledWeather(totals=Totals(11, 3, 12)))


def _split_and_merge(gm: GM) -> None:
    first, second, _ = gm.party(RED).characters.all()
    gm.play(RED, parties.split, name=SCOUTS, leaving=[first])
    gm.play(RED, parties.split, name="Foragers", leaving=[second])
    gm.play(SCOUTS, days.next_day, to=gm.hex("C1"))
    gm.play("Foragers", days.skip, days=2, stop_early=True)
    gm.play("Foragers", parties.merge, into=gm.party(RED), wait=True)
    gm.world(parties.form_party, name="Pilgrims", hex=gm.hex("B3"), day=20)
    gm.play("Pilgrims", parties.retire)
    gm.play("Pilgrims", parties.set_link, shared=False)


def _rule_the_future(gm: GM) -> None:
    soon = gm.party(RED).day + 1
    gm.rule("D2", soon, RuledWeather(wind_mph=70, wind_from=Direction.NE), foreseen=True)
    gm.rule("D2", soon + 1, RuledWeather(high_f=20, low_f=-5), days=4, radius=1, note="The witch’s winter.")
    gm.rule("D2", soon + 2, RuledWeather(high_f=95), radius=0)
    gm.rule("A2", 12, RuledWeather(ground=Ground.SNOW))
    gm.rule("A2", 100, RuledWeather(totals=Totals(2, 12, 7)))


def _write_notes(gm: GM, party: str) -> None:
    for day, text, secret in (
        (4, "Reached the ford at dusk.\nŽofie sang.", False),
        (4, "The ferryman is a spy.", True),
        (90, "The tower falls.", False),
    ):
        gm.play(party, notes.add_note, day=day, text=text, secret=secret)


def _paint(gm: GM) -> None:
    home, south = gm.campaign.regions.all()
    grid = {"first": Position(5, 1), "columns": 2, "rows": 2}
    gm.world(painting.add_grid, layout=Layout.POINTY_EVEN, **grid, region=home, climate="Dfb")
    for places, field, value in (
        ([(5, 1), (5, 2)], "terrain", "hills"),
        ([(6, 1)], "terrain", "sea"),
        ([(5, 1), (1, 3)], "climate", "Mistmoor"),
        ([(6, 1)], "climate", "EF"),
        ([(6, 1)], "climate", None),
        ([(5, 2)], "elevation_ft", 3000),
        ([(5, 2)], "region_id", south.pk),
        ([(5, 1)], "mud_prone", True),
        ([(5, 1)], "paved_road", True),
        ([(5, 2)], "revealed", True),
    ):
        hexes = [gm.campaign.hexes.get(column=column, row=row) for column, row in places]
        gm.world(painting.paint, hexes=hexes, field=field, value=value)
    gm.world(painting.erase, hexes=[gm.campaign.hexes.get(column=6, row=2)])


def _think_again(gm: GM) -> None:
    gm.world(painting.paint, hexes=[gm.hex("D1")], field="terrain", value="sea")
    gm.world(painting.step_history, step=undo)
    before = gm.campaign.actions.count()
    gm.play(GREY, days.next_day, to=gm.hex("A1"))
    gm.play(GREY, parties.split, name="Stragglers")
    gm.play("Stragglers", characters.add_character, name="Latecomer", health=8)
    gm.rule("A1", 9, RuledWeather(sky=Sky.DRIZZLY))
    gm.play("Stragglers", parties.merge, into=gm.party(GREY))
    gm.world(days.advance_all, days=2)
    for _ in range(gm.campaign.actions.count() - before):
        gm.world(undo)
