"""A campaign: its GMs, its seed, its calendar and its rule options."""

from django.conf import settings
from django.db import models
from django.urls import reverse

from campaigns.lengths import NAME_LENGTH
from campaigns.models.keys import SEED_LENGTH, new_token
from campaigns.models.own_effects import check_effects, read_effects
from weather.calendar import Calendar
from weather.errors import InputError
from weather.grid import HEX_MILES, Layout
from weather.journey.costs import DEFAULT_PACES, Scale
from weather.overland.effects.own import OwnEffect
from weather.overland.forecast import Quality
from weather.overland.games import DEFAULT_GAME, GAMES
from weather.overland.games.game import Game
from weather.overland.inputs import Options, Storms
from weather.overland.systems import SMALLEST_CELL
from weather.overland.way_to_play import WayToPlay


class Campaign(models.Model):
    name = models.CharField(max_length=NAME_LENGTH)
    slug = models.SlugField(max_length=60, unique=True)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="campaigns")
    co_gms = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="shared_campaigns")
    seed = models.CharField(max_length=SEED_LENGTH, default=new_token)
    revision = models.PositiveIntegerField(default=0)
    calendar = models.JSONField()
    layout = models.CharField(max_length=12, default=Layout.FLAT_EVEN.value)
    map_choices = models.JSONField(default=dict, blank=True)

    fronts = models.BooleanField(default=True)
    exact_temperatures = models.BooleanField(default=False)
    night_roll = models.BooleanField(default=False)
    simple_wind_chill = models.BooleanField(default=False)
    varied_senses = models.BooleanField(default=False)
    any_wet_day = models.BooleanField(default=False)
    supernatural = models.BooleanField(default=False)
    natural_temperatures = models.BooleanField(default=False)
    altitude_cooling = models.BooleanField(default=False)
    weather_systems = models.BooleanField(default=False)
    system_cell_hexes = models.PositiveSmallIntegerField(default=SMALLEST_CELL)
    forecast = models.CharField(max_length=12, default=Quality.WEATHER_WISE.value)

    drifting_systems = models.BooleanField(default=False)
    storms = models.CharField(max_length=12, default=Storms.NONE.value)
    hex_miles = models.FloatField(default=HEX_MILES)
    paces = models.JSONField(default=dict, blank=True)
    own_effects = models.JSONField(default=list, blank=True)
    game = models.CharField(max_length=20, default=DEFAULT_GAME)
    # Saves every write a query in a campaign that has none.
    has_webhooks = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.slug])

    def check_settings(self) -> None:
        """Refuses what the rules could not play with, whether an action or a backup brings it."""
        Calendar.from_json(self.calendar)
        for name, choices in (("layout", Layout), ("forecast", Quality), ("storms", Storms), ("game", GAMES)):
            if getattr(self, name) not in [*choices]:
                raise InputError(f"“{name}” is unknown. Choose one of: {', '.join(choices)}.", field=name)
        if self.system_cell_hexes < SMALLEST_CELL:
            raise InputError(f"“system_cell_hexes” is too small. The least is {SMALLEST_CELL}.")
        self.scale.check()
        check_effects(self.own_effects)

    @property
    def rules(self) -> Game:
        return GAMES[self.game]

    @property
    def effects(self) -> list[OwnEffect]:
        return read_effects(self.own_effects)

    @property
    def scale(self) -> Scale:
        return Scale(self.hex_miles, {**DEFAULT_PACES, **self.paces})

    @property
    def grid(self) -> Layout:
        return Layout(self.layout)

    @property
    def options(self) -> Options:
        stored = Options._make(getattr(self, option) for option in Options._fields)
        return stored._replace(storms=Storms(self.storms))

    @property
    def way_to_play(self) -> WayToPlay:
        return WayToPlay.LIVING if self.drifting_systems else WayToPlay.BOOK
