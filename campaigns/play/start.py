"""Moving a party's first day, as when a map is imported round a campaign that has only just begun."""

from campaigns.history.days import hex_day
from campaigns.history.table import has_only_just_started
from campaigns.history.world import World
from campaigns.models import Hex, Party
from campaigns.play.days import visit, weather_row
from campaigns.play.exposure import recount
from campaigns.play.undo import undoable
from weather.errors import InputError


def start_in(*, party: Party, revision: int, to: Hex) -> None:
    campaign, world = party.campaign, World(party.campaign)
    weather = weather_row(world, to, hex_day(world, to, party.day))
    with undoable(campaign, revision, f"{party}: start in {to}", party) as change:
        if not has_only_just_started(party):
            raise InputError(f"{party} is already on its way. Travel there instead.")
        today = party.days.get()
        # The day stays played in the old hex, which keeps that hex from being deleted under an undo.
        change.delete(party.visits.get(hex=today.woke))
        if weather.pk is None:
            change.create(weather)
        change.update(today, woke=to, weather=weather)
        change.update(party, hex=to)
        visit(change, party, [to])
        recount(change, campaign, party.day, party.day)
