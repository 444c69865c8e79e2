"""The PDF's page with the map of the route, and its legend."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil
from typing import Final

from reportlab.lib.enums import TA_CENTER
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, PageBreak, Spacer, Table

from campaigns.journal.route_labels import END_RADIUS, End, Labels, Name, labels_for
from campaigns.journal.route_map import PENS, Pen, RouteLine, RouteMap
from campaigns.journal.writers.pdf.book import Picture, Section, double_rule, write_text
from campaigns.journal.writers.pdf.icons import ROUND, svg_path
from campaigns.journal.writers.pdf.style import HEIGHT, ITALIC, WIDTH, Typesetter, colour, style
from campaigns.journal.writers.pdf.terrain import draw_plate, draw_swatch

TEXT_SIZE, SMALL = 9, 8
LINE_WIDTH, FAR_LINE_WIDTH, CAMP_RADIUS = 1.8, 1.1, 1.9
BORDER, SAMPLE_WIDTH, KEY_ROW, KEYS_A_ROW = 4, 72, 21, 5
LEAST_HEIGHT = 280
OUTLINED: Final = 1


def route_page(drawn: RouteMap, period: str, setter: Typesetter) -> Iterator[Flowable]:
    above = [
        Section("The route", level=0),
        setter.paragraph("The route", style(28, alignment=TA_CENTER)),
        setter.paragraph(period, style(10, font=ITALIC, ink="muted", alignment=TA_CENTER)),
        Picture(12, double_rule),
        Spacer(0, 18),
    ]
    below = [Spacer(0, 12), _parties(drawn.lines, setter), *_notes(drawn, setter)]
    key_height = KEY_ROW * (1.5 + _key_rows(drawn))
    taken = key_height + sum(one.wrap(WIDTH, HEIGHT)[1] for one in above + below)
    labels = labels_for(drawn, WIDTH - 2 * BORDER, max(HEIGHT - taken - 3 * BORDER, LEAST_HEIGHT), TEXT_SIZE)
    labels = labels._replace(names=[name._replace(text=setter.plain(name.text)) for name in labels.names])
    yield PageBreak()
    yield from above
    yield Picture(labels.height + 2 * BORDER, partial(_paint_map, drawn, labels))
    yield Picture(key_height, partial(_paint_key, drawn, labels))
    yield from below


def _parties(lines: Sequence[RouteLine], setter: Typesetter) -> Table:
    rows = []
    for line in lines:
        sample = Picture(15, partial(_paint_sample, line))
        sample.width = SAMPLE_WIDTH
        party = setter.paragraph(line.party, style(10.5))
        rows.append([sample, [party, setter.paragraph(line.summary, style(SMALL, font=ITALIC, ink="muted"))]])
    look = [("VALIGN", (0, 0), (-1, -1), "TOP"), ("LEFTPADDING", (0, 0), (-1, -1), 0)]
    return Table(rows, colWidths=[SAMPLE_WIDTH, WIDTH - SAMPLE_WIDTH], style=look)


def _notes(drawn: RouteMap, setter: Typesetter) -> Iterator[Flowable]:
    look = style(SMALL, font=ITALIC, ink="muted")
    if drawn.left_out:
        yield setter.paragraph(
            f"These are the {len(PENS)} longest routes of {len(PENS) + drawn.left_out}. "
            "For another, download that party’s journal.",
            look,
        )
    if not drawn.for_gm:
        yield setter.paragraph("What has not been seen is left blank.", look)


def _paint_map(drawn: RouteMap, labels: Labels, canvas: Canvas) -> None:
    canvas.translate((WIDTH - labels.width) / 2, BORDER + labels.height)
    canvas.setLineJoin(ROUND)
    canvas.saveState()
    _paint_ground(canvas, drawn, labels)
    canvas.restoreState()
    for (x, y), pen in labels.camps:
        _draw_camp(canvas, x, -y, pen)
    for end in labels.ends:
        _draw_end(canvas, end._replace(at=(end.at[0], -end.at[1])))
    for name in labels.names:
        _draw_name(canvas, name)
    canvas.setLineJoin(0)
    canvas.setStrokeColor(colour("rule-strong"))
    for out, weight in ((BORDER - 0.7, 1.4), (0, 0.5)):
        canvas.setLineWidth(weight)
        canvas.rect(-out, out, labels.width + 2 * out, -labels.height - 2 * out)


def _paint_ground(canvas: Canvas, drawn: RouteMap, labels: Labels) -> None:
    """The terrain and the routes, clipped to the frame."""
    frame, scale = drawn.plate.box, labels.scale
    canvas.transform(scale, 0, 0, -scale, -frame.x * scale, frame.y * scale)
    edge = canvas.beginPath()
    edge.rect(*frame)
    canvas.setFillColor(colour("paper"))
    canvas.clipPath(edge, stroke=False, fill=True)
    draw_plate(canvas, drawn.plate, drawn.terrains, scale)
    width = (FAR_LINE_WIDTH if drawn.plate.far else LINE_WIDTH) / scale
    paths = [(svg_path(canvas, line.path), line.pen) for line in drawn.lines]
    canvas.setLineCap(ROUND)
    _set_pen(canvas, Pen("sheet"), width * 2.1)
    for path, _ in paths:
        canvas.drawPath(path)
    for path, pen in paths:
        _set_pen(canvas, pen, width)
        canvas.drawPath(path)


def _set_pen(canvas: Canvas, pen: Pen, width: float) -> None:
    canvas.setStrokeColor(colour(pen.ink))
    canvas.setLineWidth(width)
    canvas.setDash([dash * width for dash in pen.dashes])


def _draw_camp(canvas: Canvas, x: float, y: float, pen: Pen) -> None:
    _set_pen(canvas, Pen(pen.ink), 1)
    canvas.setFillColor(colour("sheet"))
    canvas.circle(x, y, CAMP_RADIUS, fill=True)


def _draw_end(canvas: Canvas, end: End) -> None:
    """A start is an open ring, and an end a full square."""
    (x, y), radius = end.at, END_RADIUS * TEXT_SIZE - 0.6
    ink, ground = (end.pen.ink, "sheet") if end.is_start else ("sheet", end.pen.ink)
    _set_pen(canvas, Pen(ink), 1.4 if end.is_start else 0.8)
    canvas.setFillColor(colour(ground))
    if end.is_start:
        canvas.circle(x, y, radius, fill=True)
    else:
        canvas.rect(x - radius, y - radius, 2 * radius, 2 * radius, fill=True)
    write_text(canvas, end.number, x, y - 2.4, 7, ink=ink, pull=0.5)


def _draw_name(canvas: Canvas, name: Name) -> None:
    _set_pen(canvas, Pen("sheet"), 0.7)
    if name.dot:
        canvas.setFillColor(colour("ink"))
        canvas.circle(name.dot[0], -name.dot[1], CAMP_RADIUS + 0.5, fill=True)
    x, y = name.at[0], -name.at[1] - TEXT_SIZE * 0.33
    canvas.saveState()
    canvas.setLineWidth(2.6)
    canvas.setFont(ITALIC, TEXT_SIZE)
    canvas.drawCentredString(x, y, name.text, mode=OUTLINED)
    canvas.restoreState()
    write_text(canvas, name.text, x, y, TEXT_SIZE, font=ITALIC, pull=0.5)


def _paint_sample(line: RouteLine, canvas: Canvas) -> None:
    canvas.setLineCap(ROUND)
    _set_pen(canvas, line.pen, LINE_WIDTH)
    canvas.line(6, 6, 56, 6)
    _draw_end(canvas, End((6, 6), line.pen, line.number, is_start=True))
    _draw_end(canvas, End((56, 6), line.pen, line.number, is_start=False))


def _key_rows(drawn: RouteMap) -> int:
    return ceil(len(drawn.legend) / KEYS_A_ROW)


def _paint_key(drawn: RouteMap, labels: Labels, canvas: Canvas) -> None:
    column, pen = WIDTH / KEYS_A_ROW, Pen("ink")
    signs = ["Start", "End", "A night’s camp"] if labels.camps else ["Start", "End"]
    _draw_end(canvas, End((9, 6), pen, "", is_start=True))
    _draw_end(canvas, End((column + 9, 6), pen, "", is_start=False))
    if labels.camps:
        _draw_camp(canvas, 2 * column + 9, 6, pen)
    for place, words in enumerate(signs):
        write_text(canvas, words, place * column + 23, 3.3, SMALL)
    for index, key in enumerate(drawn.legend):
        row, place = divmod(index, KEYS_A_ROW)
        y = 6 + KEY_ROW * (_key_rows(drawn) - row)
        draw_swatch(canvas, key, drawn.plate.hexagon, place * column + 9, y, 0.3)
        write_text(canvas, key.label, place * column + 23, y - 2.7, SMALL)
