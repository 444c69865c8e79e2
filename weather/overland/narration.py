"""A day described in a few words to read aloud. They hold no figures, so they suit any reader's units."""

from collections.abc import Mapping
from typing import TypeVar

from weather.dice import die
from weather.overland.day import Day
from weather.overland.tables import load

Phrase = TypeVar("Phrase")
_PHRASES = load("narration")


def narrate(day: Day) -> str:
    def pick(phrases: list[str], part: str) -> str:
        return phrases[die(len(phrases), day.dice.spare, "narration", part) - 1]

    sky = pick(_PHRASES["sky"][day.sky], "sky")
    wind = pick(_from_threshold(_PHRASES["wind"], day.beaufort.force), "wind")
    air = _from_threshold(_PHRASES["air"], day.feels_high_f)
    ground = _PHRASES["ground"].get(day.ground)
    blowing = wind.replace("{from}", day.wind_from.word if day.wind_from else "")
    return f"{sky}, and {blowing}. {air}{f', and {ground}' if ground else ''}."


def _from_threshold(phrases: Mapping[str, Phrase], value: int) -> Phrase:
    return phrases[max((start for start in phrases if int(start) <= value), key=int)]
