"""The form of the Set weather page, which makes a ruling."""

from collections.abc import Iterator
from typing import Any

from django import forms

from campaigns.forms.fields import DayField, HexField, choices_of, temperature_field, total_field, wind_field
from campaigns.history.world import calendar_of
from campaigns.lengths import NOTE_LENGTH
from campaigns.models import Party
from campaigns.play.rulings import LONGEST_RULING, WIDEST_RADIUS, faults_in
from weather.overland.ground import Ground
from weather.overland.inputs import Direction
from weather.overland.rolls import Totals
from weather.overland.ruling import OUTRIGHT, RuledWeather
from weather.overland.sky import Sky
from weather.units import Units, minus

AS_ROLLED = "As rolled"
DICE = tuple(f"{roll}_dice" for roll in Totals._fields)
REACHES = [
    ("climate", "Every hex of its climate in its region"),
    ("hex", "This hex only"),
    ("radius", "Every hex within a radius"),
]


def _hex_field(party: Party) -> HexField:
    """It starts at the hex whose day the table shows. After fast travel, the party may be in another."""
    shown = party.days.select_related("weather__hex").get(day=party.day).weather.hex
    elsewhere = f"Today’s weather is that of {shown}. Tomorrow they wake in {party.hex}."
    return HexField(party.campaign, initial=shown.label, help_text="" if shown == party.hex else elsewhere)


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
        self.fields["hex"] = _hex_field(party)
        self.fields["high_f"] = temperature_field("High", units)
        self.fields["low_f"] = temperature_field("Low", units)
        self.fields["wind_mph"] = wind_field(units)
        if not self.is_bound:
            self.fields[DICE[0]].widget.attrs["autofocus"] = True

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        data = self.cleaned_data
        data["weather"] = RuledWeather(self._totals(), **{name: data.pop(name) for name in OUTRIGHT})
        if not self.errors:
            for fault in faults_in(data["weather"], reroll=data["reroll"], units=self.units):
                self.add_error(fault.field, str(fault))
        self._read_reach()
        return data

    def roundings(self) -> Iterator[str]:
        """A sentence for each typed figure that will read differently once it is stored."""
        units = self.units
        for name, shown, unit, kept_in in (
            ("high_f", units.temperature, units.temperature_unit, "Temperatures are kept in whole °F"),
            ("low_f", units.temperature, units.temperature_unit, "Temperatures are kept in whole °F"),
            ("wind_mph", units.speed, units.speed_unit, "Winds are kept in whole mph"),
        ):
            if (stored := getattr(self.cleaned_data["weather"], name)) is not None:
                typed = f"{minus(self.fields[name].to_python(self[name].data) or 0)} {unit}"
                if typed != shown(stored):
                    yield f"{kept_in}, as the rules give them, so {typed} reads as {shown(stored)}."

    def _totals(self) -> Totals | None:
        typed = {name: self.cleaned_data.pop(name) for name in DICE}
        if not any(typed.values()):
            return None
        for name in (name for name, total in typed.items() if total is None):
            self.add_error(name, "Type all three totals.")
        return Totals(*typed.values())

    def _read_reach(self) -> None:
        data = self.cleaned_data
        reach = data.pop("reach")
        data["radius"] = {"climate": None, "hex": 0}.get(reach, data["radius"])
        if reach == "radius" and data["radius"] is None:
            self.add_error("radius", "Give a radius.")
