"""Reads webhooks, and the days that they post: a party's or a town's, as players may know them."""

from collections.abc import Mapping
from copy import copy
from typing import NamedTuple

from campaigns.history.clock import worlds_today
from campaigns.history.exposure import travellers_of
from campaigns.history.forecast import forecast_for
from campaigns.history.players import PlayersView
from campaigns.history.report import report
from campaigns.history.towns import TownDays
from campaigns.history.world import World
from campaigns.models import Campaign, Party, TownLink, Webhook
from weather.units import Units

Subject = Party | TownLink
_READINGS = ("hex", "sky", "night_sky", "high_f", "low_f", "wind_mph", "wind_from", "ground", "event")


class Delivery(NamedTuple):
    """How a webhook is getting on. `waiting` counts posts, edits and withdrawals."""

    subject: Subject
    webhook: Webhook
    waiting: int


def webhook_of(subject: Subject) -> Webhook | None:
    """It makes no query in a campaign that has none."""
    if not subject.campaign.has_webhooks:
        return None
    return subject.campaign.webhooks.filter(**fields_naming(subject)).first()


def fields_naming(subject: Subject) -> dict[str, object]:
    """The field of `Webhook` that names this party or town, with its value."""
    return {"party_key": subject.key} if isinstance(subject, Party) else {"town": subject}


def subject_of(campaign: Campaign, webhook: Webhook) -> Subject | None:
    """None for a party that Undo has taken away."""
    if webhook.town_id:
        return campaign.town_links.get(pk=webhook.town_id)
    return campaign.parties.select_related("hex").filter(key=webhook.party_key).first()


def delivery_of(subject: Subject, webhook: Webhook) -> Delivery:
    return Delivery(subject, webhook, 0 if webhook.stopped else webhook.posts.filter(waiting=True).count())


def deliveries(campaign: Campaign) -> list[Delivery]:
    subjects = ((subject_of(campaign, webhook), webhook) for webhook in campaign.webhooks.all())
    return [delivery_of(subject, webhook) for subject, webhook in subjects if subject]


class PartyDays:
    """Like `TownDays`, for a party."""

    def __init__(self, world: World, party: Party) -> None:
        self._world, self._party, self.today = world, party, party.day

    def readings(self, first: int, last: int) -> Mapping[int, object]:
        lived = self._party.days.filter(day__range=(first, last))
        rows = lived.values_list("day", *(f"weather__{column}" for column in _READINGS))
        return {day: readings for day, *readings in rows}

    def view(self, first: int, last: int, units: Units) -> PlayersView:
        """The last day, with the others as its `recent` ones. It has no notes, rolls or journey."""
        world, party = self._world, copy(self._party)
        lived = party.days.filter(day__range=(first, last)).select_related("weather__hex").order_by("day")
        days = list(lived)
        if last < self.today:
            party.day, party.hex, party.active = last, days[-1].weather.hex, True
        return PlayersView(
            in_play=party.active,
            report=report(world, party, days, travellers_of(party), units),
            forecast_hex=str(party.hex),
            forecast=forecast_for(world, party) if party.active else [],
            notes=[],
            owe_a_check=[],
            checks=[],
            game=world.campaign.rules,
        )


def days_of(world: World, subject: Subject) -> PartyDays | TownDays | None:
    """None for a town whose hex is off the map."""
    if isinstance(subject, Party):
        return PartyDays(world, subject)
    return TownDays(world, subject.hex, worlds_today(world.campaign)) if subject.hex else None
