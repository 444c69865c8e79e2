"""Draws the site's SVG icons in the PDF. Each is embedded once, however often it is shown."""

from functools import cache
from xml.etree.ElementTree import Element, tostring

from defusedxml.ElementTree import fromstring
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import SVGPath
from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import Canvas

from campaigns.journal.writers.pdf.style import colour, static_text

SQUARE = 48
ROUND = 1
LARGE = 28


def draw_icon(canvas: Canvas, name: str, x: float, y: float, size: float) -> None:
    """`x` and `y` are its lower left corner."""
    outline = 1.4 if size >= LARGE else 2.3
    form = f"{name}-{outline}"
    if not canvas.hasForm(form):
        canvas.beginForm(form, 0, 0, SQUARE, SQUARE)
        canvas.setLineWidth(outline)
        canvas.setLineCap(ROUND)
        canvas.setLineJoin(ROUND)
        for shape in _symbols()[name]:
            _draw_shape(canvas, shape)
        canvas.endForm()
    canvas.saveState()
    canvas.transform(size / SQUARE, 0, 0, -size / SQUARE, x, y + size)
    canvas.doForm(form)
    canvas.restoreState()


@cache
def _symbols() -> dict[str, Element]:
    return {symbol.attrib["id"]: symbol for symbol in fromstring(static_text("icons.svg"))}


def _draw_shape(canvas: Canvas, shape: Element) -> None:
    pen, path = RecordingPen(), canvas.beginPath()
    SVGPath.fromstring(tostring(shape)).draw(pen)
    cursor = (0.0, 0.0)
    for verb, points in pen.value:
        if verb == "closePath":
            path.close()
        elif verb == "qCurveTo":
            path.curveTo(*_cubic(cursor, *points))
        elif points:
            getattr(path, verb)(*(figure for point in points for figure in point))
        cursor = points[-1] if points else cursor
    fill, stroke = _paint(shape.get("fill", "none")), _paint(shape.get("stroke", "currentColor"))
    canvas.setFillColor(fill or colour("ink"))
    canvas.setStrokeColor(stroke or colour("ink"))
    canvas.drawPath(path, stroke=stroke is not None, fill=fill is not None)


def _cubic(start: tuple[float, ...], control: tuple[float, ...], end: tuple[float, ...]) -> list[float]:
    """A PDF has no quadratic curves."""
    pulled = [(point[axis] + 2 * control[axis]) / 3 for point in (start, end) for axis in (0, 1)]
    return [*pulled, *end]


def _paint(value: str) -> Color | None:
    if value == "none":
        return None
    return colour("ink" if value == "currentColor" else value.removeprefix("var(--").removesuffix(")"))
