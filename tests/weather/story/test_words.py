"""The words to read aloud: always there, never at odds with the day, and seldom the same."""

import re
from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from tests.weather.overland.days import day_from, seeded_days, setting
from weather.climate import CODES, builtin
from weather.overland.ground import Ground
from weather.overland.narration import narrate
from weather.overland.rolls import PlaceDice
from weather.overland.sky import Sky
from weather.season import Season
from weather.story.backdrop import Backdrop
from weather.story.facts import facts_of
from weather.story.past import Seen
from weather.story.phrases import topics
from weather.story.story import Stay, story_of
from weather.terrain import Terrain

HIGHS = (-40, 0, 20, 31, 35, 45, 55, 66, 78, 90, 110)
SPEEDS = (0, 0, 2, 5, 10, 15, 20, 25, 35, 40, 60, 90)
OPEN_SKIES = (Sky.SUNBAKED, Sky.CLEAR, Sky.PARTLY_CLOUDY, Sky.MOSTLY_CLOUDY)

# Words that a day may not have, and when.
FORBIDDEN = {
    "boots?|underfoot|ground|mud|grass|trees?|path|rocks?|stones?|fire(?! at)|walk(ing)?|dunes?": (
        lambda day, at: day.setting.site.at_sea
    ),
    "deck|sails?|mast|hull|rigging|bow|stern|aboard": lambda day, at: not day.setting.site.at_sea,
    "leaf|leaves(?! (a|every))|ferns|buds": (
        lambda day, at: at.koppen[0] == "E" or at.koppen[:2] == "BW" or day.setting.site.terrain == "desert"
    ),
    "grass|birds?|insects|moss|reeds|treetops": lambda day, at: at.koppen == "EF",
    r"sun\w*|dawn|dusk|daylight|shadows?|morning|evening|glare": lambda day, at: at.daylight.polar_night,
    r"stars?|starlight|constellation|dusk|dawn|sunset|nightfall|after dark|darkness": (
        lambda day, at: at.daylight.midnight_sun
    ),
    r"stars?|starlight|constellation|sun|sunlight|blue sky": lambda day, at: (
        day.sky not in OPEN_SKIES and day.wind_mph < 25
    ),
    r"(?<!yesterday's )wind|breeze|gale|gusts|blows": lambda day, at: not day.wind_mph,
    "dead still|barely moves|flat as oil": lambda day, at: day.wind_mph > 7,
    "thunder|lightning|hail": lambda day, at: day.sky not in (Sky.RAINY, Sky.DRIZZLY),
    "drizzle|showers?|raining|pouring|sleet|snowing|flurr(y|ies)": (
        lambda day, at: not day.sky.wet and not day.night_sky.wet
    ),
    "sweat|mosquitoes|oven|shirtsleeves": lambda day, at: day.high_f < 50,
    r"freez\w+|numb|rime": lambda day, at: day.feels_low_f > 32,
    "mud sucks|heavy with mud": lambda day, at: day.ground is not Ground.MUD,
    "soup|smear of mud|tries to keep": lambda day, at: day.high_f <= 32,
    "damp morning|seeing to|soft rain": lambda day, at: day.wind_mph >= 39,
    "hurricane": lambda day, at: day.beaufort.force < 12,
    "through the snow|under the snow(?!\\.)|on the snow": lambda day, at: day.ground is not Ground.SNOW,
}

# Words for how it feels, and the felt °F that they fit, by day and by night.
FELT_BY_DAY = {
    "hurts to breathe|teeth ache|no amount of clothing|white patches": range(-200, 5),
    "cold bites|too cold to keep still|numb fingers": range(5, 33),
    "raw edge|chill creeps|glad of every layer": range(33, 48),
    "cool on the face|keep a cloak on|hint of chill|cool weather": range(48, 61),
    "air is mild|shirtsleeves|no bite in the air|cloaks come off": range(61, 72),
    "brisk but no trouble|easy puffs|warmth goes with the sun": range(33, 200),
    "warm on your arms|roll up your sleeves|light sweat": range(72, 85),
    "in (this|the) heat|open oven": range(85, 200),
}
FELT_BY_NIGHT = {
    "sleep in a heap|for fear of the cold|cold wakes you": range(-200, 5),
    "no blanket is|stamps about": range(5, 33),
    "want a blanket|a chill comes on|closer to the fire": range(33, 54),
    "mild enough to sit out|easy night for sleeping|soft evening": range(54, 70),
    "too warm for blankets|relief from the warmth": range(70, 200),
}
# And the felt change since yesterday that they fit.
FELT_CHANGES = {
    "much colder|tightened its grip|mild by comparison|good deal cooler|a layer more": range(-200, -9),
    "cold has eased|less cold than|yesterday's bite|much warmer|air has softened": range(10, 200),
}


@cache
def every_kind_of_day():
    """Every terrain, climate and sky, with the rest drawn at random."""
    random, cases = Random(1), []
    for terrain, code, sky, _ in product(Terrain, CODES, Sky, range(2)):
        high_f = random.choice(HIGHS)
        day = day_from(
            (7, 7, 7),
            setting(terrain=terrain),
            random.getrandbits(48),
            sky=sky,
            high_f=high_f,
            low_f=high_f - random.choice((3, 12, 30)),
            wind_mph=random.choice(SPEEDS),
            ground=random.choice([Ground.DRY, Ground.DRY, *Ground]),
        )
        at = Backdrop.at(random.random(), code, code, random.choice((None, None, 64, 85)))
        before = Seen.of(random.choice(cases)[0], random.randrange(2)) if cases else None
        cases.append((day, at, before, story_of(day, at, len(cases), {len(cases) - 1: before}.get)))
    return cases


def test_every_day_has_two_or_three_sentences_without_figures():
    for *_, story in every_kind_of_day():
        assert re.fullmatch(r"([A-Z][a-z ',;-]+\. ?){2,3}", story.words)
        assert len(story.words) <= 270


@pytest.mark.parametrize("words", FORBIDDEN)
def test_no_words_contradict_the_day(words):
    pattern = re.compile(rf"\b({words})\b", re.IGNORECASE)
    told = [story.words for day, at, _, story in every_kind_of_day() if FORBIDDEN[words](day, at)]
    assert told
    assert not {text for text in told if pattern.search(text)}


@cache
def seeded_stays():
    """Each day of 60 in every climate and season, by both rules for wind chill, with the day before."""
    told = []
    for code, season, simple in product(CODES, Season, (False, True)):
        climate, stay = builtin(code), Stay(Backdrop.at(season.middle, code, code))
        where = setting(climate.modifiers(season), climate.normal(season.middle), simple_wind_chill=simple)
        days = seeded_days(PlaceDice(f"{season} {simple}", code), where, 60)
        words = [stay.next_story(day).words.lower() for day in days]
        told += zip(days, days[1:], words[1:], strict=False)
    return told


@pytest.mark.parametrize(
    ("phrases", "felt"),
    [
        (FELT_BY_DAY, lambda before, day: day.feels_high_f),
        (FELT_BY_NIGHT, lambda before, day: day.feels_low_f),
        (FELT_CHANGES, lambda before, day: day.feels_high_f - before.feels_high_f),
    ],
    ids=["day", "night", "change"],
)
def test_words_for_how_it_feels_fit_the_felt_temperature(phrases, felt):
    for words, fitting in phrases.items():
        search = re.compile(words).search
        figures = {felt(before, day) for before, day, text in seeded_stays() if search(text)}
        assert figures, words
        assert figures <= set(fitting), words


def test_nothing_freezes_in_air_that_only_feels_freezing():
    thawing = [text for _, day, text in seeded_stays() if day.low_f > 32 >= day.feels_low_f]
    assert thawing
    assert not [text for text in thawing if re.search("freez|frost comes|rime", text)]


def test_every_fact_that_a_phrase_names_is_one_that_a_day_can_have():
    facts = set()
    for day, at, before, story in every_kind_of_day():
        facts |= facts_of(day, at, story.headline.thunder, before, 0)
    assert not {fact for topic in topics().values() for fact in topic.facts} - facts


def test_only_a_party_that_stayed_is_told_what_became_of_the_place():
    days = [day_from((7, 3, 7), spare=spare, ground=Ground.SNOW, high_f=30) for spare in range(30)]

    def told(place):
        before = Seen(place, Sky.CLEAR, 30, days[0].wind_mph, Ground.DRY)
        return " ".join(story_of(day, Backdrop(), n, lambda _: before).words for n, day in enumerate(days))

    stayed, moved = told(0), told(1)
    assert ("wake to a white world" in stayed, "into snow country" in stayed) == (True, False)
    assert ("wake to a white world" in moved, "into snow country" in moved) == (False, True)


def test_a_ruled_day_is_told_as_if_it_had_been_rolled():
    ruled = day_from((7, 3, 7), sky=Sky.SNOWY, wind_mph=40)
    assert story_of(ruled, Backdrop(), 1) == story_of(ruled._replace(ruling=None), Backdrop(), 1)
    assert narrate(ruled) == narrate(ruled._replace(ruling=None))


@pytest.mark.parametrize("season", [Season.WINTER, Season.SUMMER])
def test_ninety_days_in_one_hex_seldom_repeat(season):
    for code in CODES:
        climate, stay = builtin(code), Stay(Backdrop.at(season.middle, code, code))
        where = setting(climate.modifiers(season), climate.normal(season.middle), climate.terrains[0])
        texts = Counter(stay.next_story(day).words for day in seeded_days(PlaceDice("a", code), where, 90))
        assert len(texts) >= 88, code
