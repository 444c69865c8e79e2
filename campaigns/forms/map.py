"""The forms that add a blank grid of hexes to the map, and that paint hexes."""

from typing import Any

from django import forms
from django.db.models import Max, Min

from campaigns.forms.errors import as_form_error
from campaigns.forms.fields import choices_of, elevation_field
from campaigns.history.hexes import hexes_labelled, patch_round
from campaigns.history.world import World
from campaigns.models import Hex
from weather.grid import MAX_INDEX, Layout
from weather.terrain import Terrain
from weather.units import Units

FIRST_GRID = {"columns": 30, "rows": 20}
PAINTS = {
    "terrain": "Terrain",
    "road": "Road",
    "climate": "Climate",
    "elevation": "Elevation",
    "region": "Region",
    "revealed": "Reveal",
    "erase": "Erase",
}
TOOLS = {"brush": "Brush", "fill": "Fill", "move": "Move"}
BRUSH_RADII = {"0": "1", "1": "7", "2": "19", "4": "61"}
# What each paint sets or, for the eraser, what stops its fill.
HEX_FIELDS = {"road": "paved_road", "elevation": "elevation_ft", "region": "region_id", "erase": "terrain"}
NEAREST_LAND = "~"


def _climate_choices(world: World) -> list[tuple[str, str]]:
    return [(code, f"{code} · {climate.name}") for code, climate in world.climates.items()]


def _region_field(world: World, **options: Any) -> forms.TypedChoiceField:
    choices = [(pk, region.name) for pk, region in world.regions.items()]
    return forms.TypedChoiceField(label="Region", choices=choices, coerce=int, **options)


def layout_field() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(choices=[(one.value, one.description) for one in Layout], coerce=Layout)


class GridForm(forms.Form):
    columns = forms.IntegerField(min_value=1, max_value=MAX_INDEX)
    rows = forms.IntegerField(min_value=1, max_value=MAX_INDEX)
    first_column = forms.IntegerField(min_value=-MAX_INDEX, max_value=MAX_INDEX)
    first_row = forms.IntegerField(min_value=-MAX_INDEX, max_value=MAX_INDEX)
    layout = layout_field()
    terrain = forms.ChoiceField(choices=choices_of(Terrain))

    def __init__(self, data: Any, world: World, home: Hex) -> None:
        initial = {"layout": world.campaign.layout, "climate": home.climate, "region": home.region_id}
        super().__init__(data, initial=initial | _extent(world))
        self.fields["climate"] = forms.ChoiceField(choices=_climate_choices(world))
        self.fields["region"] = _region_field(world)


def _extent(world: World) -> dict[str, int]:
    """The map as it is or, for a handful of hexes, a first grid that holds them."""
    extent: dict[str, int] = {}
    for axis in ("column", "row"):
        low, high = world.campaign.hexes.aggregate(Min(axis), Max(axis)).values()
        first = 1 if 1 <= low <= FIRST_GRID[f"{axis}s"] else low
        size = high - first + 1
        extent |= {
            f"first_{axis}": first,
            f"{axis}s": size if high - low > 3 else max(size, FIRST_GRID[f"{axis}s"]),
        }
    return extent


class PaintForm(forms.Form):
    what = forms.ChoiceField(choices=PAINTS, initial="terrain")
    tool = forms.ChoiceField(choices=TOOLS, initial="brush")
    radius = forms.ChoiceField(choices=BRUSH_RADII, initial="0", required=False)
    terrain = forms.ChoiceField(choices=choices_of(Terrain), initial=Terrain.FOREST.value, required=False)
    revealed = forms.ChoiceField(choices={"yes": "Reveal", "no": "Hide"}, initial="yes", required=False)
    road = forms.ChoiceField(choices={"yes": "Pave", "no": "Take up"}, initial="yes", required=False)
    hexes = forms.CharField(
        label="Hexes, one on each line",
        widget=forms.Textarea({"rows": 3}),
        error_messages={"required": "Name at least one hex to paint."},
    )

    def __init__(self, data: Any, world: World, units: Units, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial, use_required_attribute=False)
        self.campaign = world.campaign
        self.fields["climate"] = forms.ChoiceField(
            choices=[*_climate_choices(world), (NEAREST_LAND, "For the sea: the nearest land’s")],
            required=False,
            help_text="The sea takes the nearest land’s climate, unless a stroke is wholly at sea.",
        )
        self.fields["elevation"] = elevation_field("Elevation", units, 0)
        self.fields["elevation"].required = False
        self.fields["region"] = _region_field(world, required=False)

    def clean_hexes(self) -> list[Hex]:
        labels = [line.strip() for line in self.cleaned_data["hexes"].splitlines() if line.strip()]
        with as_form_error():
            return hexes_labelled(self.campaign, labels)

    def clean(self) -> None:
        what = self.cleaned_data.get("what", "erase")
        # The other paints' fields are hidden and unused, so their errors are ignored.
        for other in PAINTS.keys() - {what}:
            self.errors.pop(other, None)
        if what != "erase" and what not in self.errors and self.cleaned_data[what] in (None, ""):
            self.add_error(what, f"Say which {what} to paint.")

    @property
    def hex_field(self) -> str:
        what: str = self.cleaned_data["what"]
        return HEX_FIELDS.get(what, what)

    @property
    def value(self) -> Any:
        what = self.cleaned_data["what"]
        value = self.cleaned_data[what]
        return value == "yes" if what in ("revealed", "road") else None if value == NEAREST_LAND else value

    def covered(self) -> list[Hex]:
        """The hexes to paint. A fill spreads over adjoining hexes of one value, and stops at the coast."""
        hexes: list[Hex] = self.cleaned_data["hexes"]
        if self.cleaned_data["tool"] != "fill":
            return hexes
        field = self.hex_field
        return patch_round(
            self.campaign, hexes[0], lambda hex: (getattr(hex, field), hex.terrain == Terrain.SEA)
        )
