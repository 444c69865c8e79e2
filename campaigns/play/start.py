"""Moving or remaking a party's first day, as when a map is imported into a campaign that has just begun."""

from campaigns.history.days import hex_day
from campaigns.history.table import has_only_just_started
from campaigns.history.world import World
from campaigns.models import Action, Campaign, DiseaseCheck, Hex, Party, PartyDay, WeatherDay
from campaigns.play.days import visit, weather_row
from campaigns.play.exposure import recount
from campaigns.play.patch import Change
from campaigns.play.undo import forget_redo, undoable
from campaigns.play.validation import require_on_the_map
from weather.errors import InputError
from weather.place import anchor

_START_IN = ": start in "


def start_in(*, party: Party, revision: int, to: Hex) -> None:
    campaign, world = party.campaign, World(party.campaign)
    require_on_the_map(campaign, [to], "to")
    weather = weather_row(world, to, hex_day(world, to, party.day))
    with undoable(campaign, revision, f"{party}{_START_IN}{to}", party) as change:
        if not has_only_just_started(party):
            raise InputError(f"{party} is already on its way. Travel there instead.")
        today = party.days.get()
        # The day stays played in the old hex, so that `forget_abandoned_start` knows an undo needs it.
        change.delete(party.visits.get(hex=today.woke))
        if weather.pk is None:
            change.create(weather)
        change.update(today, woke=to, weather=weather)
        change.update(party, hex=to, journey={})
        visit(change, party, [to])
        recount(change, campaign, party.day, party.day)


def forget_abandoned_start(hex: Hex) -> None:
    """Deletes the day left in a hex that a party only started in, and the undo actions that need it.

    Call it inside the write that deletes the hex.
    """
    if hex.visits.exists() or not hex.played_days.filter(party_days=None).delete()[0]:
        return
    actions = hex.campaign.actions.filter(stack=Action.Stack.PLAY)
    if move := actions.filter(label__contains=_START_IN).order_by("pk").last():
        actions.filter(pk__lte=move.pk).delete()


def is_unplayed(campaign: Campaign) -> bool:
    """Every party is on one first day, and nobody has travelled, rolled, ruled on it or fought."""
    lived = PartyDay.objects.filter(party__campaign=campaign)
    first = lived.order_by("day").first()
    return first is not None and not (
        lived.filter(day__gt=first.day).exists()
        or any(lived.values_list("route", flat=True))
        or DiseaseCheck.objects.filter(party_day__in=lived).exists()
        or campaign.rulings.filter(first_day__lte=first.day).exists()
        or campaign.battles.filter(turns__isnull=False).exists()
    )


def remake_first_day(campaign: Campaign) -> None:
    """Call inside the write, on an unplayed campaign whose hexes may have changed."""
    world, change = World(campaign), Change()
    for row in campaign.weather_days.filter(party_days=None):
        change.delete(row)
    for row in campaign.weather_days.select_related("hex"):
        place = world.place(row.hex, world.rulings(anchor(row.day), row.day))
        [weather] = place.days(row.day, row.day, {})
        made = (weather, world.place_key(row.hex), world.event(row.hex, row.day))
        if made != (row.as_weather(), row.place_key, row.event):
            change.update(row, place_key=made[1], event=made[2], **WeatherDay.fields_for(weather))
            recount(change, campaign, row.day, row.day)
    forget_redo(campaign, Action.Stack.PLAY)
    if change.steps:
        # Undoing these actions would bring back the first day's old weather.
        campaign.actions.filter(stack=Action.Stack.PLAY).delete()
