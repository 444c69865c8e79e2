from typing import Any

from django import forms

from campaigns.forms.fields import DayField, HexField, choices_of, temperature_field, total_field, wind_field
from campaigns.history.world import calendar_of
from campaigns.lengths import NOTE_LENGTH
from campaigns.models import Party
from campaigns.play.rulings import LONGEST_RULING, WIDEST_RADIUS
from weather.overland.ground import Ground
from weather.overland.inputs import Direction
from weather.overland.rolls import Totals
from weather.overland.ruling import RuledWeather, high_needed
from weather.overland.sky import Sky
from weather.overland.temperature import FREEZING_F
from weather.units import Units

AS_ROLLED = "As rolled"
DICE = tuple(f"{roll}_dice" for roll in Totals._fields)
REACHES = [
    ("climate", "Every hex of its climate in its region"),
    ("hex", "This hex only"),
    ("radius", "Every hex within a radius"),
]


class RulingForm(forms.Form):
    temperature_dice = total_field("Temperature", dice=2)
    precipitation_dice = total_field("Precipitation", dice=2)
    wind_dice = total_field("Wind", dice=2)
    reroll = forms.BooleanField(label="Or let Hexcast roll again", required=False)

    sky = forms.TypedChoiceField(
        choices=choices_of(Sky, AS_ROLLED), coerce=Sky, empty_value=None, required=False
    )
    wind_from = forms.TypedChoiceField(
        choices=[("", AS_ROLLED), *((wind.value, wind.word.capitalize()) for wind in Direction)],
        coerce=Direction,
        empty_value=None,
        required=False,
    )
    ground = forms.TypedChoiceField(
        label="Ground at dawn",
        choices=choices_of(Ground, AS_ROLLED),
        coerce=Ground,
        empty_value=None,
        required=False,
    )

    days = forms.IntegerField(label="For how many days", min_value=1, max_value=LONGEST_RULING, initial=1)
    reach = forms.ChoiceField(choices=REACHES, widget=forms.RadioSelect, initial="climate")
    radius = forms.IntegerField(
        label="Radius in hexes", min_value=1, max_value=WIDEST_RADIUS, initial=2, required=False
    )
    foreseen = forms.BooleanField(label="Let the players’ forecast foresee it", required=False)
    note = forms.CharField(label="A note to yourself", required=False, max_length=NOTE_LENGTH)

    def __init__(self, data: Any, party: Party, units: Units, initial: dict[str, str]) -> None:
        super().__init__(data, initial=initial)
        self.units = units
        self.fields["first_day"] = DayField(
            calendar_of(party.campaign),
            party.day,
            label="From",
            initial=party.day,
            help_text="Or “tomorrow”, or “+3”.",
        )
        self.fields["hex"] = HexField(party.campaign, initial=party.hex.label)
        self.fields["high_f"] = temperature_field("High", units)
        self.fields["low_f"] = temperature_field("Low", units)
        self.fields["wind_mph"] = wind_field(units)
        if not self.is_bound:
            self.fields[DICE[0]].widget.attrs["autofocus"] = True

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        data = self.cleaned_data
        outright = {name: data.pop(name) for name in RuledWeather._fields if name not in ("totals", "reroll")}
        data["weather"] = weather = RuledWeather(self._totals(), **outright)
        if weather == RuledWeather() and not data["reroll"] and not self.errors:
            self.add_error(None, "Type the dice, ask for a new roll, or set something outright.")
        self._check_possible(weather)
        self._read_reach()
        return data

    def _totals(self) -> Totals | None:
        typed = {name: self.cleaned_data.pop(name) for name in DICE}
        if not any(typed.values()):
            return None
        if self.cleaned_data["reroll"]:
            self.add_error("reroll", "Either type the dice or roll again, not both.")
        for name in (name for name, total in typed.items() if total is None):
            self.add_error(name, "Type all three totals.")
        return Totals(*typed.values())

    def _check_possible(self, weather: RuledWeather) -> None:
        """Rain at freezing is snow, by the rules; but snow in the warm, or fog in a wind, is a slip."""
        sky, high_f, low_f = weather.sky, weather.high_f, weather.low_f
        freezing = self.units.temperature(FREEZING_F)
        for name, degrees_f in (("high_f", high_f), ("low_f", low_f)):
            if sky and sky.frozen and degrees_f is not None and degrees_f != high_needed(sky, degrees_f):
                self.add_error(
                    name, f"Snow needs {freezing} or less. Leave this empty, and the day cools to suit."
                )
        if sky is Sky.FOGGY and weather.wind_mph:
            self.add_error("wind_mph", "Fog needs still air. Leave this empty, and the wind drops to suit.")
        if high_f is not None and low_f is not None and low_f > high_f:
            self.add_error("low_f", "The low cannot be above the high.")

    def _read_reach(self) -> None:
        data = self.cleaned_data
        reach = data.pop("reach")
        data["radius"] = {"climate": None, "hex": 0}.get(reach, data["radius"])
        if reach == "radius" and data["radius"] is None:
            self.add_error("radius", "Give a radius.")
