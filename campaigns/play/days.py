"""Time passing: the next day, travel, and skips. A party on a journey goes along it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from campaigns.batches import BATCH, batches
from campaigns.history.days import HexDay, days_in_camp, days_to_play
from campaigns.history.exposure import Streaks, exposure_fields, party_days_on, streaks_in, travellers_of
from campaigns.history.journeys import Morning, Way, way_of
from campaigns.history.summary import reasons_to_stop
from campaigns.history.world import World, calendar_of
from campaigns.models import Action, Campaign, Hex, Party, PartyDay, Visit, WeatherDay
from campaigns.models.journey import stored_journey
from campaigns.play.patch import Change
from campaigns.play.ready_days import ReadyDays
from campaigns.play.undo import undoable
from campaigns.play.validation import require_day, require_on_the_map
from weather.errors import InputError

LONGEST_SKIP = 36_600

Progress = Callable[[int], object]


def next_day(*, party: Party, revision: int, to: Hex | None = None, world: World | None = None) -> Action:
    """The party wakes tomorrow where it is, or as far along its journey as today takes it.

    With `to`, it wakes in that hex instead, however far away; its own hex makes it a day in camp. A caller
    that goes on to read the campaign can share its `world`. Returns what Undo would take back.
    """
    require_active(party)
    world, hex = world or World(party.campaign), to or party.hex
    require_on_the_map(party.campaign, [hex], "to")
    if not to and (way := way_of(world, party)):
        return march_a_day(way, revision)
    date = calendar_of(party.campaign).short_label(party.day + 1)
    label = f"{party}: on to {date}" if hex == party.hex else f"{party}: travel to {hex}"
    lived = plan_days(world, party, hex, party.day + 1, 1)
    with undoable(party.campaign, revision, label, party) as change:
        if hex != party.hex:
            put_in(change, party, [hex])
        live(change, party, lived)
    return change.action


def march_a_day(way: Way, revision: int) -> Action:
    party = way.party
    require_day(party.day + 1)
    today = party.days.select_related("weather").get(day=party.day)
    _, morning = way.mornings(today.weather, party.day + 1)
    lived = [lived for _, lived in _lived(way.world, party, party.day + 1, [morning])]
    label = f"{party}: journey on to {way.world.calendar.short_label(party.day + 1)}"
    with undoable(party.campaign, revision, label, party) as change:
        _go_through(change, party, today, morning.came_by)
        _create(change, lived)
        journey = stored_journey(way.journey.after(morning.progress))
        change.update(party, day=party.day + 1, hex=morning.hex, journey=journey)
    return change.action


def skip(*, party: Party, revision: int, days: int, stop_early: bool = False, in_camp: bool = False) -> None:
    require_active(party)
    world = World(party.campaign)
    stops_for = (lambda lived, before: needs_the_gm(lived)) if stop_early else None
    passage = Passage(world, party, None if in_camp else way_of(world, party), days, stops_for=stops_for)
    passage.play(revision, f"skip {count_days(len(passage.days))}")


def advance_all(*, campaign: Campaign, revision: int, days: int, progress: Progress | None = None) -> None:
    in_play = campaign.parties.filter(active=True).select_related("hex")
    passages = passages_together(campaign, dict.fromkeys(in_play, days), progress)
    with undoable(campaign, revision, f"Every party: on {count_days(days)}") as change:
        for passage in passages:
            passage.save(change)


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
    _require_count(first, count)
    days = []
    for _, lived in _lived(world, party, first, _staying(world, party, hex, first, count)):
        days.append(lived)
        if stop_early and needs_the_gm(lived):
            break
    return days


class Passage:
    """A party's next days, along a `way` or else in camp, made ready before the transaction.

    With `stops_for`, it ends early: when the journey does, or when that holds of a day and the one before.
    `beside` are the passages that will be saved just before this one.
    """

    def __init__(
        self,
        world: World,
        party: Party,
        way: Way | None,
        count: int,
        *,
        stops_for: Callable[[PartyDay, PartyDay], bool] | None = None,
        beside: Sequence["Passage"] = (),
        progress: Progress | None = None,
    ) -> None:
        _require_count(party.day + 1, count)
        self.party, self._way = party, way
        self.days: ReadyDays = ReadyDays(party, [other.days for other in beside])
        self._today = party.days.select_related("weather").get(day=party.day)
        self._entered_today: Sequence[Hex] = ()
        self._entered_later: list[Hex] = []
        days = self._walk(world, count, stops_for)
        while batch := list(islice(days, BATCH)):
            self.days.add(batch)
            if progress:
                progress(len(batch))

    def _walk(
        self, world: World, count: int, stops_for: Callable[[PartyDay, PartyDay], bool] | None
    ) -> Iterator[PartyDay]:
        """Each day is held back until the next is known, since it lists the hexes that lead to that one."""
        party, way, first = self.party, self._way, self.party.day + 1
        mornings: Iterator[Morning]
        if way:
            mornings = islice(way.mornings(self._today.weather, party.day + count), 1, None)
        else:
            mornings = _staying(world, party, party.hex, first, count)
        yesterday = None
        for morning, lived in _lived(world, party, first, mornings):
            if yesterday:
                yesterday.route = [hex.key for hex in morning.came_by]
                self._entered_later += morning.came_by
                yield yesterday
            else:
                self._entered_today = morning.came_by
            self._last, before, yesterday = morning, yesterday or self._today, lived
            has_ended = way and not way.obstacle and not way.goes_on(morning.progress)
            if stops_for and (has_ended or stops_for(lived, before)):
                break
        yield lived

    def save(self, change: Change) -> None:
        party, last = self.party, self._last
        _go_through(change, party, self._today, self._entered_today)
        visit(change, party, self._entered_later)
        self.days.save(change)
        journey = stored_journey(self._way.journey.after(last.progress)) if self._way else party.journey
        change.update(party, day=last.day.day, hex=last.hex, journey=journey)

    def play(self, revision: int, what: str) -> None:
        with undoable(self.party.campaign, revision, f"{self.party}: {what}", self.party) as change:
            self.save(change)


def passages_together(
    campaign: Campaign, days: Mapping[Party, int], progress: Progress | None = None
) -> list[Passage]:
    """Each party's next days, in camp or along its journey. Save them in this order."""
    world, passages = World(campaign), list[Passage]()
    for party, count in days.items():
        way = way_of(world, party)
        passages.append(Passage(world, party, way, count, beside=passages, progress=progress))
    return passages


def _require_count(first: int, count: int) -> None:
    if not isinstance(count, int) or not 1 <= count <= LONGEST_SKIP:
        raise InputError(f"Skip from 1 to {LONGEST_SKIP:,} days (100 years) at a time.", field="days")
    require_day(first + count - 1, "days")


def _staying(world: World, party: Party, hex: Hex, first: int, count: int) -> Iterator[Morning]:
    last, is_camping = first + count - 1, (hex.pk, first) == (party.hex_id, party.day + 1)
    days = days_in_camp(world, party, first, last) if is_camping else days_to_play(world, hex, first, last)
    return (Morning(hex, day) for day in days)


def _lived(
    world: World, party: Party, first: int, mornings: Iterable[Morning]
) -> Iterator[tuple[Morning, PartyDay]]:
    travellers = [traveller.key for traveller in travellers_of(party)]
    yesterday = streaks_in(party_days_on(world.campaign, first - 1))
    for morning in mornings:
        lived = party_day(world, party, morning, travellers, yesterday, party.sheltered)
        yesterday = streaks_in([lived])
        yield morning, lived


def party_day(
    world: World,
    party: Party,
    morning: Morning,
    travellers: Iterable[str],
    yesterday: Streaks,
    sheltered: bool,
) -> PartyDay:
    """Not yet saved. The party's `sheltered_characters` apply only to days after its today."""
    few = party.sheltered_characters if morning.day.day > party.day else []
    lived = PartyDay(
        party=party,
        day=morning.day.day,
        woke=morning.hex,
        weather=weather_row(world, morning.hex, morning.day),
        sheltered=sheltered,
        sheltered_characters=list(few),
        on_road=party.keeps_to_road,
        any_wet_day=world.campaign.any_wet_day,
    )
    for name, value in exposure_fields(lived, travellers, yesterday).items():
        setattr(lived, name, value)
    return lived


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
    """Saves what `plan_days` gave. For many days, a `Passage` keeps the transaction far shorter."""
    for batch in batches(days):
        _create(change, batch)
        if progress:
            progress(len(batch))
    change.update(party, day=days[-1].day, hex=days[-1].woke)


def _create(change: Change, days: Sequence[PartyDay]) -> None:
    change.create(*(lived.weather for lived in days if lived.weather.pk is None))
    change.create(*days)


def put_in(change: Change, party: Party, route: Sequence[Hex]) -> None:
    """Records a move that the GM made outright. If that is on its route, a journey goes on tomorrow."""
    _go_through(change, party, party.days.get(day=party.day), route)
    if journey := party.under_way:
        rested = replace(journey, leaves=max(journey.leaves, party.day + 1))
        change.update(party, journey=stored_journey(rested.from_hex(route[-1].key)))


def _go_through(change: Change, party: Party, today: PartyDay, hexes: Sequence[Hex]) -> None:
    if hexes:
        change.update(today, route=[*today.route, *(hex.key for hex in hexes)])
        visit(change, party, hexes)


def visit(change: Change, party: Party, hexes: Sequence[Hex]) -> None:
    seen = set(party.visits.filter(hex__in=hexes).values_list("hex", flat=True))
    change.create(*(Visit(party=party, hex=hex) for hex in dict.fromkeys(hexes) if hex.pk not in seen))
