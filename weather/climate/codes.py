"""The 30 Köppen codes, described for a GM who has never met one."""

import csv
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum
from functools import cache
from pathlib import Path
from types import MappingProxyType

from weather.errors import InputError
from weather.matching import named, simplify
from weather.terrain import Terrain

DATA = Path(__file__).parent / "data"


class Family(StrEnum):
    TROPICAL = "Tropical"
    DRY = "Dry"
    TEMPERATE = "Temperate"
    CONTINENTAL = "Continental"
    POLAR = "Polar"


_FAMILY_OF_LETTER = dict(zip("ABCDE", Family, strict=True))


@dataclass(frozen=True, slots=True)
class Kind:
    """What a Köppen code stands for. The most typical terrain comes first."""

    code: str
    name: str
    description: str
    terrains: tuple[Terrain, ...]
    places: tuple[str, ...]
    biome: str = ""

    @property
    def family(self) -> Family:
        return _FAMILY_OF_LETTER[self.code[0]]


@cache
def read_data(name: str) -> list[dict[str, str]]:
    with (DATA / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _kind(row: dict[str, str]) -> Kind:
    terrains = tuple(map(Terrain, row["terrains"].split()))
    places = tuple(row["places"].split("; "))
    return Kind(row["code"], row["name"], row["description"], terrains, places, row["biome"])


KINDS = MappingProxyType({row["code"]: _kind(row) for row in read_data("codes.csv")})
CODES = tuple(KINDS)


def parse_code(text: str, codes: Iterable[str] = CODES) -> str:
    """The one of `codes` that was meant, whatever its case, accents or quotation marks."""
    every = list(codes)
    if len(found := named(text, every, lambda code: [code])) == 1:
        return found[0]
    known = {simplify(code): code for code in every}
    near = get_close_matches(simplify(text)[:20], known, n=1)
    guess = f"Did you mean {known[near[0]]}? " if near else ""
    shown = " ".join(text.split())[:20]
    raise InputError(f"There is no climate “{shown}”. {guess}Choose from {', '.join(every)}.")
