"""Warns the GM where a ruling does not do what it says, because another ruling or the rules override it."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from campaigns.history.days import hex_days
from campaigns.history.world import World, spans_reaching, weakest_first
from campaigns.models import Hex, Ruling
from weather.overland.day import Carry
from weather.overland.step import step
from weather.overland.why import changed_by_the_rules, ruling_text
from weather.place import ruled_days
from weather.units import Units

MOST_NAMED = 3
PARTS = {
    "dice": "dice",
    "high_f": "high",
    "low_f": "low",
    "sky": "sky",
    "wind_mph": "wind",
    "wind_from": "wind direction",
    "ground": "ground",
}


def overrides_of(world: World, rulings: Sequence[Ruling], units: Units) -> list[list[str]]:
    """For each ruling, sentences that name the stronger ones that override it anywhere."""
    if not rulings:
        return []
    rivals = _with_rivals(world, rulings)

    @cache
    def hexes_in(place_key: str) -> set[str]:
        region_key, _, climate = place_key.partition("/")
        hexes = world.campaign.hexes.filter(region__key=region_key, climate=climate)
        return set(hexes.values_list("key", flat=True))

    def meet(weaker: Ruling, stronger: Ruling) -> bool:
        if max(weaker.first_day, stronger.first_day) > min(weaker.last_day, stronger.last_day):
            return False
        if stronger.place_key:
            return stronger.place_key == weaker.place_key
        return not set(weaker.hex_keys or hexes_in(weaker.place_key)).isdisjoint(stronger.hex_keys)

    def sentences(ruling: Ruling) -> list[str]:
        stronger = (rival for rival in reversed(rivals[rivals.index(ruling) + 1 :]) if meet(ruling, rival))
        found = filter(None, (_override_text(world, ruling, rival, units) for rival in stronger))
        named = list(islice(found, MOST_NAMED))
        return [*named, "Other rulings override it too."] if any(found) else named

    return [sentences(ruling) for ruling in rulings]


def ruling_warnings(world: World, ruling: Ruling, hex: Hex, units: Units) -> list[str]:
    """For a ruling aimed at this hex, whether it has just been saved or is only previewed."""
    (overrides,) = overrides_of(world, [ruling], units)
    cure = ["You can withdraw a ruling under Rulings."] if overrides else []
    return [*overrides, *cure, *dict.fromkeys(_surprises_in(world, ruling, hex, units))]


def _with_rivals(world: World, rulings: Sequence[Ruling]) -> list[Ruling]:
    first, last = min(one.first_day for one in rulings), max(one.last_day for one in rulings)
    return weakest_first({*rulings, *world.rulings(first, last)})


def _override_text(world: World, weaker: Ruling, stronger: Ruling, units: Units) -> str:
    lost = [PARTS[name] for name in weaker.span.weather.overridden_by(stronger.span.weather)]
    if not lost:
        return ""
    kind = "newer" if len(stronger.hex_keys) == len(weaker.hex_keys) else "narrower"
    parts = " and ".join(filter(None, [", ".join(lost[:-1]), lost[-1]]))
    dates = " to ".join(map(world.calendar.short_label, sorted({stronger.first_day, stronger.last_day})))
    said = ruling_text(stronger.span.weather, units)
    return f"A {kind} ruling overrides its {parts}: “{said}” for {dates}, {stronger.where}."


def _surprises_in(world: World, ruling: Ruling, hex: Hex, units: Units) -> Iterator[str]:
    rulings = _with_rivals(world, [ruling])
    for number, day, _, played in hex_days(world, hex, ruling.first_day, ruling.last_day):
        place_key = played.place_key if played else world.place_key(hex)
        if ruling.reaches(place_key, hex.key):
            ruled = ruled_days(spans_reaching(rulings, place_key, hex), number, number)[number]
            yield from changed_by_the_rules(step(Carry(), day.original_dice, day.setting, ruled), units)
        else:
            yield (
                f"It misses days that {hex} had under another climate or region. "
                "Rule those for “This hex only”."
            )
