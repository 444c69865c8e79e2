"""Checks that a backup's rows make sense together, beyond their types and the database's constraints."""

from functools import singledispatchmethod
from typing import Any

from cattrs import BaseValidationError
from django.db.models import Model

from campaigns.backup.values import LARGEST, checker_for, require
from campaigns.importers.maps import remembered
from campaigns.importers.picture import LOSSY_SMEAR, is_as_kept
from campaigns.maps.placement import Placement
from campaigns.models import (
    Campaign,
    CampaignClimate,
    Character,
    DiseaseCheck,
    Hex,
    MapPicture,
    Party,
    PartyDay,
    PictureFile,
    Region,
    Ruling,
    WeatherDay,
    WorldClock,
)
from campaigns.models.hazard_rolls import read_rolls, stored_rolls
from campaigns.models.journey import read_journey
from weather.calendar.limits import MAX_DAY_NUMBER
from weather.climate import CODES, Climate
from weather.dice import TWO_D6
from weather.grid import MAX_HEXES, MAX_INDEX, Layout
from weather.overland.day import Carry, Day
from weather.overland.exposure import Streak
from weather.overland.games import GAMES, check_figures
from weather.overland.games.stretch import HOURS_A_DAY
from weather.overland.inputs import Direction
from weather.overland.rolls import Totals
from weather.overland.step import step
from weather.place import RuledSpan
from weather.story.daylight import POLE


class Sense:
    """Checks the rows in the backup's order, and remembers what later ones may refer to."""

    def __init__(self) -> None:
        self.climates = set(CODES)
        self.hex_keys: set[str] = set()
        self.parties: list[Party] = []
        self.days_lived: dict[str, list[int]] = {}
        self.has_picture = False

    @singledispatchmethod
    def check(self, row: Model) -> None:
        """Most rows need only the right types."""

    @check.register
    def _campaign(self, campaign: Campaign) -> None:
        campaign.check_settings()
        remembered.from_json(campaign.map_choices)
        require(campaign.name.strip(), "“name” is empty")

    @check.register
    def _climate(self, climate: CampaignClimate) -> None:
        require(Climate.from_json(climate.definition).code == climate.code, "“code” is not the climate’s own")
        self.climates.add(climate.code)

    @check.register
    def _region(self, region: Region) -> None:
        require(region.prevailing_wind in ["", *Direction], "“prevailing_wind” is not a direction")
        require(0 <= (region.latitude or 0) <= POLE, f"“latitude” is not from 0 to {POLE}")

    @check.register
    def _hex(self, hex: Hex) -> None:
        require(hex.climate in self.climates, "“climate” is unknown")
        require(max(map(abs, hex.position)) <= MAX_INDEX, "the hex is off the map")
        self.hex_keys.add(hex.key)
        require(len(self.hex_keys) <= MAX_HEXES, f"there are over {MAX_HEXES:,} hexes")

    @check.register
    def _ruling(self, ruling: Ruling) -> None:
        require(_lists_text(ruling.hex_keys), "“hex_keys” is not a list of keys")
        require(
            checker_for(RuledSpan)(ruling.span) and _are_2d6(ruling.span.weather.totals),
            "“totals” are not dice",
        )

    @check.register
    def _weather_day(self, played: WeatherDay) -> None:
        day = played.as_weather()
        require(checker_for(Day)(day), "“workings” holds the wrong kind of value")
        require(_are_2d6(day.original_dice.totals) and _are_2d6(day.dice.totals), "the dice are not 2d6")
        require(played.ground == (day.ground or ""), "“ground” disagrees with “workings”")
        # A ruling may play the day again, and tomorrow will follow from it.
        for carry in (Carry(day.yesterday, day.dawn), day.carry):
            step(carry, day.original_dice, day.setting, day.ruling)

    @check.register
    def _party(self, party: Party) -> None:
        require(party.key not in self.days_lived, "“key” is another party’s")
        require(abs(party.day) <= MAX_DAY_NUMBER, "“day” is out of reach")
        require(party.miles_a_day >= 0, "“miles_a_day” is negative")
        require(party.boat_miles >= 0, "“boat_miles” is negative")
        require(_is_journey(party.journey), "“journey” is not a journey")
        require(_lists_text(party.sheltered_characters), "“sheltered_characters” is not a list of keys")
        self.parties.append(party)
        self.days_lived[party.key] = []

    @check.register
    def _party_day(self, lived: PartyDay) -> None:
        require(lived.weather.day == lived.day, "“weather” is another day’s")
        require(_lists_text(lived.route) and self.hex_keys >= {*lived.route}, "“route” leaves the map")
        require(_lists_text([*lived.inherits.values()]), "“inherits” does not hold keys")
        streaks = (lived.streak_of(traveller) for traveller, _ in lived.streaks.items())
        require(all(map(checker_for(Streak | None), streaks)), "“streaks” does not hold streaks")
        require(_lists_text(lived.sheltered_characters), "“sheltered_characters” is not a list of keys")
        require(_are_rolls(lived.hazard_rolls), "“hazard_rolls” does not hold rolls")
        self.days_lived[lived.party.key].append(lived.day)

    @check.register
    def _character(self, character: Character) -> None:
        check_figures(character.figures)

    @check.register
    def _disease_check(self, check: DiseaseCheck) -> None:
        require(check.game in GAMES, "“game” is unknown")
        require(check.roll in GAMES[check.game].totals, "“roll” is out of range")

    @check.register
    def _picture_file(self, file: PictureFile) -> None:
        require(not self.has_picture, "there is a second picture")
        require(file.key.isascii() and file.key.isalnum(), "“key” is not letters and digits")
        require(file.smear <= LOSSY_SMEAR, "“smear” is too wide")
        require(is_as_kept(bytes(file.png), file.size), "“png” is not a picture of that size")
        self.has_picture = True

    @check.register
    def _map_picture(self, picture: MapPicture) -> None:
        Placement(Layout(picture.layout), picture.file.size, *picture.edges).check()

    @check.register
    def _clock(self, clock: WorldClock) -> None:
        clock.check_settings()

    def check_whole(self) -> None:
        require(self.parties, "there is no party")
        for party in self.parties:
            last = max(self.days_lived[party.key], default=None)
            holds = last == party.day or (not party.active and (last is None or last < party.day))
            require(holds, f"the days of {party} do not end on its date")


def _is_journey(stored: dict[str, Any]) -> bool:
    try:
        journey = read_journey(stored)
    except BaseValidationError:
        return False
    return stored == {} if journey is None else bool(journey.legs) and 0 <= journey.carried < LARGEST


def _are_rolls(stored: Any) -> bool:
    try:
        rolls = read_rolls(stored)
    except BaseValidationError:
        return False
    are_sound = (roll.game in GAMES and 0 < roll.hours <= HOURS_A_DAY and roll.lost >= 0 for roll in rolls)
    are_as_read = (
        given.items() <= read.items() for given, read in zip(stored, stored_rolls(rolls), strict=True)
    )
    return isinstance(stored, list) and all(are_as_read) and all(are_sound)


def _lists_text(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _are_2d6(totals: Totals | None) -> bool:
    return totals is None or all(total in TWO_D6 for total in totals)
