"""Parties, their characters, and what they have lived, seen, rolled and noted."""

from django.db import models
from django.urls import reverse

from campaigns.lengths import NAME_LENGTH
from campaigns.models.campaign import Campaign
from campaigns.models.hazard_rolls import read_rolls
from campaigns.models.journey import Journey, read_journey
from campaigns.models.keys import new_key, new_token
from campaigns.models.weather_day import WeatherDay
from campaigns.models.world import Hex
from weather.grid import HEX_MILES
from weather.overland.chill import HUMAN, ComfortZone
from weather.overland.exposure import Streak
from weather.overland.games import DEFAULT_GAME, GAMES, gurps
from weather.overland.games.stretch import HazardRoll
from weather.overland.travel import Means

AVERAGE_HT = gurps.AVERAGE_HT
HEALTH_RANGE = gurps.HEALTH_RANGE
ROLL_RANGE = range(3, 19)


class Party(models.Model):
    """A party that has merged into another, or retired, is inactive: its days stay in the journal.

    `sheltered_characters` holds the keys of those who are sheltered from now on, when the rest are not.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="parties")
    key = models.CharField(max_length=16, default=new_key)
    name = models.CharField(max_length=NAME_LENGTH)
    hex = models.ForeignKey(Hex, models.RESTRICT, related_name="parties")
    day = models.IntegerField()
    token = models.CharField(max_length=40, unique=True, null=True, default=new_token)  # noqa: DJ001
    active = models.BooleanField(default=True)
    sheltered = models.BooleanField(default=False)
    miles_a_day = models.FloatField(default=HEX_MILES)
    wheels = models.BooleanField(default=False)
    keeps_to_road = models.BooleanField(default=True)
    boat_miles = models.FloatField(default=0)
    journey = models.JSONField(default=dict, blank=True)
    sheltered_characters = models.JSONField(default=list, blank=True)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"{self.campaign.get_absolute_url()}?party={self.pk}"

    @property
    def player_path(self) -> str | None:
        return reverse("player", args=[self.token]) if self.token else None

    @property
    def means(self) -> Means:
        return Means(self.miles_a_day, self.wheels, self.keeps_to_road, self.boat_miles)

    @property
    def under_way(self) -> Journey | None:
        return read_journey(self.journey) if self.active else None


class Character(models.Model):
    """`figures` holds what every game asks about them besides `health`, where it is not the default."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="characters")
    key = models.CharField(max_length=16, default=new_key)
    name = models.CharField(max_length=NAME_LENGTH)
    health = models.PositiveSmallIntegerField(default=AVERAGE_HT)
    comfort_low_f = models.SmallIntegerField(default=HUMAN.low_f)
    comfort_high_f = models.SmallIntegerField(default=HUMAN.high_f)
    figures = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ("pk",)
        constraints = (
            models.CheckConstraint(
                condition=models.Q(comfort_low_f__lt=models.F("comfort_high_f")), name="comfort_zone_in_order"
            ),
        )

    def __str__(self) -> str:
        return self.name

    @property
    def comfort_zone(self) -> ComfortZone:
        return ComfortZone(self.comfort_low_f, self.comfort_high_f)


class PartyDay(models.Model):
    """A day as a party lived it.

    `weather` is the day that counts for the party: that of the hex it woke in, unless the GM picked one that
    it crossed. `route` holds the keys of the hexes that it went on to.

    A traveller is a character or, where none are listed, the party itself. `streaks` maps the key of each to
    `[kind, days]` or null. `inherits` maps one who is new today to the traveller whose streak they carry on.
    On the last day of a party that merged, it also maps the party that it joined to this one.
    """

    party = models.ForeignKey(Party, models.CASCADE, related_name="days", db_index=False)
    day = models.IntegerField()
    woke = models.ForeignKey(Hex, models.RESTRICT, related_name="+")
    weather = models.ForeignKey(WeatherDay, models.RESTRICT, related_name="party_days")
    route = models.JSONField(default=list)
    sheltered = models.BooleanField(default=False)
    on_road = models.BooleanField(default=True)
    any_wet_day = models.BooleanField(default=False)
    streaks = models.JSONField(default=dict)
    inherits = models.JSONField(default=dict)
    check_due = models.BooleanField(default=False)
    sheltered_characters = models.JSONField(default=list, blank=True)
    hazard_rolls = models.JSONField(default=list, blank=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("party", "day"), name="a_party_lives_a_day_once"),)

    def __str__(self) -> str:
        return f"{self.party}, day {self.day}"

    @property
    def rolls(self) -> list[HazardRoll]:
        return read_rolls(self.hazard_rolls)

    def shelters(self, traveller: str) -> bool:
        return self.sheltered or traveller in self.sheltered_characters

    def streak_of(self, traveller: str) -> Streak | None:
        streak = self.streaks.get(traveller)
        return Streak(*streak) if streak else None

    def is_due(self, traveller: str) -> bool:
        streak = self.streak_of(traveller)
        return streak is not None and streak.check_due

    def source_of(self, traveller: str) -> str:
        """Whose streak of yesterday this traveller carries on."""
        return str(self.inherits.get(traveller, traveller))


class Visit(models.Model):
    """A hex that a party has seen."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="visits", db_index=False)
    hex = models.ForeignKey(Hex, models.RESTRICT, related_name="visits")

    class Meta:
        constraints = (models.UniqueConstraint(fields=("party", "hex"), name="one_visit_a_party_and_hex"),)

    def __str__(self) -> str:
        return f"{self.party} in {self.hex}"


class Note(models.Model):
    """A journal note. It has a day number, not a `PartyDay`, so that undoing the day keeps the note."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="notes", db_index=False)
    day = models.IntegerField()
    text = models.TextField()
    secret = models.BooleanField(default=False)

    class Meta:
        ordering = ("day", "pk")
        indexes = (models.Index(fields=("party", "day"), name="notes_by_day"),)

    def __str__(self) -> str:
        return self.text


class DiseaseCheck(models.Model):
    """`health` is the figure that its `game` rolled with: HT, a Constitution save, or 0 if it has none."""

    party_day = models.ForeignKey(PartyDay, models.CASCADE, related_name="checks", db_index=False)
    traveller = models.CharField(max_length=16)
    name = models.CharField(max_length=NAME_LENGTH)
    health = models.SmallIntegerField()
    roll = models.PositiveSmallIntegerField()
    game = models.CharField(max_length=20, default=DEFAULT_GAME)

    class Meta:
        ordering = ("pk",)
        constraints = (
            models.UniqueConstraint(fields=("party_day", "traveller"), name="one_check_a_traveller_and_day"),
            models.CheckConstraint(
                condition=models.Q(roll__range=(ROLL_RANGE[0], ROLL_RANGE[-1]))
                | ~models.Q(game=gurps.Gurps.key),
                name="roll_of_3d6",
            ),
        )

    def __str__(self) -> str:
        due = any(map(self.party_day.is_due, self.rolled_for))
        lapsed = "" if due else " (the streak behind this roll is gone)"
        return f"{self.name} {GAMES[self.game].disease_outcome(self.health, self.roll)}{lapsed}"

    @property
    def rolled_for(self) -> list[str]:
        """The traveller, or those who took its place later that day, as a party's first characters do."""
        lived = self.party_day
        if self.traveller in lived.streaks:
            return [self.traveller]
        return [key for key in lived.streaks if lived.source_of(key) == lived.source_of(self.traveller)]
