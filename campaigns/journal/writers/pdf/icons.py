"""Draws the site's SVG icons in the PDF. Each is embedded once, however often it is shown."""

from functools import cache
from xml.etree.ElementTree import Element, tostring

from defusedxml.ElementTree import fromstring
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import SVGPath, parse_path
from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from campaigns.journal.writers.pdf.style import colour, static_text

SQUARE = 48
ROUND = 1
LARGE = 28


def draw_icon(canvas: Canvas, name: str, x: float, y: float, size: float) -> None:
    """`x` and `y` are its lower left corner."""
    canvas.saveState()
    canvas.transform(size / SQUARE, 0, 0, -size / SQUARE, x, y + size)
    draw_symbol(canvas, "icons.svg", name, 1.4 if size >= LARGE else 2.3)
    canvas.restoreState()


def draw_symbol(canvas: Canvas, sprite: str, name: str, outline: float) -> None:
    """On a square of `SQUARE` units from the origin, with y downward."""
    form = f"{sprite}-{name}-{outline}"
    if not canvas.hasForm(form):
        canvas.beginForm(form, 0, 0, SQUARE, SQUARE)
        canvas.setLineWidth(outline)
        canvas.setLineCap(ROUND)
        canvas.setLineJoin(ROUND)
        for shape in _symbols(sprite)[name]:
            _draw_shape(canvas, shape)
        canvas.endForm()
    canvas.doForm(form)


def svg_path(canvas: Canvas, outline: str) -> PDFPathObject:
    """`outline` is the `d` of an SVG path."""
    pen = RecordingPen()
    parse_path(outline, pen)
    return _path(canvas, pen)


@cache
def _symbols(sprite: str) -> dict[str, Element]:
    return {symbol.attrib["id"]: symbol for symbol in fromstring(static_text(sprite))}


def _path(canvas: Canvas, pen: RecordingPen) -> PDFPathObject:
    path, cursor = canvas.beginPath(), (0.0, 0.0)
    for verb, points in pen.value:
        if verb == "closePath":
            path.close()
        elif verb == "qCurveTo":
            path.curveTo(*_cubic(cursor, *points))
        elif points:
            getattr(path, verb)(*(figure for point in points for figure in point))
        cursor = points[-1] if points else cursor
    return path


def _draw_shape(canvas: Canvas, shape: Element) -> None:
    pen = RecordingPen()
    SVGPath.fromstring(tostring(shape)).draw(pen)
    fill, stroke = _paint(shape.get("fill", "none")), _paint(shape.get("stroke", "currentColor"))
    canvas.setFillColor(fill or colour("ink"))
    canvas.setStrokeColor(stroke or colour("ink"))
    canvas.drawPath(_path(canvas, pen), stroke=stroke is not None, fill=fill is not None)


def _cubic(start: tuple[float, ...], control: tuple[float, ...], end: tuple[float, ...]) -> list[float]:
    """A PDF has no quadratic curves."""
    pulled = [(point[axis] + 2 * control[axis]) / 3 for point in (start, end) for axis in (0, 1)]
    return [*pulled, *end]


def _paint(value: str) -> Color | None:
    if value == "none":
        return None
    return colour("ink" if value == "currentColor" else value.removeprefix("var(--").removesuffix(")"))
