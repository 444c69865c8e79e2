"""Suggests a climate for a hex whose file gives none."""

import csv
from enum import StrEnum
from pathlib import Path


class Band(StrEnum):
    TROPICAL = "tropical"
    SUBTROPICAL = "subtropical"
    MEDITERRANEAN = "mediterranean"
    TEMPERATE = "temperate"
    CONTINENTAL = "continental"
    SUBARCTIC = "subarctic"
    POLAR = "polar"


_POLEWARD_EDGES = (
    (20, Band.TROPICAL),
    (35, Band.SUBTROPICAL),
    (52, Band.TEMPERATE),
    (59, Band.CONTINENTAL),
    (68, Band.SUBARCTIC),
)
_TABLE = Path(__file__).with_name("climates.csv").read_text(encoding="utf-8")
_CODES = {row["cover"]: row for row in csv.DictReader(_TABLE.splitlines())}


def band_at(latitude: float) -> Band:
    return next((band for edge, band in _POLEWARD_EDGES if abs(latitude) < edge), Band.POLAR)


def suggest(cover: str, band: Band) -> str:
    """`cover` is a terrain, or something that says more about climate, such as taiga."""
    return _CODES[cover][band]
