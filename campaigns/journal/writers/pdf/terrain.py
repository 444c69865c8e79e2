"""Draws a map's terrain in the PDF, as templates/map/plate_body.html does on a page."""

from collections.abc import Mapping

from reportlab.lib.colors import Color, HexColor
from reportlab.pdfgen.canvas import Canvas

from campaigns.journal.writers.pdf.icons import SQUARE, draw_symbol, svg_path
from campaigns.journal.writers.pdf.style import colour
from campaigns.maps.layers import Key, terrain_key
from campaigns.maps.plate import Mark, Plate
from campaigns.maps.shapes import Point
from weather.terrain import Terrain

MARK_SIZE, MARK_OUTLINE = 34, 2.1
SHALLOWS = (30, 18, 8)


def draw_plate(canvas: Canvas, plate: Plate, terrains: Mapping[Point, Terrain], scale: float) -> None:
    """The canvas is in the plate's units, with y downward. `scale` is points to a unit."""
    coast = svg_path(canvas, plate.coast)
    for tone, outline in plate.sea_colours:
        _fill(canvas, outline, HexColor(tone))
    _fill(canvas, plate.sea, _faint("map-wash", 0.2))
    for width in SHALLOWS if plate.coast else ():
        _set_pen(canvas, _faint("map-water", 0.13), width)
        canvas.drawPath(coast)
    for tone, outline in plate.land_colours:
        _fill(canvas, outline, HexColor(tone))
    if plate.far:
        for spot in plate.spots:
            _draw_mark(canvas, spot.mark, spot.at, spot.scale)
    else:
        _draw_hexes(canvas, plate.hexagon, terrains)
    _set_pen(canvas, colour("rule-strong"), 0.5 / scale)
    canvas.drawPath(svg_path(canvas, plate.rim))
    if plate.coast:
        _set_pen(canvas, colour("ink"), (0.5 if plate.far else 0.9) / scale)
        canvas.drawPath(coast)


def draw_swatch(canvas: Canvas, key: Key, hexagon: str, x: float, y: float, scale: float) -> None:
    """One hex of the legend, with its centre at `x` and `y`."""
    canvas.saveState()
    canvas.transform(scale, 0, 0, -scale, x, y)
    _set_pen(canvas, colour("rule-strong"), 1.5)
    canvas.setFillColor(HexColor(key.colour))
    canvas.drawPath(svg_path(canvas, hexagon), fill=True)
    if key.mark:
        _draw_mark(canvas, key.mark, (0, 0), 1.2)
    canvas.restoreState()


def _draw_hexes(canvas: Canvas, hexagon: str, terrains: Mapping[Point, Terrain]) -> None:
    outline = svg_path(canvas, hexagon)
    _set_pen(canvas, _faint("ink", 0.09), 0.9)
    for centre in terrains:
        canvas.saveState()
        canvas.translate(*centre)
        canvas.drawPath(outline)
        canvas.restoreState()
    for centre, terrain in terrains.items():
        if mark := terrain_key(terrain).mark:
            _draw_mark(canvas, mark, centre, 1)


def _draw_mark(canvas: Canvas, mark: Mark, centre: Point, scale: float) -> None:
    size = MARK_SIZE * scale
    canvas.saveState()
    canvas.transform(size / SQUARE, 0, 0, size / SQUARE, centre[0] - size / 2, centre[1] - size / 2)
    # Faint, so that the routes stand out in black and white too.
    canvas.setStrokeAlpha(0.5)
    canvas.setFillAlpha(0.22)
    draw_symbol(canvas, mark.sprite, mark.symbol, MARK_OUTLINE)
    canvas.restoreState()


def _faint(token: str, alpha: float) -> Color:
    return Color(*colour(token).rgb(), alpha=alpha)


def _set_pen(canvas: Canvas, ink: Color, width: float) -> None:
    canvas.setStrokeColor(ink)
    canvas.setLineWidth(width)


def _fill(canvas: Canvas, outline: str, tone: Color) -> None:
    if outline:
        canvas.setFillColor(tone)
        canvas.drawPath(svg_path(canvas, outline), stroke=False, fill=True)
