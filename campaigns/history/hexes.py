"""Finding hexes by what was typed, by distance, or along a route."""

from collections.abc import Callable, Sequence

from django.db.models import Q, QuerySet

from campaigns.models import Campaign, Hex
from weather.errors import InputError
from weather.grid import Position, parse_label
from weather.matching import contains_all, named, search_terms, simplify

LONGEST_ROUTE = 100


def find_hex(campaign: Campaign, text: str) -> Hex:
    """By its label, by its column and row however they are written, or by its name."""
    if hex := find_hex_among(campaign.hexes.all(), text):
        return hex
    near = hex_partly_named(campaign.hexes.all(), text)
    advice = f"Do you mean {near}?" if near else "Check the label, or add the hex first."
    raise InputError(f"There is no hex {' '.join(text.split())}. {advice}")


def hex_partly_named(hexes: QuerySet[Hex], text: str) -> Hex | None:
    """The hex whose name holds every word, if there is only one. Safe for looking, but not for moving."""
    terms, names = search_terms(text), hexes.exclude(name="").values_list("pk", "name")
    found = [pk for pk, name in names if terms and contains_all(name, terms)]
    return hexes.get(pk=found[0]) if len(found) == 1 else None


def find_hex_among(hexes: QuerySet[Hex], text: str) -> Hex | None:
    """As `find_hex`, but no other hex affects the answer or the error, so players may be told either."""
    text = " ".join(text.split())
    if exact := hexes.filter(label=text).first():
        return exact
    position = parse_label(simplify(text))
    if position and (there := hexes.filter(**position._asdict()).first()):
        return there
    label = label_by_spelling(text, list(hexes.order_by("column", "row").values_list("label", "name")))
    return None if label is None else hexes.filter(label=label).first()


def label_by_spelling(text: str, rows: Sequence[tuple[str, str]]) -> str | None:
    """Of these labels and names, the label that is meant. The databases fold case and accents differently."""
    found = named(text, rows, lambda row: row[:1]) or named(
        text, [row for row in rows if row[1]], lambda row: (row[1], " ".join(row))
    )
    if len(found) > 1:
        raise InputError(f"Both {found[0][0]} and {found[1][0]} are called {text}. Use the label.")
    return found[0][0] if found else None


def search_hexes(campaign: Campaign, query: str) -> list[int]:
    """The ids, in map order, of hexes whose label, name, land and description hold every word asked."""
    terms, position = search_terms(query), parse_label(simplify(query))
    rows = campaign.hexes.order_by("column", "row").values_list(
        "pk", "column", "row", "label", "name", "terrain", "climate", "description"
    )
    return [
        pk
        for pk, column, row, *words in rows
        if (column, row) == position or contains_all(" ".join(words), terms)
    ]


def hexes_within(campaign: Campaign, centre: Position, radius: int) -> list[Hex]:
    box, grid = campaign.hexes.filter(in_box_round(centre, radius)), campaign.grid
    return [hex for hex in box.order_by("column", "row") if grid.distance(centre, hex.position) <= radius]


def in_box_round(centre: Position, radius: int) -> Q:
    """A filter for the columns and rows that hold every hex within the radius."""
    return Q(
        column__range=(centre.column - radius, centre.column + radius),
        row__range=(centre.row - radius, centre.row + radius),
    )


def hexes_labelled(campaign: Campaign, labels: Sequence[str]) -> list[Hex]:
    """The hexes with these labels. One that has no exact match is looked up with `find_hex`."""
    exact = {hex.label: hex for hex in campaign.hexes.all()}
    return list(dict.fromkeys(exact.get(label) or find_hex(campaign, label) for label in labels))


def patch_round(campaign: Campaign, start: Hex, likeness: Callable[[Hex], object]) -> list[Hex]:
    """The connected hexes round `start` that have the same `likeness`, as for a flood fill."""
    wanted, grid = likeness(start), campaign.grid
    alike = {hex.position: hex for hex in campaign.hexes.all() if likeness(hex) == wanted}
    patch = [alike.pop(start.position)]
    for hex in patch:
        patch += [alike.pop(position) for position in grid.neighbours(hex.position) if position in alike]
    return patch


def require_a_days_route(hexes: int) -> None:
    if hexes > LONGEST_ROUTE:
        raise InputError(
            f"That is over {LONGEST_ROUTE} hexes in a day. Use Travel for such a leap.", field="route"
        )


def route_through(start: Hex, stops: Sequence[Hex]) -> list[Hex]:
    """The stops, and the hexes that the map has on the straight way between them."""
    campaign, here = start.campaign, start.position
    positions: list[Position] = []
    for stop in stops:
        require_a_days_route(len(positions) + campaign.grid.distance(here, stop.position))
        positions += campaign.grid.line(here, stop.position)
        here = stop.position
    box = campaign.hexes.filter(
        column__in={position.column for position in positions},
        row__in={position.row for position in positions},
    )
    known = {hex.position: hex for hex in box}
    return [known[position] for position in positions if position in known]
