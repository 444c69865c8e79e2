"""Writes a `PlayersView` as Discord's embeds. It is given nothing else of the campaign."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from campaigns.chat import chat_length, hazard_lines, plain, weather_line, without_mentions
from campaigns.history.forecast import DatedOutlook
from campaigns.history.players import PlayersView
from campaigns.history.report import Dated, Report
from weather.overland.effects import Effect
from weather.overland.sky import WET
from weather.units import Units

Embed = dict[str, Any]

# With four headings, two descriptions and four fields, a post stays under Discord's 6,000 characters.
HEADING, DESCRIPTION, FIELD = 200, 1_000, 770
DAYS_LISTED = 14
BLUE, RED, GREY = 0x35618F, 0xA8322A, 0x8A8474


def embeds_for(view: PlayersView, days: int, units: Units) -> list[Embed]:
    """The day, after a summary if more than one has passed. The view's `recent` days are the others."""
    return [_summary(view.report, days, units), _day(view, units)] if days > 1 else [_day(view, units)]


def embeds_for_a_test(name: str) -> list[Embed]:
    words = f"The weather for **{plain(name)}** will be posted here."
    return [{"title": "A test from Hexcast", "description": words, "color": GREY}]


def _day(view: PlayersView, units: Units) -> Embed:
    report = view.report
    fields = (
        ("By day", _effects(report.effects.day)),
        ("By night", _effects(report.effects.night)),
        ("Cold and heat", hazard_lines(report)),
        (f"Forecast for {plain(view.forecast_hex)}", [_outlook(day, units) for day in view.forecast]),
    )
    return {
        # An author's name is not Markdown.
        "author": {
            "name": _cut(without_mentions(" · ".join(filter(None, (report.party, report.hex)))), HEADING)
        },
        "title": _cut(f"{_warned(report)} · {plain(report.full_date)}", HEADING),
        "description": _fitted(_words(view, units), DESCRIPTION),
        "color": RED if report.headline.dangerous else BLUE,
        "fields": [
            {"name": _cut(name, HEADING), "value": _fitted(lines, FIELD)} for name, lines in fields if lines
        ],
    }


def _words(view: PlayersView, units: Units) -> Iterator[str]:
    report = view.report
    yield f"**{weather_line(report.weather, units)}**"
    ground = [f"Ground: {report.weather.ground.label.lower()}"] if report.weather.ground else []
    yield " · ".join([*ground, report.daylight.text.capitalize()])
    if not view.in_play:
        yield "This party has joined another, or retired."
    for words in filter(None, (report.sentence, report.event)):
        yield _cut(f"> {_one_line(words)}", DESCRIPTION // 2)


def _effects(effects: Iterable[Effect]) -> list[str]:
    return [
        _cut(
            _one_line(one.subject)
            + (one.value and f" **{_one_line(one.value)}**")
            + (one.cause and f" · {_one_line(one.cause)}"),
            HEADING,
        )
        for one in effects
    ]


def _outlook(day: DatedOutlook, units: Units) -> str:
    date, outlook = day
    high = f"{units.degrees_between(outlook.high_from_f, outlook.high_to_f)} {units.temperature_unit}"
    return f"**{plain(date)}** {outlook.sky.label}, {outlook.wet_chance:.0%} wet, high {high}"


def _summary(report: Report, count: int, units: Units) -> Embed:
    today = Dated(report.date, report.weather, report.headline, report.hex)
    days = [*report.recent, today]
    lines = _each(days, units) if count <= DAYS_LISTED else _tally(days, count, units)
    return {"title": f"{count:,} days passed", "description": _fitted(lines, DESCRIPTION), "color": GREY}


def _each(days: Sequence[Dated], units: Units) -> Iterator[str]:
    has_moved = len({day.hex for day in days}) > 1
    for day in days:
        figures = f"{units.bare_degrees(day.weather.high_f)} / {units.temperature(day.weather.low_f)}"
        yield f"**{plain(day.date)}** {_warned(day)}, {figures}" + has_moved * f" · {plain(day.hex)}"


def _tally(days: Sequence[Dated], count: int, units: Units) -> Iterator[str]:
    if len(days) < count:
        yield f"In the last {len(days)} of them:"
    readings = [day.weather for day in days]
    hottest, coldest = max(one.high_f for one in readings), min(one.low_f for one in readings)
    yield f"Hottest **{units.temperature(hottest)}** · coldest **{units.temperature(coldest)}**"
    wet, windiest = sum(one.sky in WET for one in readings), max(one.wind_mph for one in readings)
    yield f"Wet days **{wet}** · strongest wind **{units.speed(windiest)}**"
    yield from (f"**{plain(day.date)}** {_warned(day)}" for day in days if day.headline.dangerous)


def _warned(day: Dated | Report) -> str:
    return "⚠ " * day.headline.dangerous + day.headline.name


def _one_line(text: str) -> str:
    return plain(" ".join(text.split()))


def _cut(text: str, longest: int) -> str:
    if chat_length(text) <= longest:
        return text
    return text.encode("utf-16-le")[: 2 * (longest - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"


def _fitted(lines: Iterable[str], longest: int) -> str:
    """As many whole lines as fit."""
    kept: list[str] = []
    for line in lines:
        if chat_length("\n".join([*kept, line, "…"])) > longest:
            return "\n".join([*kept, "…"])
        kept.append(line)
    return "\n".join(kept)
