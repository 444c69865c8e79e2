"""The PDF's page layout, with running heads, page numbers and bookmarks, and helpers to draw on it."""

import io
from collections.abc import Callable
from threading import Lock
from typing import Any

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate

from campaigns.journal.writers.pdf.style import (
    FOOT,
    HEIGHT,
    ITALIC,
    MARGIN,
    PAGE_HEIGHT,
    PAGE_WIDTH,
    ROMAN,
    WIDTH,
    Typesetter,
    colour,
    shortened,
)

Painter = Callable[[Canvas], None]

RUNNING_HEAD_SIZE = 8.5

# ReportLab keeps one read position in each font's file, so two PDFs built at once would corrupt it.
_ONE_AT_A_TIME = Lock()


class Picture(Flowable):
    """A strip of the page's width, in which `paint` draws from the lower left corner."""

    def __init__(self, height: float, paint: Painter) -> None:
        super().__init__()
        self.width, self.height, self.paint = WIDTH, height, paint

    def draw(self) -> None:
        self.paint(self.canv)


class Section(Picture):
    """Starts a section. `continued` draws above the text of each further page of it, until `SectionEnd`."""

    def __init__(self, title: str, level: int, continued: Painter | None = None) -> None:
        super().__init__(0, self._bookmark)
        self.title, self.level, self.continued = title, level, continued

    def _bookmark(self, canvas: Canvas) -> None:
        key = f"section-{id(self)}"
        canvas.bookmarkPage(key)
        canvas.addOutlineEntry(self.title, key, self.level)


class SectionEnd(Picture):
    def __init__(self) -> None:
        super().__init__(0, lambda canvas: None)


def write_text(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    size: float,
    *,
    font: str = ROMAN,
    ink: str = "ink",
    pull: float = 0,
) -> None:
    """`pull` aligns the text on `x`: 0 by its left end, 0.5 by its middle, 1 by its right end."""
    canvas.setFont(font, size)
    canvas.setFillColor(colour(ink))
    canvas.drawString(x - (pull and pull * canvas.stringWidth(text, font, size)), y, text)


def rule(canvas: Canvas, y: float, weight: float = 0.4, ink: str = "rule", left: float = 0) -> None:
    canvas.setStrokeColor(colour(ink))
    canvas.setLineWidth(weight)
    canvas.line(left, y, WIDTH, y)


def double_rule(canvas: Canvas) -> None:
    rule(canvas, 3, 1.4, "rule-strong")
    rule(canvas, 0, 0.4, "rule-strong")


class _Book(BaseDocTemplate):
    def __init__(self, file: io.BytesIO, title: str, running_title: str) -> None:
        page = (PAGE_WIDTH, PAGE_HEIGHT)
        super().__init__(
            file, pagesize=page, title=title, author="", creator="Hexcast", initialFontName=ROMAN
        )
        self.running_title = shortened(running_title, WIDTH / 2, RUNNING_HEAD_SIZE)
        self.section: Section | None = None
        frame = Frame(MARGIN, FOOT, WIDTH, HEIGHT, 0, 0, 0, 0)
        self.addPageTemplates(PageTemplate(frames=[frame], onPage=self._furnish))

    def afterFlowable(self, flowable: Flowable) -> None:  # noqa: N802
        if isinstance(flowable, Section | SectionEnd):
            self.section = flowable if isinstance(flowable, Section) else None

    def _furnish(self, canvas: Canvas, _: Any) -> None:
        if self.page == 1:
            return
        canvas.saveState()
        canvas.translate(MARGIN, FOOT + HEIGHT)
        write_text(canvas, str(self.page), WIDTH / 2, -HEIGHT - 26, 8.5, ink="muted", pull=0.5)
        write_text(canvas, self.running_title, 0, 34, RUNNING_HEAD_SIZE, font=ITALIC, ink="muted")
        if self.section and self.section.continued:
            title = shortened(self.section.title, WIDTH / 2 - 60, RUNNING_HEAD_SIZE) + ", continued"
            write_text(canvas, title, WIDTH, 34, RUNNING_HEAD_SIZE, font=ITALIC, ink="muted", pull=1)
            self.section.continued(canvas)
        canvas.restoreState()


def bind(story: list[Flowable], title: str, setter: Typesetter) -> bytes:
    file = io.BytesIO()
    with _ONE_AT_A_TIME:
        _Book(file, title, setter.plain(title)).build(story)
    return file.getvalue()
