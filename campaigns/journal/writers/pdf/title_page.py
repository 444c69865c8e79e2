"""The PDF's title page."""

from collections.abc import Iterator
from functools import partial

from reportlab.lib.enums import TA_CENTER
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Spacer

from campaigns.journal.journal import Journal
from campaigns.journal.writers.pdf.book import Picture
from campaigns.journal.writers.pdf.icons import draw_icon
from campaigns.journal.writers.pdf.style import HEIGHT, ITALIC, WIDTH, Typesetter, colour, style

ORNAMENT = ("clear", "partly_cloudy", "rainy", "wind", "snowy")
LONG_TITLE = 32


def title_page(journal: Journal, setter: Typesetter) -> Iterator[Flowable]:
    """Call this after making the other pages: it prints the warning about their missing letters."""
    centred = partial(style, alignment=TA_CENTER, leftIndent=36, rightIndent=36)
    yield Picture(0, _border)
    yield Spacer(0, 120)
    yield Picture(100, lambda canvas: draw_icon(canvas, "logo", WIDTH / 2 - 38, 24, 76))
    yield setter.paragraph(journal.title, centred(26 if len(journal.title) > LONG_TITLE else 40))
    yield Spacer(0, 10)
    yield setter.paragraph(journal.subtitle, centred(17, font=ITALIC, ink="accent"))
    yield Picture(100, _ornament)
    period, *small_print = journal.particulars
    yield setter.paragraph(period, centred(13, spaceAfter=8))
    for line in small_print:
        yield setter.paragraph(line, centred(9.5, font=ITALIC, ink="muted"))
    if warning := setter.warning(in_print=True):
        yield setter.paragraph(warning, centred(8, ink="muted", spaceBefore=30))


def _border(canvas: Canvas) -> None:
    canvas.setStrokeColor(colour("rule-strong"))
    for outset, weight in ((5, 1.6), (0, 0.5)):
        canvas.setLineWidth(weight)
        canvas.rect(-outset, -HEIGHT - outset, WIDTH + 2 * outset, HEIGHT + 20 + 2 * outset)


def _ornament(canvas: Canvas) -> None:
    for place, name in enumerate(ORNAMENT, start=-2):
        draw_icon(canvas, name, WIDTH / 2 + place * 46 - 15, 35, 30)
