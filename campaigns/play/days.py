"""Time passing: the next day, travel, and skips."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from campaigns.batches import BATCH, batches
from campaigns.history.days import HexDay, days_to_play
from campaigns.history.exposure import exposure_fields, party_days_on, streaks_in, travellers_of
from campaigns.history.summary import reasons_to_stop
from campaigns.history.world import World, calendar_of
from campaigns.models import Action, Campaign, Hex, Party, PartyDay, Visit, WeatherDay
from campaigns.play.patch import Change
from campaigns.play.stays import Stay
from campaigns.play.undo import undoable
from campaigns.play.validation import require_day, require_on_the_map
from weather.errors import InputError

LONGEST_SKIP = 36_600

Progress = Callable[[int], object]


def next_day(*, party: Party, revision: int, to: Hex | None = None, world: World | None = None) -> Action:
    """The party wakes tomorrow where it is, or in the hex that it spends today travelling to.

    A caller that goes on to read the campaign can share its `world`. Returns what Undo would take back.
    """
    require_active(party)
    hex = to or party.hex
    require_on_the_map(party.campaign, [hex], "to")
    date = calendar_of(party.campaign).short_label(party.day + 1)
    label = f"{party}: on to {date}" if hex == party.hex else f"{party}: travel to {hex}"
    lived = plan_days(world or World(party.campaign), party, hex, party.day + 1, 1)
    with undoable(party.campaign, revision, label, party) as change:
        if hex != party.hex:
            today = party.days.get(day=party.day)
            change.update(today, route=[*today.route, hex.key])
            visit(change, party, [hex])
        live(change, party, lived)
    return change.action


def skip(*, party: Party, revision: int, days: int, stop_early: bool = False) -> None:
    require_active(party)
    stay = plan_stay(World(party.campaign), party, days, stop_early=stop_early)
    with undoable(party.campaign, revision, f"{party}: skip {count_days(len(stay.days))}", party) as change:
        stay.save(change)


def advance_all(*, campaign: Campaign, revision: int, days: int, progress: Progress | None = None) -> None:
    world, stays = World(campaign), list[Stay]()
    for party in campaign.parties.filter(active=True).select_related("hex"):
        stays.append(plan_stay(world, party, days, beside=stays, progress=progress))
    with undoable(campaign, revision, f"Every party: on {count_days(days)}") as change:
        for stay in stays:
            stay.save(change)


def count_days(days: int) -> str:
    return "1 day" if days == 1 else f"{days:,} days"


def require_active(party: Party) -> None:
    if not party.active:
        raise InputError(f"{party} has merged or retired, and plays no more days.")


def needs_the_gm(lived: PartyDay) -> bool:
    return bool(reasons_to_stop(lived))


def plan_days(
    world: World, party: Party, hex: Hex, first: int, count: int, *, stop_early: bool = False
) -> list[PartyDay]:
    """The days that the party would live in this hex, not yet saved."""
    return list(_lived(world, party, hex, first, count, stop_early))


def plan_stay(
    world: World,
    party: Party,
    count: int,
    *,
    stop_early: bool = False,
    beside: Sequence[Stay] = (),
    progress: Progress | None = None,
) -> Stay:
    """The party's next days where it is. `beside` are the stays that will be saved just before this one."""
    stay, days = Stay(party, beside), _lived(world, party, party.hex, party.day + 1, count, stop_early)
    while batch := list(islice(days, BATCH)):
        stay.add(batch)
        if progress:
            progress(len(batch))
    return stay


def _lived(
    world: World, party: Party, hex: Hex, first: int, count: int, stop_early: bool
) -> Iterator[PartyDay]:
    if not isinstance(count, int) or not 1 <= count <= LONGEST_SKIP:
        raise InputError(f"Skip from 1 to {LONGEST_SKIP:,} days (100 years) at a time.", field="days")
    require_day(first + count - 1, "days")
    travellers = [traveller.key for traveller in travellers_of(party)]
    yesterday = streaks_in(party_days_on(world.campaign, first - 1))
    for day in days_to_play(world, hex, first, first + count - 1):
        lived = PartyDay(
            party=party,
            day=day.day,
            woke=hex,
            weather=weather_row(world, hex, day),
            sheltered=party.sheltered,
            on_road=party.keeps_to_road,
            any_wet_day=world.campaign.any_wet_day,
        )
        for name, value in exposure_fields(lived, travellers, yesterday).items():
            setattr(lived, name, value)
        yesterday = streaks_in([lived])
        yield lived
        if stop_early and needs_the_gm(lived):
            return


def weather_row(world: World, hex: Hex, day: HexDay) -> WeatherDay:
    """The played day, or a row that is not yet saved."""
    return day.played or WeatherDay(
        campaign_id=hex.campaign_id,
        hex_id=hex.pk,
        day=day.day,
        place_key=world.place_key(hex),
        event=day.event,
        **WeatherDay.fields_for(day.weather),
    )


def live(change: Change, party: Party, days: Sequence[PartyDay], progress: Progress | None = None) -> None:
    """Saves what `plan_days` gave. For many days, `plan_stay` keeps the transaction far shorter."""
    for batch in batches(days):
        change.create(*(lived.weather for lived in batch if lived.weather.pk is None))
        change.create(*batch)
        if progress:
            progress(len(batch))
    change.update(party, day=days[-1].day, hex=days[-1].woke)


def visit(change: Change, party: Party, hexes: Sequence[Hex]) -> None:
    seen = set(party.visits.filter(hex__in=hexes).values_list("hex", flat=True))
    change.create(*(Visit(party=party, hex=hex) for hex in dict.fromkeys(hexes) if hex.pk not in seen))
