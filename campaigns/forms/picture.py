"""The forms that upload a picture of the map, and that line it up with the grid."""

from collections.abc import Mapping
from typing import Any

from django import forms

from campaigns.forms.errors import as_form_error
from campaigns.forms.map import layout_field
from campaigns.history.hexes import find_hex_among
from campaigns.importers.picture import (
    KEPT_PIXELS,
    MAX_PICTURE_BYTES,
    MAX_PIXELS,
    check_picture_size,
)
from campaigns.importers.text import MEGABYTE
from campaigns.maps.placement import HexMark, Placement, laid_over, through_marks
from campaigns.models import Campaign, PictureFile
from campaigns.play.hexes import labels_of
from campaigns.play.picture import PicturePlan, plan_picture
from weather.errors import InputError
from weather.grid import MAX_INDEX, Position
from weather.numbering import numbering_of, parse_lettered

MARKS = ("first", "second")
USUAL_COLUMNS = 30


class PictureForm(forms.Form):
    file = forms.FileField(
        label="Picture file",
        allow_empty_file=True,
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp"}),
        help_text=(
            f"PNG, JPEG or WebP, up to {MAX_PICTURE_BYTES // MEGABYTE} MB and {MAX_PIXELS // 10**6} million "
            f"pixels. Hexcast keeps up to {KEPT_PIXELS // 10**6} million of them."
        ),
    )

    def clean_file(self) -> bytes:
        file = self.cleaned_data["file"]
        with as_form_error():
            check_picture_size(file.size)
        return bytes(file.read())


class LineUpForm(forms.Form):
    """Cleans to a `plan`, which is None until both hexes are marked and named."""

    layout = layout_field()
    add_hexes = forms.BooleanField(label="Add the hexes that the picture covers", required=False)
    columns = forms.IntegerField(label="Hexes across", min_value=1, max_value=MAX_INDEX, required=False)

    def __init__(self, data: Mapping[str, Any], campaign: Campaign, file: PictureFile) -> None:
        super().__init__(data, label_suffix="")
        self.campaign, self.file = campaign, file
        self.labels = labels_of(campaign)
        self.numbering = numbering_of(self.labels)
        for mark in MARKS:
            self.fields[mark] = forms.CharField(label=f"{mark.title()} hex", required=False)
            for axis, label in (("x", "From left"), ("y", "From top")):
                self.fields[f"{mark}_{axis}"] = forms.FloatField(label=label, required=False)

    @classmethod
    def afresh(cls, campaign: Campaign, file: PictureFile, placement: Placement | None) -> "LineUpForm":
        """The form as it opens: marked at `placement`, if given, and adding hexes if the map has only one."""
        form = cls({"layout": placement.layout.value if placement else campaign.layout}, campaign, file)
        columns = [position.column for position in form.labels]
        is_new = len(columns) == 1
        form._fill(add_hexes=is_new, columns=USUAL_COLUMNS if is_new else max(columns) - min(columns) + 1)
        if placement:
            form._mark_corners(placement)
        return form

    def with_a_grid_laid(self) -> "LineUpForm":
        """Its marks are those of a regular grid that fills the picture, from the map's first hex."""
        form = LineUpForm(self.data, self.campaign, self.file)
        self.full_clean()
        first = Position(*map(min, zip(*self.labels, strict=True)))
        if len(self.labels) == 1:
            first = Position(min(first.column, 1), min(first.row, 1))
        try:
            if not (self.cleaned_data.get("layout") and self.cleaned_data.get("columns")):
                raise InputError(f"Give the layout, and from 1 to {MAX_INDEX:,} hexes across.")
            layout, columns = self.cleaned_data["layout"], self.cleaned_data["columns"]
            form._mark_corners(laid_over(layout, self.file.size, first, columns))
        except InputError as error:
            form.add_error(None, str(error))
        return form

    def _fill(self, **values: Any) -> None:
        self.data = {**self.data, **values}

    def _mark_corners(self, placement: Placement) -> None:
        for name, (position, (x, y)) in zip(MARKS, placement.corner_marks(), strict=True):
            label = self.labels.get(position) or self.numbering.label(position)
            self._fill(**{name: label, f"{name}_x": round(x, 1), f"{name}_y": round(y, 1)})

    def clean_first(self) -> Position | None:
        return self._position(self.cleaned_data["first"])

    def clean_second(self) -> Position | None:
        return self._position(self.cleaned_data["second"])

    def _position(self, text: str) -> Position | None:
        """Where the hex of this label or name is, or would be if the map had it."""
        if not text:
            return None
        labelled = next((position for position, label in self.labels.items() if label == text), None)
        if position := labelled or self.numbering.position(text):
            return position
        with as_form_error():
            hex = find_hex_among(self.campaign.hexes.all(), text)
        if position := hex.position if hex else parse_lettered(text):
            return position
        raise forms.ValidationError(f"There is no hex {text[:40]}. Give its column and row, such as 0412.")

    def clean(self) -> None:
        data = self.cleaned_data
        marks = [(data.get(name), data.get(f"{name}_x"), data.get(f"{name}_y")) for name in MARKS]
        if self.errors or any(None in mark for mark in marks):
            return
        first, second = (HexMark(data[name], (data[f"{name}_x"], data[f"{name}_y"])) for name in MARKS)
        with as_form_error():
            placement = through_marks(data["layout"], self.file.size, first, second)
            data["plan"] = plan_picture(self.campaign, self.file, placement, data["add_hexes"])

    @property
    def plan(self) -> PicturePlan | None:
        return self.cleaned_data.get("plan") if self.is_valid() else None

    @property
    def marks(self) -> list[tuple[str, forms.BoundField, forms.BoundField, forms.BoundField]]:
        return [(name, self[name], self[f"{name}_x"], self[f"{name}_y"]) for name in MARKS]
