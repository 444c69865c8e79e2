"""Fit the 30 built-in climates to a file of station normals, and rewrite their data files.

From the checkout: python -m scripts.fit_climates NORMALS.csv
"""

import argparse
import csv
import io
import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from campaigns.importers.text import decode, read_file
from weather.climate import Climate, Family, accuracy
from weather.climate.accuracy import Trial
from weather.climate.codes import DATA, KINDS
from weather.climate.fit import fitted_climate
from weather.climate.months import Means
from weather.climate.stations import Medians, Station, median_figures, medians, read_stations
from weather.errors import InputError
from weather.overland.inputs import Modifiers
from weather.season import SEASONS, Season

WELL_SAMPLED = 10
# One split can be lucky or unlucky by half a degree.
SHUFFLES = 10
MODES = {"by the book": False, "natural": True}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("normals", type=Path, help="a CSV file with a row for each station and month")
    parser.add_argument("--output", type=Path, default=DATA, help="the folder for the data files")
    parser.add_argument("--measure", action="store_true", help="also print how close the fit comes")
    options = parser.parse_args(arguments)
    try:
        stations = read_stations(csv.DictReader(io.StringIO(decode(read_file(options.normals)))))
        found = medians(stations)
        climates = {code: fitted_climate(code, KINDS[code].name, code, found[code].months) for code in found}
        write_data(options.output, climates, found)
    except (InputError, OSError, csv.Error) as error:
        sys.exit(str(error))
    print(f"Fitted {len(climates)} climates to {len(stations):,} stations.", file=sys.stderr)
    if options.measure:
        print(miss_table(stations, climates), variation_table(climates), koppen_table(stations), sep="\n\n")
        print(f"\nAn estimated share of wet days misses by {accuracy.wet_share_miss(stations):.3f}.")


def write_data(folder: Path, climates: Mapping[str, Climate], found: Mapping[str, Medians]) -> None:
    lendable = Means._fields[2:]
    months: list[Sequence[object]] = [("code", "month_from_winter", *Means._fields)]
    modifiers: list[Sequence[object]] = [("code", "season", *Modifiers._fields)]
    sources: list[Sequence[object]] = [("code", "stations", *(f"{figure}_from" for figure in lendable))]
    for code, climate in climates.items():
        source = found[code].source
        months += [(code, number, *month) for number, month in enumerate(climate.months, start=1)]
        modifiers += [(code, season, *climate.modifiers(season)) for season in SEASONS]
        sources.append((code, source.stations, *map(source.borrowed.get, lendable)))
    folder.mkdir(parents=True, exist_ok=True)
    for name, rows in {"months": months, "modifiers": modifiers, "sources": sources}.items():
        with (folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows(rows)


def trials(stations: list[Station], climates: Mapping[str, Climate]) -> dict[str, list[Trial]]:
    counts = Counter(station.code for station in stations)
    halves = accuracy.held_out(stations, shuffles=SHUFFLES)
    unseen = [Trial(climate, [median_figures(half)]) for climate, half in halves]
    common = [trial for trial in unseen if counts[trial.climate.code] >= WELL_SAMPLED]
    own = [Trial(accuracy.fitted_to(s.code, s.figures), [s.figures]) for s in stations[::10]]
    return {
        f"Medians it was fitted to, {len(climates)} codes": [
            Trial(climate, [median_figures([s for s in stations if s.code == code])])
            for code, climate in climates.items()
        ],
        f"Held-out medians, codes of {WELL_SAMPLED} stations or more": common,
        "Held-out medians, codes of 2 stations or more": unseen,
        "Held-out stations one by one, against their code": [
            Trial(climate, [station.figures for station in half]) for climate, half in halves
        ],
        f"{len(own)} stations, each made a climate of its own": own,
    }


def miss_table(stations: list[Station], climates: Mapping[str, Climate]) -> str:
    rows = []
    for label, trial in trials(stations, climates).items():
        book, natural = (accuracy.mean_miss(trial, natural=mode) for mode in MODES.values())
        degrees = (f"{miss:.1f}" for miss in (book.high_f, book.low_f, natural.high_f, natural.low_f))
        rows.append((label, *degrees, f"{book.wet_share:.3f}", f"{book.wind_mph:.1f}"))
    headings = ("Book high", "Book low", "Natural high", "Natural low", "Wet share", "Wind, mph")
    return markdown(("Mean miss against", *headings), rows)


def variation_table(climates: Mapping[str, Climate]) -> str:
    groups = {
        "tropical": [climate for climate in climates.values() if climate.family is Family.TROPICAL],
        "others": [climate for climate in climates.values() if climate.family is not Family.TROPICAL],
    }
    rows = []
    for mode, natural in MODES.items():
        for label, group in groups.items():
            winter, summer = (
                [accuracy.variation(climate, season, natural=natural) for climate in group]
                for season in (Season.WINTER, Season.SUMMER)
            )
            spreads = (span([each.spread_f for each in season], ".1f") for season in (winter, summer))
            rows.append(
                (
                    f"{mode.capitalize()}, {label}",
                    *spreads,
                    span([v.correlation for v in winter + summer], ".2f"),
                )
            )
    return markdown(
        ("Daily highs", "Winter spread, °F", "Summer spread, °F", "Correlation with yesterday"), rows
    )


def koppen_table(stations: list[Station]) -> str:
    ways = {"Precipitation": "precipitation_mm", "Wet days alone": "wet_share"}
    rows = [
        (label, f"{accuracy.share_classified(stations, by=figure):.0%}") for label, figure in ways.items()
    ]
    return markdown(("Temperatures and", "Stations given their own code"), rows)


def span(values: Sequence[float], style: str) -> str:
    return f"{min(values):{style}}–{max(values):{style}}"


def markdown(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows))


if __name__ == "__main__":
    main()
