"""Gives every hex of a file one of our terrains, and a climate."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from campaigns.importers.examples import first_few
from campaigns.importers.maps.climates import Band, band_at, suggest
from campaigns.importers.maps.corrections import corrected
from campaigns.importers.maps.roads import with_roads
from campaigns.importers.maps.terrain_words import Meaning, meaning_of
from campaigns.importers.maps.values import (
    LEAVE_OUT,
    Choices,
    FileHex,
    FileMap,
    ImportedHex,
    ImportedMap,
    WordReading,
)
from campaigns.importers.text import fold
from weather.climate import CODES
from weather.errors import InputError
from weather.grid import Layout, nearest
from weather.terrain import Terrain

_BANDS = {band.value: band for band in Band}


def interpret(found: FileMap, choices: Choices) -> ImportedMap:
    counts = Counter(each.word.casefold() for each in found.hexes)
    meanings = {word: meaning_of(word) for word in counts}
    words = [_reading(word, count, meanings[word]) for word, count in counts.most_common()]
    corrections, forgotten, of_corrections = corrected(counts, choices, is_export=found.is_export)
    choices = replace(choices, corrections=corrections)
    kept = [each for each in found.hexes if choices.corrections.get(each.word.casefold()) != LEAVE_OUT]
    if not kept:
        raise InputError("Every hex is left out. Give a terrain to at least one word.")
    kept, lines = with_roads(kept, found.lines, trails=choices.trails_as_roads)
    for word, correction in choices.corrections.items():
        if correction != LEAVE_OUT:
            meanings[word] = Meaning(rank=1, terrain=correction, cover="")
    code_in = _code_finder(choices)
    hexes = [
        _imported(each, meanings[each.word.casefold()], code_in(each.climate or ""), choices)
        for each in _with_latitudes(kept, choices)
    ]
    layout = choices.layout or found.layout
    warnings = [*found.warnings, *of_corrections]
    if not found.is_key:
        warnings += [*_terrain_warnings(words, choices), *_climate_warnings(hexes, choices)]
    hexes = _with_coastal_climates(hexes, layout)
    imported = ImportedMap(found.format, layout, hexes, words, warnings, corrections, forgotten, lines)
    return replace(imported, is_key=found.is_key, has_every_description=found.has_every_description)


def _reading(word: str, count: int, meaning: Meaning | None) -> WordReading:
    if meaning is None:
        return WordReading(word, count, None, is_guess=True)
    return WordReading(word, count, meaning.terrain, meaning.is_guess)


def _code_finder(choices: Choices) -> Callable[[str], str | None]:
    """A code in any letter case, alone or before its name, as in `Cfb (oceanic)`."""
    codes = {code.casefold(): code for code in (*CODES, *choices.own_climates)}
    return lambda text: codes.get(text.casefold()) or codes.get(fold(text).partition(" ")[0])


def _with_latitudes(hexes: list[FileHex], choices: Choices) -> list[FileHex]:
    if choices.latitudes is None:
        return hexes
    top, bottom = choices.latitudes
    rows = [each.position.row for each in hexes]
    first = min(rows)
    per_row = (bottom - top) / (max(rows) - first or 1)
    return [replace(each, latitude=top + (each.position.row - first) * per_row) for each in hexes]


def _imported(source: FileHex, meaning: Meaning | None, code: str | None, choices: Choices) -> ImportedHex:
    terrain = meaning.terrain if meaning else Terrain.GRASSLAND
    cover = _cover(source, terrain, meaning)
    from_land = source.climate_from_land
    if from_land is None:
        from_land = terrain is not Terrain.SEA or not (code or cover in ("tundra", "ice"))
    southern = source.southern
    if southern is None and source.latitude is not None:
        southern = source.latitude < 0
    return ImportedHex(
        source,
        terrain,
        terrain_known=meaning is not None,
        climate=code or suggest(cover, _stated_band(source) or choices.band or _likely_band(source, choices)),
        climate_known=code is not None,
        climate_from_land=from_land,
        southern=southern,
    )


def _cover(source: FileHex, terrain: Terrain, meaning: Meaning | None) -> str:
    if source.icy:
        return "tundra"
    return (meaning and meaning.cover) or terrain


def _stated_band(source: FileHex) -> Band | None:
    return _BANDS.get((source.climate or "").casefold())


def _likely_band(source: FileHex, choices: Choices) -> Band:
    return _usual_band(choices) if source.latitude is None else band_at(source.latitude)


def _usual_band(choices: Choices) -> Band:
    return choices.earlier.band or Band.TEMPERATE


def _with_coastal_climates(hexes: list[ImportedHex], layout: Layout | None) -> list[ImportedHex]:
    land = {each.source.position: each.climate for each in hexes if each.terrain is not Terrain.SEA}
    sea = [each.source.position for each in hexes if _follows_land(each) and not each.climate_known]
    climates = nearest(layout or Layout.FLAT_EVEN, land, sea)
    return [
        replace(each, climate=climates[each.source.position]) if each.source.position in climates else each
        for each in hexes
    ]


def _follows_land(each: ImportedHex) -> bool:
    return each.terrain is Terrain.SEA and each.climate_from_land


def _terrain_warnings(words: list[WordReading], choices: Choices) -> list[str]:
    doubtful = [each for each in words if each.is_guess and each.word not in choices.corrections]
    unknown = [f"“{each.word}”" for each in doubtful if each.word and not each.terrain]
    colours = [f"“{each.word}” as {each.terrain}" for each in doubtful if each.terrain]
    blank = sum(each.count for each in doubtful if not each.word)
    warnings = {
        f"Unknown terrain, which a new hex takes as grassland: {first_few(unknown)}.": unknown,
        f"Terrain was guessed from a colour: {first_few(colours)}.": colours,
        f"Hexes with no terrain, which a new hex takes as grassland: {blank:,}.": blank,
    }
    return [warning for warning, applies in warnings.items() if applies]


def _climate_warnings(hexes: list[ImportedHex], choices: Choices) -> list[str]:
    lacking = [each for each in hexes if not each.climate_known and not _stated_band(each.source)]
    unknown = {each.source.climate[:20]: each.source.label for each in lacking if each.source.climate}
    examples = [f"“{text}” in {label}" for text, label in unknown.items()]
    assumed = not choices.band and any(
        each.source.latitude is None and not _follows_land(each) for each in lacking
    )
    named = first_few(examples)
    land = f"a {_usual_band(choices)} land{', as at an earlier import' if choices.earlier.band else ''}"
    warnings = {
        f"Unknown climate, replaced by a suggestion: {named}. Write a code such as Cfb.": examples,
        f"Where the file gives no climate, one was suggested from the terrain, for {land}.": assumed,
    }
    return [warning for warning, applies in warnings.items() if applies]
