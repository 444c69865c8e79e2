"""The form that adds or edits one hex."""

from typing import Any

from django import forms

from campaigns.forms.campaigns import climate_choices
from campaigns.forms.fields import LinesField, choices_of, elevation_field
from campaigns.history.world import climates_of
from campaigns.lengths import DESCRIPTION_LENGTH, LABEL_LENGTH, NAME_LENGTH
from campaigns.models import Hex
from weather.terrain import Terrain
from weather.units import Units


class HexForm(forms.Form):
    label = forms.CharField(
        max_length=LABEL_LENGTH, help_text="Column then row, such as 0412, puts it in its place on the map."
    )
    name = forms.CharField(max_length=NAME_LENGTH, required=False)
    terrain = forms.ChoiceField(choices=choices_of(Terrain))
    climate = forms.ChoiceField(
        error_messages={"invalid_choice": "There is no climate %(value)s. Choose one from the list."}
    )
    climate_from_land = forms.BooleanField(label="Take the nearest land’s climate instead", required=False)
    mud_prone = forms.NullBooleanField(
        label="Mud",
        required=False,
        help_text="By terrain, it forms on grassland and scrubland.",
        widget=forms.Select(choices=[("", "By terrain"), ("True", "Forms here"), ("False", "Never forms")]),
    )
    paved_road = forms.BooleanField(label="A paved road runs through it", required=False)
    description = LinesField(
        max_length=DESCRIPTION_LENGTH,
        required=False,
        help_text="The hex’s entry in your key. You see it when a party is here, and players never do.",
        widget=forms.Textarea({"rows": 6}),
    )

    def __init__(self, data: Any, hex: Hex, units: Units) -> None:
        super().__init__(data, initial={name: getattr(hex, name) for name in self.base_fields})
        climate = self.fields["climate"]
        assert isinstance(climate, forms.ChoiceField)
        climate.choices = climate_choices(climates_of(hex.campaign).values())
        self.fields["elevation_ft"] = elevation_field("Elevation", units, hex.elevation_ft)
        self.fields["region"] = forms.ModelChoiceField(
            hex.campaign.regions.all(), empty_label=None, initial=hex.region_id
        )

    def clean_label(self) -> str:
        return " ".join(self.cleaned_data["label"].split())

    def clean_description(self) -> str:
        """A script that does not send the field leaves the description as it is."""
        return str((self.cleaned_data if "description" in self.data else self.initial)["description"])

    def clean(self) -> None:
        """Choosing a climate for a sea hex stops it from taking the nearest land's."""
        data = self.cleaned_data
        if (
            data.get("terrain") != Terrain.SEA
            or not data["climate_from_land"]
            or "climate" not in self.changed_data
        ):
            return
        if self.initial["climate_from_land"]:
            data["climate_from_land"] = False
        else:
            self.add_error("climate", "Choose a climate, or take the nearest land’s, but not both.")
