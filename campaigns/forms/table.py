"""The small forms of the table page, the GM's main page of play: travel, skip and disease checks."""

import re
from collections.abc import Sequence
from typing import Any

from django import forms

from campaigns.forms.errors import as_form_error
from campaigns.forms.fields import HexField, total_field
from campaigns.history.checks import Owed
from campaigns.history.hexes import find_hex, route_through
from campaigns.models import Campaign, Hex, Party
from campaigns.models.party import HEALTH_RANGE
from campaigns.play.days import LONGEST_SKIP
from weather.errors import InputError


class TravelForm(forms.Form):
    def __init__(self, data: Any, campaign: Campaign) -> None:
        super().__init__(data)
        attributes = {"placeholder": "hex", "list": "known-hexes", "data-key": "t", "autocomplete": "off"}
        self.fields["to"] = HexField(campaign, widget=forms.TextInput(attributes | {"size": "8"}))


class SkipForm(forms.Form):
    days = forms.IntegerField(label="Days to skip", min_value=1, max_value=LONGEST_SKIP, initial=7)
    stop_early = forms.BooleanField(
        label="Stop at the first day that needs me",
        help_text="A disease check, a wind of force 7 or more, a ruled day or a supernatural event.",
        required=False,
    )


class CrossForm(forms.Form):
    route = forms.CharField(
        label="Hexes crossed today",
        max_length=1000,
        help_text="The last one, or several with spaces or commas between. The straight way is filled in.",
    )

    def __init__(self, data: Any, party: Party) -> None:
        super().__init__(data)
        self.party = party

    def clean_route(self) -> list[Hex]:
        with as_form_error():
            return route_through(self.party.hex, self._stops(self.cleaned_data["route"]))

    def _stops(self, text: str, separators: Sequence[str] = (r"[;>→]|,\s", r"\s", ",")) -> list[Hex]:
        """A label or a name may itself hold a comma or a space, so the text is cut only as far as needed."""
        try:
            return [find_hex(self.party.campaign, text)]
        except InputError:
            if not separators:
                raise
        parts = filter(str.strip, re.split(separators[0], text))
        return [hex for part in parts for hex in self._stops(part, separators[1:])]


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
