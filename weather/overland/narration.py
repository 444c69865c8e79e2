"""The words for a day of which nothing else is known: not its climate, its season or the day before."""

from weather.overland.day import Day
from weather.story.backdrop import Backdrop
from weather.story.story import story_of


def narrate(day: Day) -> str:
    return story_of(day, Backdrop(), day.dice.spare).words
