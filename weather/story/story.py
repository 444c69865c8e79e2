"""`Story`: all that is told of a day, made from its weather, its backdrop and what the reader saw before."""

from typing import NamedTuple

from weather.overland.day import Day
from weather.story.backdrop import Backdrop
from weather.story.daylight import Daylight
from weather.story.facts import facts_of
from weather.story.headline import Headline, headline_of
from weather.story.past import SNOWLESS_DAYS, Past, Seen, no_past
from weather.story.words import words_for


class Story(NamedTuple):
    headline: Headline
    words: str
    daylight: Daylight


def story_of(day: Day, backdrop: Backdrop, number: int, past: Past = no_past, place: int = 0) -> Story:
    headline = headline_of(day, backdrop.climate, number, past)
    if (recorded := day.as_recorded) and recorded.words:
        return Story(headline, recorded.words, backdrop.daylight)
    facts = facts_of(day, backdrop, headline.thunder, past(number - 1), place)
    return Story(headline, words_for(day, facts, number), backdrop.daylight)


class Stay:
    """Tells the stories of consecutive days in one place and season, as `hexcast roll` needs."""

    def __init__(self, backdrop: Backdrop) -> None:
        self._backdrop, self._number = backdrop, 0
        self._seen: dict[int, Seen] = {}

    def next_story(self, day: Day) -> Story:
        self._number += 1
        story = story_of(day, self._backdrop, self._number, self._seen.get)
        self._seen[self._number] = Seen.of(day)
        self._seen.pop(self._number - SNOWLESS_DAYS, None)
        return story
