"""The PDF's page size, fonts and colours, and the escaping of users' text for it."""

import re
import unicodedata
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from django.contrib.staticfiles import finders
from reportlab.lib.colors import Color, HexColor
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

PAGE_WIDTH, PAGE_HEIGHT = A4
MARGIN, HEAD, FOOT = 54, 76, 56
WIDTH, HEIGHT = PAGE_WIDTH - 2 * MARGIN, PAGE_HEIGHT - HEAD - FOOT

ROMAN, ITALIC = "Literata", "Literata-Italic"
STAND_IN = "□"
CHARACTERS_NAMED = 8


def _load(name: str) -> set[int]:
    font = TTFont(name, str(files("fontpkg_literata") / "files" / f"{name}[opsz,wght].ttf"))
    registerFont(font)
    return set(font.face.charToGlyph)


_GLYPHS = {*map(chr, _load(ROMAN) & _load(ITALIC)), "\n"}


def static_text(name: str) -> str:
    return Path(str(finders.find(name))).read_text(encoding="utf-8")


@cache
def colour(token: str) -> Color:
    """A token of the stylesheet's light scheme, which comes first in its file, without its transparency."""
    sheet = static_text("css/plate.css" if token.startswith("map-") else "css/tokens.css")
    digits, channels = re.findall(rf"--{token}: (?:#(\w+);|rgb\(([\d ]+))", sheet)[0]
    if channels:
        return Color(*(int(channel) / 255 for channel in channels.split()))
    return HexColor("#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits)))


def style(size: float, *, font: str = ROMAN, ink: str = "ink", **more: Any) -> ParagraphStyle:
    return ParagraphStyle(
        "", fontName=font, fontSize=size, leading=size * 1.35, textColor=colour(ink), **more
    )


def shortened(text: str, width: float, size: float) -> str:
    while len(text) > 1 and stringWidth(text, ROMAN, size) > width:
        text = text[:-2] + "…"
    return text


class Typesetter:
    """Escapes users' text, and notes the letters that the font lacks, which ReportLab would drop."""

    def __init__(self) -> None:
        self._missing: dict[str, None] = {}

    def plain(self, text: str) -> str:
        if _GLYPHS.issuperset(text):
            return text
        return "".join(map(self._glyph, unicodedata.normalize("NFC", text)))

    def markup(self, text: str) -> str:
        return escape(self.plain(text)).replace("\n", "<br/>")

    def paragraph(self, text: str, look: ParagraphStyle) -> Paragraph:
        return Paragraph(self.markup(text), look)

    def warning(self, *, in_print: bool = False) -> str:
        if not self._missing:
            return ""
        names = [f"U+{ord(one):04X}" if in_print else one for one in self._missing]
        listed = ", ".join(names[:CHARACTERS_NAMED]) + (" and more" if len(names) > CHARACTERS_NAMED else "")
        return (
            f"The PDF’s font lacks {listed}, and prints {STAND_IN} instead. "
            "To keep every character, print the journal’s Year page from your browser."
        )

    def _glyph(self, character: str) -> str:
        if character in _GLYPHS:
            return character
        if character.isspace():
            return " "
        if unicodedata.category(character) in ("Cc", "Cf") or "\ufe00" <= character <= "\ufe0f":
            return ""
        self._missing[character] = None
        return STAND_IN
