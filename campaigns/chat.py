"""Today's report as a message for Discord and its like."""

import re

from campaigns.history.report import Report
from weather.overland.effects import Effect
from weather.units import Units

ZERO_WIDTH_SPACE = "\u200b"


def chat_text(report: Report, units: Units) -> str:
    weather = report.weather
    wind = f"wind {weather.wind_from} {units.speed(weather.wind_mph)}" if weather.wind_from else "still air"
    temperatures = f"{units.temperature(weather.high_f)} / {units.temperature(weather.low_f)}"
    lines = [
        f"**{_plain(report.date)}** · {_plain(report.party)} · {_plain(report.hex)}",
        f"{weather.sky.label}, {temperatures}, {wind}",
        f"> {report.sentence}",
        report.event and f"> {_plain(report.event)}",
        weather.ground and f"Ground: {weather.ground.label.lower()}",
        _effects("Effects", report.effects.day),
        _effects("At night", report.effects.night),
        *(_plain(exposure.text) for exposure in report.exposures),
    ]
    return "\n".join(line for line in lines if line)


def _effects(heading: str, effects: list[Effect]) -> str:
    return f"{heading}: {' · '.join(f'{one.subject} {one.value}' for one in effects)}" if effects else ""


def _plain(text: str) -> str:
    """A name must neither format the message nor ping anyone."""
    return re.sub(r"([\\*_~`|>\[\]<#])", r"\\\1", text).replace("@", f"@{ZERO_WIDTH_SPACE}")
