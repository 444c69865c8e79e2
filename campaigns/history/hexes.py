"""Finding hexes."""

from collections.abc import Callable, Sequence

from django.db.models import Q

from campaigns.models import Campaign, Hex
from weather.errors import InputError
from weather.grid import Position, parse_label

LONGEST_ROUTE = 100


def find_hex(campaign: Campaign, text: str) -> Hex:
    """By its label, by its column and row however they are written, or by its name."""
    text = " ".join(text.split())
    label, _, name = text.partition(" ")
    guesses = [Q(label=text)]
    if position := parse_label(text):
        guesses.append(Q(**position._asdict()))
    guesses += [Q(label__iexact=text), Q(name__iexact=text), Q(label=label, name=name)]
    for guess in guesses:
        match list(campaign.hexes.filter(guess)[:2]):
            case [only]:
                return only
            case [one, other]:
                raise InputError(f"Both {one.label} and {other.label} are called {text}. Use the label.")
    raise InputError(f"There is no hex {text}. Check the label, or add the hex first.")


def hexes_within(campaign: Campaign, centre: Position, radius: int) -> list[Hex]:
    box = campaign.hexes.filter(
        column__range=(centre.column - radius, centre.column + radius),
        row__range=(centre.row - radius, centre.row + radius),
    )
    grid = campaign.grid
    return [hex for hex in box.order_by("column", "row") if grid.distance(centre, hex.position) <= radius]


def hexes_labelled(campaign: Campaign, labels: Sequence[str]) -> list[Hex]:
    """A brush stroke names its hexes exactly; anything else was typed, and is looked for more kindly."""
    exact = {hex.label: hex for hex in campaign.hexes.all()}
    return list(dict.fromkeys(exact.get(label) or find_hex(campaign, label) for label in labels))


def patch_round(campaign: Campaign, start: Hex, likeness: Callable[[Hex], object]) -> list[Hex]:
    """The hexes that are like this one, and joined to it by others that are."""
    wanted, grid = likeness(start), campaign.grid
    alike = {hex.position: hex for hex in campaign.hexes.all() if likeness(hex) == wanted}
    patch = [alike.pop(start.position)]
    for hex in patch:
        patch += [alike.pop(position) for position in grid.neighbours(hex.position) if position in alike]
    return patch


def route_through(start: Hex, stops: Sequence[Hex]) -> list[Hex]:
    """The stops, and the hexes that the map has on the straight way between them."""
    campaign, here = start.campaign, start.position
    positions: list[Position] = []
    for stop in stops:
        if len(positions) + campaign.grid.distance(here, stop.position) > LONGEST_ROUTE:
            raise InputError(f"That is over {LONGEST_ROUTE} hexes in a day. Use Travel for such a leap.")
        positions += campaign.grid.line(here, stop.position)
        here = stop.position
    box = campaign.hexes.filter(
        column__in={position.column for position in positions},
        row__in={position.row for position in positions},
    )
    known = {hex.position: hex for hex in box}
    return [known[position] for position in positions if position in known]
