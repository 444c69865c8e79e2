"""A route map as templates/journal/route_map.html needs it: labelled once for phones and once for desks."""

from typing import NamedTuple

from campaigns.journal.route_labels import Labels, Place, labels_for
from campaigns.journal.route_map import RouteLine, RouteMap

# In pixels. static/css/journal-route.css has the text's size, and the width at which the labels change.
TEXT_SIZE, NARROW, WIDE, HEIGHT = 13, 310, 670, 540
LINE_WIDTH, FAR_LINE_WIDTH = 3, 2


class RouteFigure(NamedTuple):
    drawn: RouteMap
    width: int
    height: int
    line_width: int
    lines: list[tuple[RouteLine, str]]
    labels: dict[str, Labels]


def route_figure(drawn: RouteMap) -> RouteFigure:
    """Each line comes with its `stroke-dasharray`."""
    narrow, wide = (labels_for(drawn, width, HEIGHT, TEXT_SIZE) for width in (NARROW, WIDE))
    line_width = FAR_LINE_WIDTH if drawn.plate.far else LINE_WIDTH
    return RouteFigure(
        drawn=drawn,
        width=round(wide.width),
        height=round(wide.height),
        line_width=line_width,
        lines=[
            (line, " ".join(f"{dash * line_width:g}" for dash in line.pen.dashes)) for line in drawn.lines
        ],
        labels={"on-narrow": _in_hundredths(narrow), "on-wide": _in_hundredths(wide)},
    )


def _in_hundredths(labels: Labels) -> Labels:
    """Places the labels in percent of the map's size, so that they follow it as it stretches."""

    def moved(place: Place) -> Place:
        return round(100 * place[0] / labels.width, 1), round(100 * place[1] / labels.height, 1)

    return labels._replace(
        camps=[(moved(place), pen) for place, pen in labels.camps],
        ends=[end._replace(at=moved(end.at)) for end in labels.ends],
        names=[name._replace(at=moved(name.at), dot=name.dot and moved(name.dot)) for name in labels.names],
    )
