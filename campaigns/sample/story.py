"""Plays the sample through the same functions that a GM's clicks call."""

from collections.abc import Callable
from itertools import cycle
from typing import TypeVar

from django.contrib.auth.models import User
from django.db import transaction

from campaigns.batches import BATCH
from campaigns.history.exposure import travellers_of
from campaigns.models import Campaign, Hex, Party
from campaigns.play import days as playing
from campaigns.play.campaigns import create_campaign
from campaigns.play.characters import add_character
from campaigns.play.checks import roll_checks
from campaigns.play.hexes import settle_map
from campaigns.play.notes import add_note
from campaigns.play.parties import split
from campaigns.play.rulings import make_ruling
from campaigns.play.today import set_shelter
from campaigns.sample.land import Land
from weather.calendar import PRESETS
from weather.dice import expression
from weather.grid import label_for
from weather.overland.chill import HUMAN, ComfortZone
from weather.overland.exposure import DAYS_TO_CHECK
from weather.overland.games import DEFAULT_GAME
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky
from weather.overland.supernatural import STARTER_TABLES
from weather.overland.way_to_play import WayToPlay

Result = TypeVar("Result")

DAYS, HEXES = 120, 300
COMPANY = [
    ("Brannoch", 13, HUMAN),
    ("Ysolde", 10, HUMAN),
    ("Ssarik", 12, ComfortZone(55, 110)),
    ("Wren", 11, HUMAN),
    ("Old Tam", 9, HUMAN),
]
# Name, shares of the map east and south, and what the journal says on arrival.
PLACES = [
    ("Thornmoor", 0.3, 0.45, "Back in Thornmoor. The Drowned Goose has kept our table."),
    ("Gullhaven", 0.2, 0.8, "Gullhaven at last. The harbourmaster knows nothing of the missing caravan."),
    ("Saltglass", 0.8, 0.8, "Saltglass: one well, forty tents, and the caravan's bell on a trader's stall."),
    ("Three Cairns", 0.8, 0.3, "The horse clans at Three Cairns trade news for salt."),
    ("Crow Pass", 0.57, 0.2, "Over Crow Pass roped together. Ssarik has to be carried in blankets."),
    ("Elderholt", 0.33, 0.12, "The wardens of Elderholt let us in after an hour of questions."),
]
KEY = {
    "Thornmoor": "Forty roofs round a green. The Drowned Goose lets rooms; its landlady hears all.\n"
    "The reeve keeps a second ledger under the chapel floor.",
    "Gullhaven": "A fishing port behind a broken mole.\nThe harbourmaster is paid to know nothing.",
    "Saltglass": "One well, owned by three families who do not speak.\n"
    "The caravan's guards are alive, and digging salt two miles to the east.",
    "Crow Pass": "A rope bridge and an empty toll house.\nLair: an old wyvern, which will not fly in rain.",
}


@transaction.atomic
def make_sample(
    *,
    owner: User,
    seed: str,
    days: int = DAYS,
    hexes: int = HEXES,
    game: str = DEFAULT_GAME,
    progress: Callable[[int], object] | None = None,
) -> Campaign:
    land = Land(seed, hexes)
    start = land.dry_land_near(*PLACES[0][1:3])
    campaign = create_campaign(
        owner=owner,
        name="The Thornmoor Marches",
        climate=land.plots[start].climate,
        terrain=land.plots[start].terrain,
        calendar=PRESETS["harvest"].calendar,
        position=start,
        party_name="Red Company",
        seed=seed,
        game=game,
        supernatural=True,
        **WayToPlay.LIVING.options._asdict(),
    )
    _draw(campaign, land)
    Story(campaign, land, days, progress).tell()
    return campaign


def _draw(campaign: Campaign, land: Land) -> None:
    coast = campaign.regions.get()
    coast.name, coast.prevailing_wind = "The Marches", "W"
    coast.supernatural_table = "\n".join(STARTER_TABLES["horror"])
    coast.save()
    lee = campaign.regions.create(
        key=2,
        name="The Sunward Waste",
        prevailing_wind="NW",
        supernatural_table="\n".join(STARTER_TABLES["desert"]),
    )
    names = {land.dry_land_near(east, south): name for name, east, south, _ in reversed(PLACES)}
    first = campaign.hexes.get()
    road = campaign.grid.line(first.position, land.dry_land_near(*PLACES[-2][1:3]))
    campaign.hexes.update(
        name=names[first.position], paved_road=True, description=KEY.get(names[first.position], "")
    )
    hexes = (
        Hex(
            campaign=campaign,
            region=lee if plot.in_the_lee else coast,
            label=label_for(position),
            name=names.get(position, ""),
            description=KEY.get(names.get(position, ""), ""),
            paved_road=position in names or position in road,
            climate=plot.climate,
            terrain=plot.terrain.value,
            elevation_ft=plot.elevation_ft,
            **position._asdict(),
        )
        for position, plot in land.plots.items()
        if position != first.position
    )
    Hex.objects.bulk_create(hexes, batch_size=BATCH)
    settle_map(campaign)


class Story:
    """The adventure takes 120 days. A longer sample waits in town before it; a shorter one stops early."""

    def __init__(
        self, campaign: Campaign, land: Land, last_day: int, progress: Callable[[int], object] | None
    ) -> None:
        self.campaign, self.land, self.last_day, self.progress = campaign, land, last_day, progress
        self.company = campaign.parties.get()
        self.hexes = {hex.position: hex for hex in campaign.hexes.all()}

    def tell(self) -> None:
        company = self.company
        for name, health, comfort_zone in COMPANY:
            self.do(add_character, company, name=name, health=health, comfort_zone=comfort_zone)
        self.note("The company signs on to find the lost salt caravan.")
        self.note("The reeve who hired them sold the caravan's route himself.", secret=True)
        if self.last_day > DAYS:
            playing.advance_all(
                campaign=self.campaign,
                revision=self.campaign.revision,
                days=self.last_day - DAYS,
                progress=self.progress,
            )
            company.refresh_from_db(fields=["day"])
        self.week_of_rain()
        scouts = self.do(split, company, name="The scouts", leaving=list(company.characters.all())[-2:])
        self.wander(scouts, [PLACES[-1], PLACES[-2], PLACES[0]], until=self.last_day - 6, pace=6)
        self.wander(company, [*PLACES[1:], PLACES[0]], until=self.last_day, pace=2)

    def do(self, action: Callable[..., Result], party: Party, **arguments: object) -> Result:
        before = party.day
        result = action(party=party, revision=self.campaign.revision, **arguments)
        if self.progress and party == self.company:
            self.progress(party.day - before)
        return result

    def note(self, text: str, secret: bool = False) -> None:
        self.do(add_note, self.company, day=self.company.day, text=text, secret=secret)

    def week_of_rain(self) -> None:
        company = self.company
        if company.day + DAYS_TO_CHECK > self.last_day:
            return
        # A night indoors ends any streak, so that the check falls on the ruled week's last day.
        self.do(set_shelter, company, today=True, until_further_notice=False)
        make_ruling(
            campaign=self.campaign,
            hex=company.hex,
            revision=self.campaign.revision,
            first_day=company.day + 1,
            days=DAYS_TO_CHECK,
            weather=RuledWeather(sky=Sky.RAINY),
            radius=3,
            note="The fen hag wants them to stay.",
        )
        self.do(playing.skip, company, days=DAYS_TO_CHECK)
        dice = expression(self.campaign.rules.dice)
        rolls = {who.key: dice.roll(self.campaign.seed, "sample", who.name) for who in travellers_of(company)}
        self.do(roll_checks, company, day=company.day, typed=rolls)
        self.note("A week of searching the moor in the rain, and nothing to show for it but coughs.")

    def wander(
        self, party: Party, places: list[tuple[str, float, float, str]], until: int, pace: int
    ) -> None:
        """A hex every `pace` days, with a rest at each place."""
        for _, east, south, arrival in cycle(places):
            goal = self.land.dry_land_near(east, south)
            for position in self.campaign.grid.line(party.hex.position, goal):
                if party.day >= until:
                    return
                self.do(playing.next_day, party, to=self.hexes.get(position))
                self.rest(party, min(pace - 1, until - party.day))
            if party.day >= until:
                return
            if party == self.company:
                self.note(arrival)
            self.rest(party, min(5, until - party.day))

    def rest(self, party: Party, days: int) -> None:
        if days:
            self.do(playing.skip, party, days=days)
