"""The forms for a campaign's settings and regions, with the wording of each rule option."""

import json
from typing import Any

from django import forms

from campaigns.forms.fields import elevation_field
from campaigns.forms.journeys import PaceField, hex_size_field
from campaigns.lengths import EVENTS_LENGTH, NAME_LENGTH
from campaigns.models import Campaign, Region
from weather.journey.costs import DEFAULT_PACES
from weather.overland.forecast import Quality
from weather.overland.inputs import Direction, Storms
from weather.overland.supernatural import STARTER_TABLES
from weather.overland.way_to_play import WayToPlay
from weather.story.daylight import POLE
from weather.units import Units

OPTIONS = {
    "fronts": (
        "Fronts",
        "Each roll moves 1 toward yesterday’s result, for spells of weather. Living weather has its own.",
    ),
    "weather_systems": (
        "Square patches of weather",
        "The older weather systems. Living weather replaces them; once off, they are not offered again.",
    ),
    "supernatural": ("Supernatural weather", "About one week in 54 brings an event from its region’s table."),
    "natural_temperatures": (
        "Natural temperatures",
        "Highs and lows follow real stations smoothly through the year, in place of the table’s two columns.",
    ),
    "exact_temperatures": (
        "Exact temperatures",
        "Rolls the table’s dice for each temperature, in place of its average. Natural ones are exact.",
    ),
    "night_roll": ("A separate night roll", "The low gets its own 2d6, and is never above the high."),
    "altitude_cooling": (
        "Cooler with height",
        "A hex is 3.5 °F cooler for each 1,000 ft (6.4 °C a kilometre) above its region’s base height.",
    ),
    "simple_wind_chill": (
        "Simple wind chill",
        "Feels 1 °F colder for each mph of wind (about 1 °C for 3 km/h), in place of the table.",
    ),
    "varied_senses": (
        "Varied vision and hearing",
        "Rolls each day how far rain, snow and fog let you see and hear.",
    ),
    "any_wet_day": (
        "Any wet day counts toward disease",
        "Drizzle and flurries count too, all in one streak. Without it, checks are rare.",
    ),
}
WAYS = {
    WayToPlay.BOOK: (
        "By the book",
        "A fan adaptation of ACKS II’s weather, exactly: three 2d6 a day, read off its tables.",
    ),
    WayToPlay.LIVING: (
        "Living weather",
        "Natural temperatures, cooler heights, systems that drift across the map, and true-to-life storms.",
    ),
}
STORMS = {
    Storms.NONE: "None: the wind table alone",
    Storms.TRUE: "True to life: a few gales a year",
    Storms.DRAMATIC: "Dramatic: a gale or two a month",
}
FORECASTS = {
    Quality.NONE: "None: players get no forecast",
    Quality.ALMANAC: "Almanac odds: only the season and today’s weather",
    Quality.WEATHER_WISE: "Weather-wise: honest odds, sharp for tomorrow and fading after",
    Quality.TRUTH: "The truth: the coming days exactly, except for hidden rulings",
}


ALWAYS_SET_BY_A_WAY = ("drifting_systems", "weather_systems")


def way_field(**options: Any) -> forms.TypedChoiceField:
    choices = [(way.value, name) for way, (name, _) in WAYS.items()]
    return forms.TypedChoiceField(
        choices=choices, coerce=WayToPlay, empty_value=None, required=False, **options
    )


class SettingsForm(forms.Form):
    name = forms.CharField(label="Campaign name", max_length=NAME_LENGTH)
    forecast = forms.ChoiceField(
        label="The players’ forecast",
        choices=[(quality.value, words) for quality, words in FORECASTS.items()],
        widget=forms.RadioSelect,
    )

    storms = forms.ChoiceField(
        choices=[(kind.value, words) for kind, words in STORMS.items()], required=False
    )

    def __init__(self, data: Any, campaign: Campaign, units: Units) -> None:
        super().__init__(data)
        for option, (label, explanation) in OPTIONS.items():
            self.fields[option] = forms.BooleanField(label=label, help_text=explanation, required=False)
        self.initial = {name: getattr(campaign, name) for name in self.fields}
        self.scale, self.way = campaign.scale, campaign.way_to_play
        self.fields["way"] = way_field(initial=self.way.value)
        self.fields["hex_miles"] = hex_size_field(campaign, units)
        for terrain, pace in self.scale.paces.items():
            self.fields[terrain] = PaceField(initial=pace)

    def options(self) -> list[forms.BoundField]:
        """The square patches are offered only to a campaign that has them."""
        return [
            self[name] for name in ("storms", *OPTIONS) if name != "weather_systems" or self.initial[name]
        ]

    def ways(self) -> list[tuple[str, str, str, str]]:
        """Each one's value, name, description, and its options as JSON for the page's script."""
        return [(way.value, *words, json.dumps(way.options._asdict())) for way, words in WAYS.items()]

    def paces(self) -> list[forms.BoundField]:
        return [self[terrain] for terrain in self.scale.paces]

    def scale_is_refused(self) -> bool:
        return any(field.errors for field in [self["hex_miles"], *self.paces()])

    def clean(self) -> dict[str, Any]:
        """A size or a pace that is left empty stays as it is."""
        data, paces = self.cleaned_data, {}
        for terrain, before in self.scale.paces.items():
            typed = data.pop(terrain, None)
            if (pace := before if typed is None else typed) != DEFAULT_PACES[terrain]:
                paces[str(terrain)] = pace
        data["storms"] = data.get("storms") or self.initial["storms"]
        if (way := data.pop("way", None) or self.way) is not self.way:
            data |= self._options_of(way)
        return data | {"paces": paces, "hex_miles": data.get("hex_miles") or self.scale.hex_miles}

    def _options_of(self, way: WayToPlay) -> dict[str, Any]:
        """A new way to play sets its options, unless the page's script has, and the GM has seen them."""
        options = way.options._asdict() | {"weather_systems": False}
        return (
            {name: options[name] for name in ALWAYS_SET_BY_A_WAY}
            if self.data.get("options_shown")
            else options
        )


class RegionForm(forms.Form):
    name = forms.CharField(max_length=NAME_LENGTH)
    southern = forms.TypedChoiceField(
        label="Hemisphere",
        choices=[("False", "Northern"), ("True", "Southern: the seasons are reversed")],
        coerce=lambda choice: choice == "True",
    )
    latitude = forms.FloatField(
        required=False,
        min_value=0,
        max_value=POLE,
        help_text="Degrees from the equator, for sunrise and sunset. If empty, it goes by the climate.",
    )
    prevailing_wind = forms.ChoiceField(
        label="Prevailing wind",
        required=False,
        choices=[("", "None"), *((wind.value, f"From the {wind.word}") for wind in Direction)],
    )
    base_elevation_ft = forms.Field()
    supernatural_table = forms.CharField(
        label="Supernatural events",
        required=False,
        max_length=EVENTS_LENGTH,
        widget=forms.Textarea({"rows": 8}),
        help_text="One to a line, as the players will read it. Used when supernatural weather is on.",
    )
    starter = forms.ChoiceField(
        label="Add a starter table",
        required=False,
        choices=[("", "None"), *((theme, theme.capitalize()) for theme in STARTER_TABLES)],
        help_text="Its events are added to the list when you save, and are then yours to edit.",
    )

    def __init__(self, data: Any, region: Region, units: Units) -> None:
        plain = ("name", "southern", "latitude", "prevailing_wind", "supernatural_table")
        super().__init__(data, initial={name: getattr(region, name) for name in plain})
        self.fields["base_elevation_ft"] = elevation_field("Base height", units, region.base_elevation_ft)
        self.fields["base_elevation_ft"].help_text = "Hexes above it are cooler, if that option is on."

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        events = data.get("supernatural_table", "").splitlines()
        events += [event for event in STARTER_TABLES.get(data.pop("starter", ""), []) if event not in events]
        return data | {"supernatural_table": "\n".join(events)}
