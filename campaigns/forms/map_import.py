"""The forms of the map's import: its file, and how to read it."""

import zlib

from django import forms

from campaigns.forms.fields import choices_of
from campaigns.forms.uploads import SourceForm
from campaigns.importers.maps.climates import Band
from campaigns.importers.maps.values import FEET_PER_UNIT, LEAVE_OUT, Choices, Correction, WordReading
from campaigns.importers.text import MAX_UPLOAD_BYTES, MEGABYTE
from weather.grid import MAX_HEXES, MAX_INDEX, Layout
from weather.terrain import Terrain

WORD_PREFIX = "word:"
CORRECTIONS: dict[str, Correction] = {**{terrain.value: terrain for terrain in Terrain}, LEAVE_OUT: LEAVE_OUT}


class MapSourceForm(SourceForm):
    file = forms.FileField(
        label="Map file",
        required=False,
        help_text=f"Up to {MAX_UPLOAD_BYTES // MEGABYTE} MB and {MAX_HEXES:,} hexes.",
    )


def _latitude(label: str) -> forms.FloatField:
    return forms.FloatField(label=label, required=False, min_value=-90, max_value=90)


class MapChoicesForm(forms.Form):
    layer = forms.ChoiceField(label="Show", required=False, choices=[("", "Terrain"), ("climate", "Climate")])
    layout = forms.ChoiceField(
        required=False,
        choices=[("", "As in the file, or as now"), *((each.value, each.description) for each in Layout)],
    )
    height_unit = forms.ChoiceField(
        label="Heights are in",
        required=False,
        choices=[("", "What the file says"), *((unit, unit.capitalize()) for unit in FEET_PER_UNIT)],
    )
    band = forms.ChoiceField(
        label="Climate band",
        required=False,
        choices=choices_of(Band, blank="By latitude"),
        help_text="For hexes whose climate the file does not give. "
        "Without latitudes, the band that you last chose counts, or else temperate.",
    )
    replace_climates = forms.BooleanField(
        label="Suggest climates for hexes already on the map too", required=False
    )
    trails_as_roads = forms.BooleanField(label="Count trails as paved roads", required=False)
    titles_as_names = forms.BooleanField(
        label="Take the entries’ titles as names",
        required=False,
        help_text="Players see the name of a hex that they know.",
    )
    top_latitude = _latitude("Top latitude")
    bottom_latitude = _latitude("Bottom latitude")
    columns = forms.IntegerField(required=False, min_value=1, max_value=MAX_INDEX)
    rows = forms.IntegerField(required=False, min_value=1, max_value=MAX_INDEX)

    def clean(self) -> None:
        edges = ("top_latitude", "bottom_latitude")
        missing = [edge for edge in edges if self.cleaned_data.get(edge) is None]
        if len(missing) == 1 and not self.errors:
            self.add_error(missing[0], "Give both latitudes, or neither.")

    def choices(self) -> Choices:
        data = self.cleaned_data
        top, bottom = data["top_latitude"], data["bottom_latitude"]
        return Choices(
            layout=Layout(data["layout"]) if data["layout"] else None,
            band=Band(data["band"]) if data["band"] else None,
            latitudes=None if top is None else (top, bottom),
            height_unit=data["height_unit"] or None,
            columns=data["columns"],
            rows=data["rows"],
            corrections=self.corrections(),
            as_read=frozenset(word for word, value in self.words().items() if not value),
            trails_as_roads=data["trails_as_roads"],
            titles_as_names=data["titles_as_names"],
        )

    def select_for(self, reading: WordReading, correction: Correction | None) -> str:
        as_read = f"{reading.terrain.capitalize()} (as read)" if reading.terrain else "Choose…"
        widget = forms.Select(choices=[*choices_of(Terrain, blank=as_read), (LEAVE_OUT, "Leave these out")])
        name = WORD_PREFIX + reading.word
        attributes = {
            "id": f"word-{zlib.crc32(name.encode())}",
            "aria-label": f"Terrain for {reading.word or 'blank hexes'}",
        }
        return widget.render(name, self.data.get(name, correction or ""), attributes)

    def words(self) -> dict[str, str]:
        """The file decides which words there are, so these are not declared fields. Empty is "as read"."""
        return {
            name.removeprefix(WORD_PREFIX): value
            for name, value in self.data.items()
            if name.startswith(WORD_PREFIX) and value in ("", *CORRECTIONS)
        }

    def corrections(self) -> dict[str, Correction]:
        return {word: CORRECTIONS[value] for word, value in self.words().items() if value}
