"""The journey planner's form, and the fields of a campaign's hex size and paces."""

import re
import unicodedata
from fractions import Fraction
from typing import Any

from django import forms

from campaigns.forms.fields import HexesField, HexField, MeasureField
from campaigns.history.plans import LONGEST_WAIT
from campaigns.models import Campaign
from weather.journey.costs import HEX_SIZES
from weather.units import Units

_PACE = re.compile(r"(?:(\d{1,3}) +)?(\d{1,3}) */ *(\d{0,2}[1-9]\d{0,2})|(\d{0,3}\.?\d{1,9})")


class JourneyForm(forms.Form):
    wait = forms.IntegerField(min_value=0, max_value=LONGEST_WAIT, required=False)

    def __init__(self, data: Any, campaign: Campaign) -> None:
        super().__init__(data, use_required_attribute=False)
        self.fields["to"] = HexField(campaign, error_messages={"required": "Choose where they are going."})
        self.fields["via"] = HexesField(campaign, label="By way of", required=False)

    def clean_wait(self) -> int:
        return int(self.cleaned_data["wait"] or 0)


class PaceField(forms.CharField):
    """A share of the usual pace, as a decimal or a fraction."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=20, required=False, **kwargs)

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, int | float):
            return value
        fraction = Fraction(value).limit_denominator(10)
        return str(fraction) if fraction < 1 and float(fraction) == value else f"{value:.10g}"

    def clean(self, value: Any) -> float | None:
        if not (text := super().clean(value)):
            return None
        # "1½" would otherwise become "11/2".
        plain = unicodedata.normalize("NFKC", re.sub(r"([¼-¾⅐-⅞])", r" \1", text))
        if not (found := _PACE.fullmatch(plain.replace("\u2044", "/").replace(",", ".").strip())):
            raise forms.ValidationError("Give a pace as a number or a fraction, such as 0.5 or 1/2.")
        whole, above, below, decimal = found.groups()
        return float(decimal) if decimal else int(whole or 0) + int(above) / int(below)


def hex_size_field(campaign: Campaign, units: Units) -> MeasureField:
    help_text = f"From one hex’s middle to the next; {units.distance(6)} and {units.distance(24)} are common."
    if campaign.drifting_systems:
        help_text += " Weather systems keep their own size, so a new hex size changes every unplayed day."
    return MeasureField(
        label=f"Hex size ({units.distance_unit})",
        help_text=help_text,
        error_messages={"min_value": f"A hex is at least %(limit_value)s {units.distance_unit} across."},
        shown=units.far,
        stored=units.to_miles,
        limits=HEX_SIZES,
        stored_value=campaign.hex_miles,
        required=False,
    )
