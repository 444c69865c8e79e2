"""The form that works out a Dystopian Wars model's movement in the wind."""

from collections.abc import Mapping
from typing import Any

from django import forms

from weather.battle.dystopian_wars import Movement, arc, movement_change
from weather.battle.geometry import BEARINGS
from weather.battle.scene import Wind


def inches_field(label: str, initial: int) -> forms.FloatField:
    return forms.FloatField(label=label, min_value=0, max_value=99, initial=initial)


class MovementForm(forms.Form):
    """A Dystopian Wars model's movement in this turn's wind."""

    heading = forms.TypedChoiceField(
        choices={bearing: name for name, bearing in BEARINGS.items()}, coerce=int
    )
    maximum = inches_field("Move", 8)
    minimum = inches_field("Minimum move", 2)
    turn_limit = inches_field("Turn limit", 2)

    def __init__(self, query: Mapping[str, Any], wind: Wind) -> None:
        super().__init__(query if "heading" in query else None)
        self.wind = wind

    @property
    def verdict(self) -> str:
        heading = self.cleaned_data["heading"]
        usual = Movement(*(self.cleaned_data[name] for name in ("minimum", "turn_limit", "maximum")))
        now = usual.changed_by(movement_change(self.wind, heading))
        return (
            f"{arc(self.wind, heading).capitalize()}: Move {now.maximum:g}″ (half Move {now.half_move:g}″), "
            f"minimum move {now.minimum:g}″, turn limit {now.turn_limit:g}″."
        )
