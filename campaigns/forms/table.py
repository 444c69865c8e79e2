"""The small forms of the table page, the GM's main page of play: travel, skip, dice and checks."""

from collections.abc import Sequence
from typing import Any

from django import forms

from campaigns.forms.errors import as_form_error
from campaigns.forms.fields import HexesField, HexField, choices_of, total_field
from campaigns.history.checks import Owed
from campaigns.history.hexes import route_through
from campaigns.importers.dice import read_totals
from campaigns.models import Campaign, Hex, Party
from campaigns.models.party import HEALTH_RANGE
from campaigns.play.days import LONGEST_SKIP
from weather.errors import InputError
from weather.overland.common_weather import CommonWeather


class TravelForm(forms.Form):
    def __init__(self, data: Any, campaign: Campaign) -> None:
        super().__init__(data)
        attributes = {"list": "known-hexes", "autocomplete": "off"}
        self.fields["to"] = HexField(
            campaign, label="Hex to wake in tomorrow", widget=forms.TextInput(attributes)
        )


class SkipForm(forms.Form):
    days = forms.IntegerField(label="Days to skip", min_value=1, max_value=LONGEST_SKIP, initial=7)
    stop_early = forms.BooleanField(
        label="Stop at the first day that needs me",
        help_text="A disease check, a wind of force 7 or more, a ruled day or a supernatural event.",
        required=False,
    )
    in_camp = forms.BooleanField(label="Stay in camp, and keep the journey for later", required=False)


class CrossForm(forms.Form):
    def __init__(self, data: Any, party: Party) -> None:
        super().__init__(data)
        self.party = party
        self.fields["route"] = HexesField(
            party.campaign,
            label="Hexes crossed today",
            help_text="The last one, or several with spaces between. The straight way is filled in.",
        )

    def clean_route(self) -> list[Hex]:
        with as_form_error():
            return route_through(self.party.hex, self.cleaned_data["route"])


class QuickRulingForm(forms.Form):
    """Today's three totals in one line, or one of the common kinds of weather."""

    dice = forms.CharField(
        label="Today’s dice",
        max_length=40,
        required=False,
        widget=forms.TextInput({"placeholder": "7 11 4", "data-key": "d", "autocomplete": "off"}),
    )
    kind = forms.ChoiceField(choices=choices_of(CommonWeather), required=False)

    def __init__(self, data: Any, day: int) -> None:
        # With the day in its id, dice that were typed and not used do not wait in the next day's field.
        super().__init__(data, auto_id=f"%s-{day}")

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        if kind := self.cleaned_data["kind"]:
            return {"weather": CommonWeather(kind)}
        try:
            return {"weather": read_totals(self.cleaned_data["dice"])}
        except InputError as error:
            raise forms.ValidationError({"dice": str(error)}) from error


class CheckForm(forms.Form):
    """One day's disease checks. The app rolls for whoever is left blank."""

    def __init__(self, data: Any, party: Party, day: int, owed: Sequence[Owed]) -> None:
        super().__init__(data, auto_id=f"check-{day}-%s")
        self.day = day
        alone = [one.traveller.key for one in owed] == [party.key]
        for one in owed:
            traveller = one.traveller
            label = f"{traveller.name}, HT {traveller.health}"
            if one.unlisted:
                self.fields["health"] = health_field(initial=traveller.health)
                label = "3d6" if alone else f"{traveller.name}, 3d6"
            self.fields[traveller.key] = total_field(label, dice=3)
            self.fields[traveller.key].widget.attrs["placeholder"] = "auto"
        if "health" in self.fields and not alone:
            whose = ", ".join(one.traveller.name for one in owed if one.unlisted)
            self.fields["health"].label = f"{whose}, HT"


def health_field(initial: int) -> forms.IntegerField:
    return forms.IntegerField(
        label="HT", min_value=HEALTH_RANGE[0], max_value=HEALTH_RANGE[-1], initial=initial
    )
