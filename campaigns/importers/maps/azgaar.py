"""Reads the cells GeoJSON of Azgaar's Fantasy Map Generator."""

import json
from typing import Any, NamedTuple

from campaigns.importers.maps.collecting import Collector, feet
from campaigns.importers.maps.other_programs import AZGAAR_WAY
from campaigns.importers.maps.sampling import Outline, encloses_ground, grid_over, sample
from campaigns.importers.maps.values import FEET_PER_UNIT, Choices, FileHex, FileMap
from weather.errors import InputError
from weather.grid import label_for
from weather.terrain import HIGHEST_FT

FORMAT = "Azgaar"
HILLS_FT = 3_000
MOUNTAINS_FT = 7_000
_CURE = f"The only JSON that is read as a map is Azgaar’s. {AZGAAR_WAY}"
_OTHER_EXPORTS = {"LineString": "rivers or routes", "Point": "markers"}
_MARINE = 0
_BIOMES = {
    _MARINE: "Marine",
    1: "Hot desert",
    2: "Cold desert",
    3: "Savanna",
    4: "Grassland",
    5: "Tropical seasonal forest",
    6: "Temperate deciduous forest",
    7: "Tropical rainforest",
    8: "Temperate rainforest",
    9: "Taiga",
    10: "Tundra",
    11: "Glacier",
    12: "Wetland",
}
# The generator has only twenty depths, so those in a file give away its unit.
_DEPTHS_M = (990, *(50 * (20 - level) / level for level in range(1, 20)))


class _Cell(NamedTuple):
    outline: Outline
    biome: int
    height: float


def read(text: str, choices: Choices) -> FileMap:
    cells = [_cell(feature, number) for number, feature in enumerate(_features(text), start=1)]
    collector = Collector()
    unit = choices.height_unit or _unit_of_depths(cells) or collector.assumed_unit(choices)
    outlines = [cell.outline for cell in cells]
    grid = grid_over(outlines, choices)
    if grid.warning:
        collector.warn(grid.warning)
    for number, outline in enumerate(outlines, start=1):
        if not encloses_ground(outline):
            collector.warn("Cells that cover no ground were passed over: {}.", str(number))
    for position, index in sample(grid, outlines).items():
        label = label_for(position)
        elevation_ft = _elevation_ft(cells[index], unit)
        if elevation_ft == HIGHEST_FT:
            collector.warn(f"Heights were lowered to the limit of {HIGHEST_FT:,} feet in {{}}.", label)
        word = _word(cells[index].biome, elevation_ft)
        collector.add(
            FileHex(position, label, word, elevation_ft=elevation_ft, latitude=grid.latitude(position))
        )
    return collector.finish(FORMAT, grid.layout)


def _features(text: str) -> list[Any]:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"The file's JSON is broken at line {error.lineno}. {_CURE}") from error
    except (RecursionError, ValueError) as error:
        raise InputError(f"The file's JSON cannot be read. {_CURE}") from error
    match document:
        case {"features": [{"properties": {"biome": _}}, *_] as features}:
            return list(features)
        case {"features": [{"geometry": {"type": str(shape)}}, *_]}:
            held = _OTHER_EXPORTS.get(shape, "zones or other shapes")
            raise InputError(f"This GeoJSON file has {held}, and no cells with biomes. {_CURE}")
        case {"features": _}:
            raise InputError(f"This GeoJSON file has no cells with biomes. {_CURE}")
    raise InputError(f"This JSON file is not a map that Hexcast knows. {_CURE}")


def _cell(feature: Any, number: int) -> _Cell:
    broken = InputError(f"Cell {number} of the file lacks a sound outline, biome or height. {_CURE}")
    try:
        rings = feature["geometry"]["coordinates"]
        # Version 1.99 wrote a cell's one ring without the list round it.
        ring = rings[0] if isinstance(rings[0][0], list) else rings
        outline = [(float(x), float(y)) for x, y, *_ in ring]
        cell = _Cell(outline, int(feature["properties"]["biome"]), float(feature["properties"]["height"]))
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        raise broken from error
    on_the_globe = all(abs(x) <= 720 and abs(y) <= 180 for x, y in outline)
    if not (outline and on_the_globe and abs(cell.height) < 1e9):
        raise broken
    return cell


def _unit_of_depths(cells: list[_Cell]) -> str | None:
    depths = {-cell.height for cell in cells if cell.height < 0}
    fitting = [unit for unit in FEET_PER_UNIT if all(_is_a_depth(depth, unit) for depth in depths)]
    return fitting[0] if len(fitting) == 1 else None


def _is_a_depth(depth: float, unit: str) -> bool:
    per_metre = FEET_PER_UNIT["metres"] / FEET_PER_UNIT[unit]
    return any(abs(depth - metres * per_metre) < 0.7 for metres in _DEPTHS_M)


def _elevation_ft(cell: _Cell, unit: str) -> int:
    """A party at sea is on the surface, however deep the water."""
    return feet(min(max(cell.height, 0) * FEET_PER_UNIT[unit], HIGHEST_FT), "feet")


def _word(biome: int, elevation_ft: int) -> str:
    """The cell's terrain word: its biome, with "hills" or "mountains" added by height."""
    name = _BIOMES.get(biome, f"Biome {biome}")
    if biome == _MARINE or elevation_ft < HILLS_FT:
        return name
    return f"{name} {'hills' if elevation_ft < MOUNTAINS_FT else 'mountains'}"
