"""Collects and checks the hexes that a map's reader finds, and groups its warnings."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from campaigns.importers.examples import GroupedWarnings
from campaigns.importers.maps.values import FEET_PER_UNIT, Choices, FileHex, FileMap, LineKind, MapLine
from campaigns.importers.text import fold
from campaigns.lengths import DESCRIPTION_LENGTH, LABEL_LENGTH, NAME_LENGTH
from weather.errors import InputError
from weather.grid import MAX_HEXES, MAX_INDEX, Layout, Position
from weather.terrain import HIGHEST_FT, LOWEST_FT
from weather.units import nearest

MAX_LINE_STEPS = 5 * MAX_HEXES


def check_count(hexes: int) -> None:
    if hexes > MAX_HEXES:
        raise InputError(f"The map is over the limit of {MAX_HEXES:,} hexes. Import a part of it.")


def feet(height: float, unit: str) -> int:
    height_ft = height * FEET_PER_UNIT[unit]
    if not LOWEST_FT <= height_ft <= HIGHEST_FT:
        raise InputError(
            f"An elevation of {height:g} {unit} is not within {HIGHEST_FT:,} feet of sea level. "
            "Check the number and its unit."
        )
    return nearest(height_ft)


class Collector:
    """Merges a hex's several lines, and groups warnings by kind.

    Of each field the first value counts, but every description is kept.
    """

    def __init__(self) -> None:
        self._hexes: dict[Position, FileHex] = {}
        self._warnings = GroupedWarnings()
        self._descriptions: dict[Position, dict[str, None]] = defaultdict(dict)
        self._lines: dict[MapLine, set[Position]] = defaultdict(set)
        self._steps_left = MAX_LINE_STEPS

    def warn(self, message: str, example: str = "") -> None:
        """The examples take the place of `{}` in the message."""
        self._warnings.add(message, example)

    def assumed_unit(self, choices: Choices) -> str:
        """For heights whose unit neither the file nor the GM gives."""
        unit = choices.earlier.height_unit
        how = f"{unit}, as at an earlier import" if unit else "feet"
        self.warn(f"The file does not give the unit of its heights. They were read as {how}.")
        return unit or "feet"

    def add(self, found: FileHex) -> None:
        _check_place(found)
        found = self._shortened(found)
        earlier = self._hexes.get(found.position)
        self._hexes[found.position] = self._merged(earlier, found) if earlier else found
        check_count(len(self._hexes))
        if found.description:
            self._descriptions[found.position][found.description] = None

    def add_line(self, word: str, kind: LineKind, through: Iterable[Position]) -> None:
        """`through` is followed only for a road or a trail, and only as far as the limit."""
        hexes = self._lines[MapLine(word[:40].casefold(), kind)]
        if kind is LineKind.OTHER:
            return
        steps = list(islice(through, self._steps_left))
        self._steps_left -= len(steps)
        hexes.update(steps)
        if not self._steps_left:
            self.warn(f"Roads and trails were followed for {MAX_LINE_STEPS:,} hexes, and no further.")

    def finish(self, format: str, layout: Layout | None, *, is_key: bool = False) -> FileMap:
        if not self._hexes:
            raise InputError("The file has no hexes. Check that it is the right one.")
        hexes = [self._described(self._hexes[position]) for position in sorted(self._hexes)]
        _check_labels(hexes)
        return FileMap(format, hexes, self._warnings.messages(), layout, lines=self._lines, is_key=is_key)

    def _described(self, found: FileHex) -> FileHex:
        if found.position not in self._descriptions:
            return found
        text = "\n\n".join(self._descriptions[found.position])
        if len(text) > DESCRIPTION_LENGTH:
            self.warn(f"Descriptions were cut to {DESCRIPTION_LENGTH:,} characters in {{}}.", found.label)
        return replace(found, description=text[:DESCRIPTION_LENGTH].rstrip())

    def _shortened(self, found: FileHex) -> FileHex:
        name, region, word = found.name, found.region, found.word
        if max(len(name or ""), len(region or ""), len(word)) <= NAME_LENGTH:
            return found
        self.warn(f"Text was cut to {NAME_LENGTH} characters in {{}}.", found.label)
        return replace(found, name=name and _cut(name), region=region and _cut(region), word=_cut(word))

    def _merged(self, first: FileHex, later: FileHex) -> FileHex:
        changes = {key: value for key, value in vars(later).items() if vars(first)[key] in (None, "")}
        if first.word and later.word and fold(first.word) != fold(later.word):
            self.warn(
                "Where a hex has two terrains, the first counts: {}.",
                f"{first.label} ({first.word}, not {later.word[:NAME_LENGTH]})",
            )
        for what in ("name", "region", "climate", "elevation_ft"):
            if len({vars(first)[what], vars(later)[what]} - {None, ""}) > 1:
                kind = what.removesuffix("_ft")
                self.warn(f"Where a hex has two {kind}s, the first counts: {{}}.", first.label)
        if later.paved_road:
            changes["paved_road"] = True
        return replace(first, **changes)


def _cut(text: str) -> str:
    return text[:NAME_LENGTH].rstrip()


def _check_place(found: FileHex) -> None:
    if max(map(abs, found.position)) > MAX_INDEX:
        raise InputError(f"Columns and rows are numbered up to {MAX_INDEX:,}. Use lower numbers.")
    if len(found.label) > LABEL_LENGTH:
        raise InputError(f"A label has at most {LABEL_LENGTH} characters. Shorten “{_cut(found.label)}”.")


def _check_labels(hexes: list[FileHex]) -> None:
    seen = set()
    for each in hexes:
        if each.label in seen:
            raise InputError(f"Two hexes in different places are labelled {each.label}. Change one.")
        seen.add(each.label)
