"""The forms that roll a stretch of hours in cold or heat."""

import re
from collections.abc import Sequence
from typing import Any

from django import forms

from campaigns.history.exposure import Traveller
from campaigns.history.hazards import Hazards
from weather.overland.games.game import Hazard
from weather.overland.games.stretch import HOURS_A_DAY

USUAL_HOURS = 4


class TotalsField(forms.CharField):
    """Cleans to a list of numbers."""

    def clean(self, value: Any) -> list[int]:
        words = re.findall(r"[^\s,;]+", super().clean(value))
        if not all(re.fullmatch("[0-9]{1,4}", word) for word in words):
            raise forms.ValidationError("Type whole numbers with spaces between, as in 9 12 14.")
        return [int(word) for word in words]


class HazardForm(forms.Form):
    """The hours and, for each traveller in `rolling`, their typed dice and a box to leave them out."""

    hours = forms.IntegerField(min_value=1, max_value=HOURS_A_DAY)

    def __init__(
        self, data: Any, day: int, today: Hazards | None, rolling: Sequence[tuple[Traveller, Hazard]] = ()
    ) -> None:
        hours = today.rolled[-1].hours if today and today.rolled else USUAL_HOURS
        # The browser keeps what was typed under a field's id, and another day's hours must not come back.
        super().__init__(data, initial={"hours": hours}, auto_id=f"hazards-{day}-%s")
        self.rolling = rolling
        for who, _ in rolling:
            widget = forms.TextInput({"placeholder": "auto", "autocomplete": "off"})
            self.fields[who.key] = TotalsField(label=who.name, required=False, max_length=1000, widget=widget)
            self.fields[f"out-{who.key}"] = forms.BooleanField(label="Leave out", required=False)

    def rows(self) -> list[tuple[Hazard, forms.BoundField, forms.BoundField]]:
        return [(hazard, self[who.key], self[f"out-{who.key}"]) for who, hazard in self.rolling]

    def clean(self) -> dict[str, Any]:
        data, keys = self.cleaned_data, [who.key for who, _ in self.rolling]
        return {
            "hours": data.get("hours"),
            "typed": {key: data.get(key) for key in keys},
            "left_out": [key for key in keys if data.get(f"out-{key}")],
        }
