"""Finding hexes."""

from django.db.models import Q

from campaigns.models import Campaign, Hex
from weather.errors import InputError
from weather.grid import Position, parse_label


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
