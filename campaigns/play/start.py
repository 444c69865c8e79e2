"""Moving or remaking a party's first day, as when a map is imported into a campaign that has just begun."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Max

from campaigns.history.days import hex_day
from campaigns.history.exposure import party_days_on
from campaigns.history.table import has_only_just_started
from campaigns.history.world import World
from campaigns.models import Action, BattleTurn, Campaign, DiseaseCheck, Hex, Party, PartyDay, WeatherDay
from campaigns.play.campaigns import FIRST_DAY
from campaigns.play.days import visit, weather_row
from campaigns.play.exposure import recount
from campaigns.play.patch import Change
from campaigns.play.undo import forget_redo, undoable
from campaigns.play.validation import require_on_the_map
from weather.errors import InputError
from weather.place import anchor

_START_IN = ": start in "
_PLAY_HAS_MOVED_ON = (
    "That import decides where or in what weather play begins, and play has moved on, so it stays as it is. "
    "Undo at the table whatever was done since, then try again."
)


def start_in(*, party: Party, revision: int, to: Hex) -> None:
    campaign, world = party.campaign, World(party.campaign)
    require_on_the_map(campaign, [to], "to")
    weather = weather_row(world, to, hex_day(world, to, party.day))
    with undoable(campaign, revision, f"{party}{_START_IN}{to}", party) as change:
        if not has_only_just_started(party):
            raise InputError(f"{party} is already on its way. Travel there instead.")
        move_start(change, party, to, weather)
        recount(change, campaign, party.day, party.day)


def move_start(change: Change, party: Party, to: Hex, weather: WeatherDay) -> None:
    """Puts a party that has gone nowhere today in this hex, and in that weather, which may be unsaved.

    The day in its old hex becomes unplayed again, unless another party has had it.
    """
    today = party.days.get(day=party.day)
    old_hex, old_weather = today.woke, today.weather
    change.delete(party.visits.get(hex=old_hex))
    if weather.pk is None:
        change.create(weather)
    change.update(today, woke=to, weather=weather)
    change.update(party, hex=to, journey={})
    visit(change, party, [to])
    lived_today = party_days_on(party.campaign, party.day)
    if not any(lived.woke_id == old_hex.pk or old_hex.key in lived.route for lived in lived_today):
        change.delete(old_weather)
    # Nothing now keeps the old hex from being deleted, and Undo needs it.
    gone = (
        f"That would put {party} back in {old_hex}, which is no longer on the map. "
        "Undo or Redo on the map may bring the hex back."
    )
    change.expect(Hex, {"pk": old_hex.pk}, ["id"], gone)


def was_placed(party: Party) -> bool:
    """Whether the GM has chosen the hex that it starts in."""
    return party.campaign.actions.filter(party=party, label__contains=_START_IN, undone=False).exists()


def is_unplayed(campaign: Campaign) -> bool:
    """Every party is on one first day, and nobody has travelled, rolled, ruled on it or fought."""
    lived = PartyDay.objects.filter(party__campaign=campaign)
    first = lived.order_by("day").first()
    return first is not None and not (
        lived.filter(day__gt=first.day).exists()
        or any(route or rolls for route, rolls in lived.values_list("route", "hazard_rolls"))
        or DiseaseCheck.objects.filter(party_day__in=lived).exists()
        or campaign.rulings.filter(first_day__lte=first.day).exists()
        or campaign.battles.filter(turns__isnull=False).exists()
    )


def has_only_a_log(campaign: Campaign) -> bool:
    """The latest day, apart from the one that the campaign began with, came from a weather log."""
    lived = PartyDay.objects.filter(party__campaign=campaign)
    latest = lived.exclude(day=FIRST_DAY).select_related("weather").order_by("day").last()
    return latest is not None and latest.weather.as_weather().recorded is not None


@contextmanager
def moving_the_start(change: Change, campaign: Campaign) -> Iterator[None]:
    """For steps that move the starting hex. Undo and Redo are refused once later days have been played."""
    latest = campaign.parties.aggregate(day=Max("day"))["day"]
    later = {"party__campaign": campaign.pk, "day__gt": latest}
    change.expect(PartyDay, later, ["id"], _PLAY_HAS_MOVED_ON)
    yield
    change.expect(PartyDay, later, ["id"], _PLAY_HAS_MOVED_ON)


def remake_first_day(change: Change, campaign: Campaign) -> None:
    """Call inside the write, on an unplayed campaign whose hexes may have changed.

    If the weather changes, Undo and Redo are refused once anything has been played on that day or after it.
    """
    before, remaking = Change(), Change()
    _expect_the_same_play(before, campaign)
    _remake(remaking, campaign)
    forget_redo(campaign, Action.Stack.PLAY)
    if remaking.steps:
        change.steps += [*before.steps, *remaking.steps]
        # Undoing or redoing these actions would bring back the first day's other weather.
        change.forget(Action, campaign=campaign.pk, stack=Action.Stack.PLAY)
        _expect_the_same_play(change, campaign)


def _remake(change: Change, campaign: Campaign) -> None:
    world = World(campaign)
    # Version 1.0.0 left a played day in each hex that a party's start was moved from.
    for row in campaign.weather_days.filter(party_days=None):
        change.delete(row)
    for row in campaign.weather_days.select_related("hex"):
        place = world.place(row.hex, world.rulings(anchor(row.day), row.day))
        [weather] = place.days(row.day, row.day, {})
        made = (weather, world.place_key(row.hex), world.event(row.hex, row.day))
        if made != (row.as_weather(), row.place_key, row.event):
            change.update(row, place_key=made[1], event=made[2], **WeatherDay.fields_for(weather))
            recount(change, campaign, row.day, row.day)


def _expect_the_same_play(change: Change, campaign: Campaign) -> None:
    for model, owner, columns in (
        (WeatherDay, "campaign", ["id", "workings"]),
        (
            PartyDay,
            "party__campaign",
            ["id", "woke", "weather", "route", "sheltered", "streaks", "hazard_rolls"],
        ),
        (DiseaseCheck, "party_day__party__campaign", ["id"]),
        (BattleTurn, "battle__campaign", ["id"]),
    ):
        change.expect(model, {owner: campaign.pk}, columns, _PLAY_HAS_MOVED_ON)
