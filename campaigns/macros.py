"""Writes a party's `forecast.json`: the players' page as JSON, which a virtual tabletop's macros read.

The manual describes the keys.
"""

from typing import Any

from campaigns.chat import chat_text
from campaigns.history.hazards import Hazards, Names
from campaigns.history.players import PlayersView
from weather.overland.games.game import Hazard
from weather.overland.reading import Reading
from weather.story.headline import Headline
from weather.units import Units, nearest


def macro_facts(view: PlayersView, units: Units) -> dict[str, Any]:
    report = view.report
    return {
        "party": report.party,
        "hex": report.hex,
        "terrain": report.terrain,
        "date": report.date,
        "weekday": report.weekday,
        "season": report.season,
        "moons": [{"moon": moon.moon, "phase": moon.name} for moon in report.moons],
        "today": _reading(report.weather),
        "sentence": report.sentence,
        "event": report.event,
        "effects": {when: [one._asdict() for one in some] for when, some in report.effects._asdict().items()},
        "ground_lasts": report.ground_lasts,
        "distance": report.distance,
        "sheltered": report.sheltered,
        "streaks": [one.streak._asdict() | {"names": one.names} for one in report.exposures],
        "checks_due": view.owe_a_check,
        "checks": view.checks,
        "notes": view.notes,
        "recent": [
            {"date": past.date} | _reading(past.weather) | _headline(past.headline) for past in report.recent
        ],
        "forecast_hex": view.forecast_hex,
        "forecast": [{"date": one.date} | _with_metric(one.outlook._asdict()) for one in view.forecast],
        "text": chat_text(report, units),
        "advice": view.advice,
        "journey": view.journey and view.journey._asdict(),
        **_headline(report.headline),
        "sunrise": report.daylight.sunrise,
        "sunset": report.daylight.sunset,
        "daylight_hours": report.daylight.hours,
        "game": view.game.key,
        "sheltered_characters": report.sheltered_few.names if report.sheltered_few else [],
        "cold_and_heat": report.hazards and _hazards(report.hazards),
    }


def _hazards(hazards: Hazards) -> dict[str, Any]:
    return {
        "day": [_target(*group) for group in hazards.day],
        "night": [_target(*group) for group in hazards.night],
        "water": [{"names": who.names, "amount": amount} for amount, who in hazards.water],
        "rolled": [{"name": one.name, "lost": one.lost, "text": str(one)} for one in hazards.rolled],
    }


def _target(hazard: Hazard, who: Names) -> dict[str, Any]:
    return {"names": who.names, **hazard._asdict()}


def _headline(headline: Headline) -> dict[str, Any]:
    return {"headline": headline.name, "dangerous": headline.dangerous, "thunder": headline.thunder}


def _reading(weather: Reading) -> dict[str, Any]:
    return _with_metric(weather._asdict() | {"beaufort": weather.beaufort.force})


def _with_metric(facts: dict[str, Any]) -> dict[str, Any]:
    metric = Units.METRIC
    return (
        facts
        | {f"{key[:-2]}_c": metric.degrees(value) for key, value in facts.items() if key.endswith("_f")}
        | {
            f"{key[:-4]}_kmh": nearest(metric.far(value))
            for key, value in facts.items()
            if key.endswith("_mph")
        }
        | ({"km": round(metric.far(facts["miles"]), 1)} if "miles" in facts else {})
    )
