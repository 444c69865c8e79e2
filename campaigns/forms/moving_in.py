"""The form that places the party of a campaign that is being brought in."""

from typing import Any

from django import forms

from campaigns.forms.fields import HexField
from campaigns.models import Campaign


class StartingHexForm(forms.Form):
    def __init__(self, data: Any, campaign: Campaign) -> None:
        super().__init__(data)
        self.fields["to"] = HexField(campaign, label="Hex that the party is in today")
