"""Forms that move or add a marker, and trace a tornado's path."""

import re
from collections.abc import Sequence
from typing import Any

from django import forms

from weather.battle.geometry import BEARINGS, Board, Leg, Point, to_quarter
from weather.battle.scene import Marker, MarkerKind

LEG = re.compile(r"([0-9]{1,3}(?:\.[0-9]+)?)[″\"]?(?:\s*AT)?(?:\s*([NS][EW]?|[EW])|\s+([0-9]{1,3})°?)")


class PlaceForm(forms.Form):
    """A place, measured from either side and either end of the board."""

    across = forms.FloatField(label="Inches from", min_value=0)
    side = forms.ChoiceField(label="West or east", choices={"west": "West edge", "east": "East edge"})
    inward = forms.FloatField(label="And inches from", min_value=0)
    end = forms.ChoiceField(label="South or north", choices={"south": "South edge", "north": "North edge"})

    def __init__(self, data: Any, board: Board, start: Point, name: str) -> None:
        (across, side), (inward, end) = board.nearest_edges(start)
        initial = {
            "across": f"{to_quarter(across):g}",
            "side": side,
            "inward": f"{to_quarter(inward):g}",
            "end": end,
        }
        super().__init__(data, initial=initial, auto_id=f"{name}-%s")
        self.board = board

    @property
    def point(self) -> Point:
        across, inward = self.cleaned_data["across"], self.cleaned_data["inward"]
        return Point(
            across if self.cleaned_data["side"] == "west" else self.board.width - across,
            inward if self.cleaned_data["end"] == "south" else self.board.depth - inward,
        )


class MarkerForm(PlaceForm):
    def __init__(self, data: Any, board: Board, marker: Marker, kind: MarkerKind) -> None:
        super().__init__(data, board, marker.at, f"marker-{marker.number}")
        self.removable = kind.removable
        if kind.size_range:
            least, most = kind.size_range
            self.fields["size"] = forms.FloatField(
                label="Inches across", min_value=least, max_value=most, initial=f"{marker.across:g}"
            )


class NewMarkerForm(PlaceForm):
    def __init__(self, data: Any, board: Board, kinds: Sequence[str]) -> None:
        super().__init__(data, board, board.centre, "new-marker")
        self.fields["kind"] = forms.ChoiceField(choices={kind: kind.capitalize() for kind in kinds})


class TraceForm(forms.Form):
    legs = forms.CharField(
        label="The path’s legs",
        max_length=300,
        help_text="Inches and a direction each, such as: 3″ N, 2.5″ NE, 4″ at 100°",
    )

    def clean_legs(self) -> list[Leg]:
        return [read_leg(text.strip()) for text in self.cleaned_data["legs"].removesuffix(",").split(",")]


def read_leg(text: str) -> Leg:
    match = LEG.fullmatch(text.upper())
    if not match:
        raise forms.ValidationError(f"“{text}” is not a leg: give inches and a direction, such as 3″ at 45°.")
    return Leg(BEARINGS[match[2]] if match[2] else int(match[3]), float(match[1]))
