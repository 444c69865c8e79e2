"""Draws the world in ink and wash, as a stand-in for a map that a GM drew or bought."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import pairwise
from math import cos, pi, sin
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from scripts.screenshots.world import LAND, LAYOUT, ROAD, TOWNS
from scripts.server import CHECKOUT
from weather.grid import LANE_WIDTH, Position
from weather.terrain import Terrain

Point = tuple[float, float]
Shades = NDArray[np.float64]

HEX_PX = 100
SIZE = (round((LAND.columns + 0.4) * LANE_WIDTH * HEX_PX), round((LAND.rows + 0.5) * HEX_PX))
FONT = CHECKOUT / "static" / "vendor" / "literata" / "latin-italic.woff2"
INK, PAPER, WATER = (58, 40, 24), (244, 228, 186), (62, 112, 132)
WASHES = {
    Terrain.GRASSLAND: (208, 208, 128),
    Terrain.FOREST: (150, 178, 104),
    Terrain.SWAMP: (150, 172, 132),
    Terrain.SCRUBLAND: (220, 200, 124),
    Terrain.HILLS: (210, 182, 122),
    Terrain.MOUNTAINS: (186, 160, 124),
    Terrain.BARRENS: (226, 188, 132),
    Terrain.DESERT: (244, 208, 130),
}
RIVERS = [
    [(12, 6), (10, 7), (9, 8), (7, 8), (6, 9), (2, 10)],
    [(11, 13), (9, 13), (8, 14), (6, 14), (3, 15)],
    [(15, 6), (18, 5), (20, 6), (22, 6), (23, 8), (25, 8)],
]
# The words, the hex at their middle, their size and their slant in degrees.
LETTERING = [
    ("G r e y   S e a", (3, 13), 60, 80),
    ("The  Horse  Plains", (21, 5), 54, 0),
    ("The  Sunward  Waste", (20, 12), 60, 0),
]


def pixel_of(position: Position) -> Point:
    x, y = LAYOUT.centre(position)
    return (x - 0.3 * LANE_WIDTH) * HEX_PX, (y - 0.5) * HEX_PX


def draw_map() -> Image.Image:
    pen = Pen(_washed_paper())
    for course in RIVERS:
        pen.river([pixel_of(Position(*position)) for position in course])
    picture = Image.composite(_sea(), pen.picture, _grey(_distance_inland() < 0.5))
    pen = Pen(picture)
    pen.road([pixel_of(position) for position in ROAD])
    pen.land()
    for position in TOWNS.values():
        pen.town(*pixel_of(position))
    for words, (column, row), size, slant in LETTERING:
        pen.letter(words, pixel_of(Position(column, row)), size, slant)
    return picture


def _grey(shades: Shades | NDArray[np.bool_]) -> Image.Image:
    return Image.fromarray((np.clip(shades, 0, 1) * 255).astype(np.uint8))


def _blurred(picture: Image.Image, radius: float) -> Shades:
    return np.asarray(picture.filter(ImageFilter.GaussianBlur(radius)), np.float64) / 255


def _noise(*cells_across: int) -> Shades:
    """From about −0.5 to 0.5. Each octave is half as strong as the last."""
    octaves = (_grey(np.random.default_rng(cells).random((cells, cells))) for cells in cells_across)
    shades = np.zeros(SIZE[::-1])
    for number, octave in enumerate(octaves):
        shades += (np.asarray(octave.resize(SIZE, Image.Resampling.BICUBIC)) / 255 - 0.5) / 2**number
    return shades


def _hexes_filled(mode: str, colour_of: Callable[[Terrain], int | tuple[int, int, int]]) -> Image.Image:
    picture = Image.new(mode, SIZE)
    draw = ImageDraw.Draw(picture)
    # The larger discs fill the margin, and the smaller ones then give each hex its own.
    for radius in (1.5 * HEX_PX, 0.56 * HEX_PX):
        for position, plot in LAND.plots.items():
            draw.circle(pixel_of(position), radius, fill=colour_of(plot.terrain))
    return picture


@cache
def _distance_inland() -> Shades:
    """Over 0.5 on land, with a ragged coast."""
    land = _hexes_filled("L", lambda terrain: 0 if terrain is Terrain.SEA else 255)
    return _blurred(land, 0.4 * HEX_PX) + 0.36 * _noise(30, 70, 160)


def _washed_paper() -> Image.Image:
    washes = _blurred(_hexes_filled("RGB", lambda terrain: WASHES.get(terrain, PAPER)), 0.35 * HEX_PX)
    return _grey((0.8 * washes + 0.2 * np.array(PAPER) / 255) * (1 + 0.09 * _noise(9, 40, 300))[..., None])


def _sea() -> Image.Image:
    """Deeper away from the coast, which is inked and has ripples round it."""
    land = _grey(_distance_inland() >= 0.5)
    nearness = _blurred(land, 0.45 * HEX_PX)
    colours = np.array([120, 170, 180]) + nearness[..., None] * np.array([170, 110, 50])
    for level in (0.03, 0.11, 0.24):
        colours[np.abs(nearness / level - 1) < 0.012 / level**0.5] = (84, 132, 148)
    colours[_blurred(land, 3) > 0.06] = INK
    return _grey(colours / 255 * (1 + 0.07 * _noise(12, 200))[..., None])


class Pen:
    def __init__(self, picture: Image.Image) -> None:
        self.picture, self.draw, self.random = picture, ImageDraw.Draw(picture), Random(1)

    def line(self, points: Iterable[Point], width: int = 3, colour: tuple[int, int, int] = INK) -> None:
        self.draw.line(list(points), fill=colour, width=width, joint="curve")

    def wandering(self, points: list[Point], rounds: int, stray: float) -> list[Point]:
        for _ in range(rounds):
            middles = [
                ((ax + bx) / 2 + self.random.gauss(0, stray), (ay + by) / 2 + self.random.gauss(0, stray))
                for (ax, ay), (bx, by) in pairwise(points)
            ]
            points = [*(point for pair in zip(points, middles, strict=False) for point in pair), points[-1]]
            stray /= 2
        return points

    def river(self, course: list[Point]) -> None:
        points = self.wandering(course, 4, 20)
        for number in range(len(points) - 2):
            self.line(points[number : number + 3], 3 + 9 * number // len(points), WATER)

    def road(self, course: list[Point]) -> None:
        for point in self.wandering(course, 3, 4):
            self.draw.circle(point, 3, fill=(128, 66, 30))

    def land(self) -> None:
        symbols: dict[Terrain, tuple[Callable[[float, float], None], int]] = {
            Terrain.MOUNTAINS: (self.peak, 2),
            Terrain.HILLS: (self.hill, 2),
            Terrain.FOREST: (self.tree, 9),
            Terrain.SWAMP: (self.tuft, 5),
            Terrain.GRASSLAND: (self.tuft, 1),
            Terrain.SCRUBLAND: (self.tuft, 2),
            Terrain.DESERT: (self.dune, 1),
            Terrain.BARRENS: (self.dune, 1),
        }
        inland, spots = _distance_inland(), []
        for position, plot in LAND.plots.items():
            if plot.terrain in symbols and position not in ROAD and position not in TOWNS.values():
                symbol, count = symbols[plot.terrain]
                x, y = pixel_of(position)
                for number in range(count):
                    turn, far = 2.4 * number + self.random.random(), 46 * ((number + 0.6) / count) ** 0.5
                    spots.append((y + far * sin(turn), x + far * cos(turn), symbol))
        # From the back to the front, so that nearer symbols overlap further ones.
        for y, x, symbol in sorted(spots, key=lambda spot: spot[0]):
            if inland[min(int(y), SIZE[1] - 1), min(int(x), SIZE[0] - 1)] > 0.7:
                symbol(x, y + 14)

    def peak(self, x: float, y: float) -> None:
        height = self.random.uniform(62, 104)
        top = (x + self.random.uniform(-8, 8), y + 12 - height)
        west, east, ridge = (
            self.wandering([top, (x + across * height, y + 12)], 3, 4) for across in (-0.62, 0.62, 0.08)
        )
        self.draw.polygon([*west, *east[::-1]], fill=(242, 230, 204))
        self.draw.polygon([*ridge, *east[::-1]], fill=(138, 112, 88))
        self.line([*west[::-1], *east], 4)
        self.line(ridge[:-2], 2)

    def hill(self, x: float, y: float) -> None:
        half = self.random.uniform(26, 38)
        brow = [(x + half * (step / 6 - 1), y - 0.7 * half * sin(pi * step / 12)) for step in range(13)]
        self.draw.polygon(brow, fill=(222, 196, 136))
        self.line(brow)
        for across, down in brow[7:11]:
            self.line([(across, down + 5), (across - 5, down + 14)], 2)

    def tree(self, x: float, y: float) -> None:
        size = self.random.uniform(11, 15)
        self.line([(x, y), (x, y - size)])
        green = (self.random.randint(84, 124), self.random.randint(132, 152), 76)
        self.draw.circle((x, y - 1.6 * size), size, fill=green, outline=INK, width=2)
        self.draw.circle((x - 0.3 * size, y - 1.9 * size), 0.35 * size, fill=(160, 186, 108))

    def tuft(self, x: float, y: float) -> None:
        for lean in (-1, 0, 1):
            self.line([(x + 4 * lean, y), (x + 9 * lean, y - 13 + 4 * abs(lean))], 2, (104, 100, 52))

    def dune(self, x: float, y: float) -> None:
        crest = [(x + 6 * step - 30, y - 14 - 7 * sin(step / 2)) for step in range(11)]
        self.line(crest, 3, (168, 116, 56))

    def town(self, x: float, y: float) -> None:
        for across, height in ((0, 40), (-20, 18), (20, 22)):
            left, right, eaves = x + across - 10, x + across + 10, y + 16 - height
            self.draw.rectangle((left, eaves, right, y + 16), fill=(252, 244, 224), outline=INK, width=2)
            roof = [(left - 4, eaves), (x + across, eaves - 18), (right + 4, eaves)]
            self.draw.polygon(roof, fill=(172, 62, 36), outline=INK, width=2)

    def letter(self, words: str, middle: Point, size: int, slant: int) -> None:
        mask = Image.new("L", SIZE)
        ImageDraw.Draw(mask).text(middle, words, fill=255, font=ImageFont.truetype(FONT, size), anchor="mm")
        self.picture.paste(INK, mask=mask.rotate(slant, Image.Resampling.BICUBIC, center=middle))
