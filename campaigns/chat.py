"""Today's weather report as a message to paste into Discord or another chat."""

import re

from campaigns.history.report import Exposure, Report
from weather.overland.effects import Effect
from weather.overland.reading import Reading
from weather.units import Units

ZERO_WIDTH_SPACE = "\u200b"
MAX_LENGTH = 2_000  # Discord refuses a longer message.


def chat_text(report: Report, units: Units) -> str:
    """The message. If it is too long, characters are counted instead of named, then last lines are cut."""
    lines = _weather_lines(report, units)
    named = [*lines, *(plain(exposure.text) for exposure in report.exposures), *hazard_lines(report)]
    if _fits(named):
        return "\n".join(named)
    lines += [*map(_counted, report.exposures), *hazard_lines(report)]
    while not _fits(lines):
        lines[-2:] = ["…"]
    return "\n".join(lines)


def weather_line(weather: Reading, units: Units) -> str:
    wind = f"wind {weather.wind_from} {units.speed(weather.wind_mph)}" if weather.wind_from else "still air"
    temperatures = f"{units.temperature(weather.high_f)} / {units.temperature(weather.low_f)}"
    return f"{weather.sky.label}, {temperatures}, {wind}"


def hazard_lines(report: Report) -> list[str]:
    """Who rolls against cold and heat, and their water."""
    if not (hazards := report.hazards) or not hazards.times:
        return []
    rolls = [
        f"{hazard.kind.capitalize()} by {time}: {who.short}, {hazard.target} {hazard.interval}"
        for time, groups in hazards.times
        for hazard, who in groups
    ]
    each = len(hazards.water) == 1
    water = (f"{amount} {'each' if each else f'for {who.short}'}" for amount, who in hazards.water)
    return [*map(plain, rolls), plain(f"Water: {' · '.join(water)}")]


def _weather_lines(report: Report, units: Units) -> list[str]:
    weather = report.weather
    warning = "⚠ " if report.headline.dangerous else ""
    lines = [
        " · ".join(filter(None, (f"**{plain(report.full_date)}**", plain(report.party), plain(report.hex)))),
        f"{warning}**{report.headline.name}** · {weather_line(weather, units)}",
        f"> {plain(report.sentence)}",
        report.event and f"> {plain(report.event)}",
        weather.ground and f"Ground: {weather.ground.label.lower()}",
        report.daylight.text.capitalize(),
        _effects("Effects", report.effects.day),
        _effects("At night", report.effects.night),
    ]
    return [line for line in lines if line]


def _fits(lines: list[str]) -> bool:
    return chat_length("\n".join(lines)) <= MAX_LENGTH


def chat_length(text: str) -> int:
    """Counted as JavaScript does, where an emoji is two characters."""
    return len(text.encode("utf-16-le")) // 2


def _counted(exposure: Exposure) -> str:
    count = len(exposure.names)
    return plain((exposure._replace(names=[f"{count} characters"]) if count > 1 else exposure).text)


def _effects(heading: str, effects: list[Effect]) -> str:
    lines = (plain(f"{one.subject} {one.value}".strip()) for one in effects)
    return f"{heading}: {' · '.join(lines)}" if effects else ""


def plain(text: str) -> str:
    """Escapes a user's text, so that it neither formats the message nor pings anyone."""
    return without_mentions(re.sub(r"([\\*_~`|>\[\]<#])", r"\\\1", text))


def without_mentions(text: str) -> str:
    return text.replace("@", f"@{ZERO_WIDTH_SPACE}")
