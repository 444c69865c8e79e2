"""Weather logs for tests, and ways to read them."""

import io

from openpyxl import Workbook

from campaigns.importers.logs.rows import read_log
from campaigns.importers.logs.table import read_table
from campaigns.importers.logs.values import Choices, Surroundings
from campaigns.play.log_import import import_log
from campaigns.play.log_planning import plan_log, surroundings_of
from weather.calendar import EARTH, Calendar, Month, SeasonStart
from weather.season import Season

# Day 1 is 10 Bloom 1021.
VALE = Calendar(
    months=(
        Month("Thaw", 90),
        Month("Seedfeast", 1, festival=True),
        *(Month(name, 90) for name in ("Bloom", "Reap", "Rime")),
    ),
    seasons=tuple(
        SeasonStart(season, month, 1)
        for season, month in zip(
            map(Season, ("spring", "summer", "autumn", "winter")), (0, 2, 3, 4), strict=True
        )
    ),
    weekdays=("Oak", "Ash", "Elm", "Yew", "Fir"),
).dated(1, "10 Bloom 1021")
MODERN = EARTH.dated(1, "10 June 2024")


def as_bytes(log):
    return log if isinstance(log, bytes) else log.encode()


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def around(calendar=VALE, usual_f=55):
    return Surroundings(
        calendar, 1, 1, "The party", {"0101", "0102", "Ford"}.__contains__, lambda day: usual_f
    )


def table_of(log, calendar=VALE, **choices):
    return read_table(as_bytes(log), Choices(**choices), around(calendar))


def read(log, calendar=VALE, usual_f=55, **choices):
    return read_log(table_of(log, calendar, **choices), Choices(**choices), around(calendar, usual_f))


def plan(party, log, take_today=False, **choices):
    surroundings, chosen = surroundings_of(party), Choices(**choices)
    return plan_log(
        party, read_log(read_table(as_bytes(log), chosen, surroundings), chosen, surroundings), take_today
    )


def bring(party, log, **choices):
    planned = plan(party, log, **choices)
    import_log(plan=planned, revision=party.campaign.revision)
    return planned
