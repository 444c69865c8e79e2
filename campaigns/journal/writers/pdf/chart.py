"""Draws a year's chart of temperatures, rain and ground in the PDF."""

from collections.abc import Iterable, Sequence
from functools import partial

from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import Canvas

from campaigns.charts import Point
from campaigns.journal.chart import YearChart
from campaigns.journal.writers.pdf.book import Picture, rule, write_text
from campaigns.journal.writers.pdf.style import ITALIC, WIDTH, Typesetter, colour
from weather.units import Units, minus

LEFT, PLOT_HEIGHT, HEADROOM = 46, 170, 16
NAMES_HEIGHT, LANE_HEIGHT, BAR_HEIGHT, KEY_HEIGHT = 16, 14, 9, 20
PLOT_WIDTH = WIDTH - LEFT
SMALL = 7.5
DASHED, DOTTED = (3, 1.5), (0.6, 2)
KEY = "Highs and lows, against the climate’s normal (dashed). A short bar is drizzle, a flurry or frozen mud."


def chart_picture(chart: YearChart, units: Units, setter: Typesetter) -> Picture:
    below = NAMES_HEIGHT + LANE_HEIGHT * len(chart.lanes) + KEY_HEIGHT
    names = [setter.plain(month.label.label) for month in chart.months]
    return Picture(below + PLOT_HEIGHT + HEADROOM, partial(_paint, chart, units, names, below))


def _paint(chart: YearChart, units: Units, names: Sequence[str], below: float, canvas: Canvas) -> None:
    write_text(canvas, KEY, LEFT + PLOT_WIDTH / 2, 3, SMALL, font=ITALIC, ink="muted", pull=0.5)
    canvas.translate(0, below)
    _grid(canvas, chart, units, names)
    _lanes(canvas, chart)
    _temperatures(canvas, chart)


def _x(hundredths: float) -> float:
    return LEFT + PLOT_WIDTH * hundredths / 100


def _y(hundredths: float) -> float:
    return PLOT_HEIGHT * (1 - hundredths / 100)


def _side_label(canvas: Canvas, text: str, y: float) -> None:
    write_text(canvas, text, LEFT - 5, y, SMALL, ink="muted", pull=1)


def _grid(canvas: Canvas, chart: YearChart, units: Units, names: Sequence[str]) -> None:
    axis = chart.axis
    for degrees in range(axis.bottom, axis.top + 1, axis.step):
        rule(canvas, _y(axis.y(degrees)), left=LEFT)
        _side_label(canvas, f"{minus(degrees)} {units.temperature_unit}", _y(axis.y(degrees)) - 2.5)
    for month, name in zip(chart.months, names, strict=True):
        canvas.line(_x(month.end), 0, _x(month.end), PLOT_HEIGHT)
        write_text(canvas, name, _x((month.start + month.end) / 2), -11, SMALL, ink="muted", pull=0.5)


def _lanes(canvas: Canvas, chart: YearChart) -> None:
    for number, lane in enumerate(chart.lanes, start=1):
        y = -NAMES_HEIGHT - number * LANE_HEIGHT
        rule(canvas, y, left=LEFT)
        _side_label(canvas, lane.label, y + 1.5)
        canvas.setFillColor(colour(lane.colour))
        for bar in lane.bars:
            canvas.rect(_x(bar.x), y, PLOT_WIDTH * bar.width / 100, BAR_HEIGHT * bar.height / 100, 0, 1)


def _temperatures(canvas: Canvas, chart: YearChart) -> None:
    canvas.setLineJoin(1)
    canvas.setFillColor(Color(*colour("icon-sun").rgb(), alpha=0.35))
    for band in chart.temperatures:
        _trace(canvas, [*band.upper, *reversed(band.lower)], filled=True)
        _stroke(canvas, band.upper, "warm", 0.6)
        _stroke(canvas, band.lower, "cold", 0.6)
    for edge in (edge for band in chart.normals for edge in band):
        _stroke(canvas, edge, "ink", 0.8, DASHED)
    if (y := chart.freezing) is not None:
        _stroke(canvas, [(0, y), (100, y)], "snow", 0.7, DOTTED)


def _stroke(
    canvas: Canvas, points: Iterable[Point], ink: str, weight: float, dash: Sequence[float] = ()
) -> None:
    canvas.setStrokeColor(colour(ink))
    canvas.setLineWidth(weight)
    canvas.setDash(list(dash))
    _trace(canvas, points, filled=False)


def _trace(canvas: Canvas, points: Iterable[Point], *, filled: bool) -> None:
    path = canvas.beginPath()
    for index, (x, y) in enumerate(points):
        (path.lineTo if index else path.moveTo)(_x(x), _y(y))
    canvas.drawPath(path, stroke=not filled, fill=filled)
