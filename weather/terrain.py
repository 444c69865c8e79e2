"""The kinds of terrain that a hex can have, and the limits of its elevation."""

from enum import StrEnum


class Terrain(StrEnum):
    GRASSLAND = "grassland"
    SCRUBLAND = "scrubland"
    FOREST = "forest"
    JUNGLE = "jungle"
    DESERT = "desert"
    BARRENS = "barrens"
    SWAMP = "swamp"
    HILLS = "hills"
    MOUNTAINS = "mountains"
    SEA = "sea"

    @property
    def mud_prone(self) -> bool:
        return self in (Terrain.GRASSLAND, Terrain.SCRUBLAND)

    @property
    def wooded(self) -> bool:
        return self in (Terrain.FOREST, Terrain.JUNGLE)


LOWEST_FT = -40_000
HIGHEST_FT = 40_000
