"""The table page's calculators: GURPS's own, and for the other games the effects of another wind or sky."""

from collections.abc import Sequence
from typing import Any

from django import forms

from campaigns.forms.fields import choices_of, wind_field
from weather.calendar import Moonlight
from weather.overland import gusts, senses
from weather.overland.chill import felt_f
from weather.overland.day import Day
from weather.overland.effects import Effects
from weather.overland.effects.sight import MOONS
from weather.overland.games.figures import Person
from weather.overland.games.game import Game
from weather.overland.sky import Sky
from weather.units import Units, minus

FARTHEST_YD = 100_000
MISSILES = [
    (gusts.Missile.ARROW, "Arrow, bolt, sling"),
    (gusts.Missile.FIREARM, "Firearm"),
    (gusts.Missile.THROWN, "Thrown"),
    (gusts.Missile.BLOWPIPE, "Blowpipe"),
]


class ConditionsForm(forms.Form):
    """Always bound: whatever the GM has not typed is filled in from today."""

    sky = forms.TypedChoiceField(choices=choices_of(Sky), coerce=Sky)
    night_sky = forms.TypedChoiceField(choices=choices_of(Sky), coerce=Sky)
    moon = forms.TypedChoiceField(
        choices=[(light.value, words.capitalize()) for light, words in MOONS.items()],
        coerce=lambda value: Moonlight(int(value)),
    )

    def __init__(self, typed: Any, today: Day, moon: Moonlight, units: Units, **more: Any) -> None:
        wind = wind_field(units, today.wind_mph)
        from_today = {
            "wind": wind.initial,
            "sky": today.sky,
            "night_sky": today.night_sky,
            "moon": moon.value,
        }
        super().__init__(typed or from_today | more, auto_id="calculator-%s")
        self.fields["wind"], self.today, self.units = wind, today, units

    def effects(self, game: Game, people: Sequence[Person], on_road: bool) -> Effects | None:
        """The effects that today would have with the typed wind, skies and moon."""
        if not self.is_valid():
            return None
        data, today = self.cleaned_data, self.today
        mph, simple = data["wind"] or 0, today.setting.options.simple_wind_chill
        day = today._replace(
            wind_mph=mph,
            sky=data["sky"],
            night_sky=data["night_sky"],
            feels_high_f=felt_f(today.high_f, mph, simple),
            feels_low_f=felt_f(today.low_f, mph, simple),
        )
        return game.effects(day, self.units, moon=data["moon"], people=people, on_road=on_road)


class CalculatorForm(ConditionsForm):
    """For shots, vision, flight, drift, darkness and control rolls."""

    missile = forms.TypedChoiceField(choices=MISSILES, coerce=gusts.Missile)
    range_yd = forms.IntegerField(label="Range (yd)", min_value=0, max_value=FARTHEST_YD, required=False)
    distance_yd = forms.IntegerField(
        label="Distance (yd)", min_value=0, max_value=FARTHEST_YD, required=False
    )
    under_trees = forms.BooleanField(required=False)
    air_move = forms.IntegerField(label="Air Move", min_value=0, max_value=1000, required=False)
    lighter_than_air = forms.BooleanField(required=False)
    seconds = forms.IntegerField(min_value=0, max_value=86_400, required=False)

    def __init__(self, typed: Any, today: Day, moon: Moonlight, units: Units) -> None:
        examples = {
            "missile": gusts.Missile.ARROW,
            "range_yd": 200,
            "distance_yd": 100,
            "under_trees": today.setting.site.terrain.wooded,
            "air_move": 12,
            "seconds": 10,
        }
        super().__init__(typed, today, moon, units, **examples)

    def answers(self) -> dict[str, str]:
        """Each calculator's answer in words, or nothing if the form is invalid."""
        if not self.is_valid():
            return {}
        data: dict[str, Any] = {
            name: 0 if value is None else value for name, value in self.cleaned_data.items()
        }
        day = self.today._replace(wind_mph=data["wind"])
        wind = day.wind_effects
        change = gusts.flight_change(day.wind_mph, lighter_than_air=data["lighter_than_air"])
        sky, move, control = data["night_sky"], data["air_move"], gusts.control_penalty
        return {
            "shot": _penalty(gusts.shot_penalty(wind, data["missile"], data["range_yd"])),
            "vision": _penalty(_vision(day, data["sky"], data["distance_yd"], data["under_trees"])),
            "flight": f"{move + change} with the wind, {minus(move - change)} against",
            "drift": f"{gusts.drift_yd(day.wind_mph) * data['seconds']:,.10g} yd",
            "darkness": f"{minus(senses.twilight_darkness(sky))} at twilight, "
            f"{minus(senses.night_darkness(sky, data['moon']))} at night",
            "control": _penalty(control(wind, flying_low=False)),
            "control_low": _penalty(control(wind, flying_low=True)),
        }


def _vision(day: Day, sky: Sky, distance_yd: int, under_trees: bool) -> int:
    falling = senses.senses(day, sky)
    through = senses.vision_penalty(distance_yd, falling.vision_yd, under_trees=under_trees) if falling else 0
    return through + senses.sandstorm_penalty(day, sky)


def _penalty(value: int) -> str:
    return minus(value) if value else "no penalty"
