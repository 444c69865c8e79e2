"""What a party does within its day: crossing hexes, and taking shelter."""

from collections.abc import Sequence

from campaigns.history.days import hex_day
from campaigns.history.hexes import require_a_days_route
from campaigns.history.world import World
from campaigns.models import Hex, Party
from campaigns.play.days import put_in, require_active, weather_row
from campaigns.play.exposure import recount
from campaigns.play.shelter import shelter_today
from campaigns.play.undo import undoable
from campaigns.play.validation import require_on_the_map
from weather.errors import InputError


def cross(*, party: Party, revision: int, route: Sequence[Hex]) -> None:
    """Fast travel: the party meets today's weather in each hex, and stops in the last."""
    require_active(party)
    if not route:
        raise InputError(f"{party} is already there. Name another hex.", field="route")
    require_on_the_map(party.campaign, route, "route")
    require_a_days_route(len(route))
    world = World(party.campaign)
    rows = [weather_row(world, hex, hex_day(world, hex, party.day)) for hex in dict.fromkeys(route)]
    with undoable(party.campaign, revision, f"{party}: fast travel to {route[-1]}", party) as change:
        change.create(*(row for row in rows if row.pk is None))
        put_in(change, party, route)
        change.update(party, hex=route[-1])


def count_as_the_day(*, party: Party, revision: int, hex: Hex) -> None:
    """Of the hexes crossed today, this one's weather is the party's."""
    require_active(party)
    with undoable(party.campaign, revision, f"{party}: count {hex} as the day", party) as change:
        today = party.days.get(day=party.day)
        weather = hex.played_days.filter(day=party.day).first()
        if weather is None or (hex.pk != today.woke_id and hex.key not in today.route):
            raise InputError(f"{party} has not been in {hex} today.")
        change.update(today, weather=weather)
        recount(change, party.campaign, party.day, party.day)


def set_shelter(*, party: Party, revision: int, today: bool, until_further_notice: bool) -> None:
    """It covers those who joined the party today. Leaving shelter also ends that of single characters."""
    require_active(party)
    label = f"{party}: {'take' if today else 'leave'} shelter"
    with undoable(party.campaign, revision, label, party) as change:
        few = party.sheltered_characters if today else []
        change.update(party, sheltered=until_further_notice, sheltered_characters=few)
        shelter_today(change, party, everyone=today, keys=few)
