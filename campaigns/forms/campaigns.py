"""The forms that create and delete a campaign."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from django import forms

from campaigns.forms.fields import choices_of, game_field
from campaigns.forms.settings import WAYS, way_field
from campaigns.lengths import NAME_LENGTH
from weather.calendar import PRESETS
from weather.climate import CODES, Climate, builtin
from weather.errors import InputError
from weather.overland.games import DEFAULT_GAME
from weather.overland.way_to_play import WayToPlay
from weather.terrain import Terrain

TYPICAL_CLIMATE = {
    Terrain.GRASSLAND: "Cfb",
    Terrain.SCRUBLAND: "Csa",
    Terrain.FOREST: "Dfb",
    Terrain.JUNGLE: "Af",
    Terrain.DESERT: "BWh",
    Terrain.BARRENS: "ET",
    Terrain.SWAMP: "Cfa",
    Terrain.HILLS: "Cfb",
    Terrain.MOUNTAINS: "Dfc",
    Terrain.SEA: "Cfb",
}


def climate_choices(climates: Iterable[Climate]) -> list[Any]:
    def group(climate: Climate) -> str:
        return "Your own" if climate.invented else climate.family.value

    def words(climate: Climate) -> str:
        return f"{climate.code} · {climate.name if climate.invented else climate.description}"

    return [(name, [(one.code, words(one)) for one in some]) for name, some in groupby(climates, group)]


def chosen_climate(code: str | None, terrain: str | None) -> Climate:
    """The chosen climate or, without one, the terrain's typical climate. Either field may be blank."""
    typical = {str(kind): typical for kind, typical in TYPICAL_CLIMATE.items()}
    return builtin(code if code in CODES else typical.get(terrain or "", TYPICAL_CLIMATE[Terrain.GRASSLAND]))


class NewCampaignForm(forms.Form):
    ways = WAYS
    name = forms.CharField(
        label="Campaign name", max_length=NAME_LENGTH, widget=forms.TextInput({"autofocus": True})
    )
    terrain = forms.TypedChoiceField(
        label="Terrain where it starts", choices=choices_of(Terrain), coerce=Terrain, initial="grassland"
    )
    climate = forms.ChoiceField(
        required=False,
        choices=lambda: [("", "Typical of that terrain"), *climate_choices(map(builtin, CODES))],
        error_messages={"invalid_choice": "There is no climate %(value)s. Choose one from the list."},
    )
    game = game_field(label="Effects for", required=False)
    way = way_field()
    # The page no longer shows this field, but a script written for version 1.0.0 may send it.
    natural_temperatures = forms.BooleanField(required=False)
    calendar = forms.ChoiceField(
        required=False, choices=[(key, preset.name) for key, preset in PRESETS.items()]
    )
    first_date = forms.CharField(
        label="First day", required=False, max_length=100, help_text="Left empty, a day in spring."
    )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.pop("way", None) is WayToPlay.LIVING:
            data |= WayToPlay.LIVING.options._asdict()
        data["game"] = data.get("game") or DEFAULT_GAME
        data["climate"] = chosen_climate(data.get("climate"), data.get("terrain")).code
        data["calendar"] = PRESETS[data.get("calendar") or next(iter(PRESETS))].calendar
        if date := data.pop("first_date", ""):
            try:
                data["calendar"] = data["calendar"].dated(1, date)
            except InputError as error:
                self.add_error("first_date", str(error))
        return data


class DeleteCampaignForm(forms.Form):
    name = forms.CharField(label="Type the campaign’s name", widget=forms.TextInput({"autocomplete": "off"}))
