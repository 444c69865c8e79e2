"""The source of a wiki page's climate table, rewritten as tab-separated lines."""

import html
import re

from weather.calendar import EARTH
from weather.climate.months import MONTHS
from weather.errors import InputError

_OPENING = re.compile(
    r"\{\{\s*(weather[ _]?box|climate[ _]chart)|^\s*\{\||^\s*\|\s*Jan [\w ]+=", re.IGNORECASE | re.MULTILINE
)
_ASIDE = re.compile(r"<!--.*?-->|<ref[^<>]*/>|<ref[^<>]*>.*?</ref>|<[^<>\n]+>|'{2,}", re.DOTALL)
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]")
_MONTHS = [month.name[:3] for month in EARTH.months]
_PARAMETER = re.compile(rf"\|\s*({'|'.join(_MONTHS)}) ([\w ]+)=([^|}}]*)", re.IGNORECASE)
_CHART = re.compile(r"\{\{\s*climate[ _]chart\s*\|((?:[^{}]|\{\{[^{}]*\}\})*)", re.IGNORECASE)


def is_wikitext(text: str) -> bool:
    return bool(_OPENING.search(text))


def as_table(text: str) -> str:
    """From a Weather box, a Climate chart or a plain wiki table, whichever is there, in that order."""
    text = html.unescape(_LINK.sub(r"\1", _ASIDE.sub("", text)))
    lines = _weather_box(text) or _climate_chart(text) or _plain_table(text)
    if not lines:
        raise InputError(
            "This wikitext has no parameters such as “Jan high C”. Copy the table as the page shows it."
        )
    return "\n".join("\t".join(" ".join(cell.split()) for cell in line) for line in lines)


def _weather_box(text: str) -> list[list[str]]:
    """A line for each of `high C`, `rain days` and the like. A second box gives lines of its own."""
    lines = []
    for box in re.split(r"(?i)\{\{\s*weather[ _]?box", text):
        rows: dict[str, list[str]] = {}
        for month, name, value in _PARAMETER.findall(box):
            if value.strip():
                rows.setdefault(name.strip(), ["—"] * MONTHS)[_MONTHS.index(month.title())] = value
        lines += [[name, *cells] for name, cells in rows.items()]
    return lines and [["Month", *_MONTHS], *lines]


def _climate_chart(text: str) -> list[list[str]]:
    """Its unnamed parameters are a title, and then each month's low, high and precipitation."""
    if not (chart := _CHART.search(text)):
        return []
    parameters = re.sub(r"\{\{[^{}]*\}\}", "", chart[1]).split("|")
    figures = [each for each in parameters if "=" not in each][1 : 1 + 3 * MONTHS]
    imperial = re.search(r"\|\s*units\s*=\s*imperial", chart[1], re.IGNORECASE)
    labels = (
        ("low F", "high F", "precipitation inch") if imperial else ("low C", "high C", "precipitation mm")
    )
    return [["Month", *_MONTHS], *([label, *figures[n::3]] for n, label in enumerate(labels))]


def _plain_table(text: str) -> list[list[str]]:
    table = text.partition("{|")[2].partition("\n|}")[0]
    rows = [re.split(r"\n *[|!]|\|\||!!", row)[1:] for row in re.split(r"\n *\|[-+].*", table)]
    # What stands before a cell's single bar is its style.
    return [[cell.rpartition("|")[2] for cell in row] for row in rows if row]
