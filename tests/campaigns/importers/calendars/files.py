"""Small calendars in each program's layout: four months of ten days and a feast."""

import json

from campaigns.importers.calendars import read_calendar

WEEK = ["One", "Two", "Three"]
PHASES = [
    *("New Moon", "Waxing Crescent", "First Quarter", "Waxing Gibbous"),
    *("Full Moon", "Waning Gibbous", "Last Quarter", "Waning Crescent"),
]
MONTHS = [("Ash", 10), ("Birch", 10), ("Feast", 1), ("Cedar", 10), ("Damson", 10)]
SEASONS = [("Winter", 0), ("Spring", 1), ("Summer", 3), ("Autumn", 4)]


def imported(document, choice=""):
    return read_calendar(json.dumps(document).encode(), choice)


def fantasy_calendar():
    timespans = [
        {
            "name": name,
            "type": "month" if days > 1 else "intercalary",
            "length": days,
            "interval": 1,
            "offset": 0,
        }
        for name, days in MONTHS
    ]
    leap_day = {
        "name": "Extra",
        "timespan": 0,
        "interval": "20,!10,2",
        "offset": 0,
        "intercalary": False,
        "day": 0,
    }
    return {
        "static_data": {
            "year_data": {
                "first_day": 2,
                "overflow": True,
                "global_week": list(WEEK),
                "timespans": timespans,
                "leap_days": [leap_day],
            },
            "moons": [{"name": "Pale", "cycle": "8", "shift": 2, "granularity": 8}],
            "seasons": {
                "data": [{"name": name, "timespan": month, "day": 1} for name, month in SEASONS],
                "global_settings": {"periodic_seasons": False, "season_offset": 0},
            },
            "eras": [{"name": "AF", "settings": {}, "date": {"year": 1, "timespan": 0, "day": 1}}],
            "settings": {"year_zero_exists": False},
        },
        "dynamic_data": {"year": 3, "timespan": 3, "day": 4},
    }


def simple_calendar():
    months = [
        {
            "name": name,
            "numberOfDays": days,
            "numberOfLeapYearDays": days + (days == 1),
            "intercalary": days == 1,
            "intercalaryInclude": False,
            "startingWeekday": None,
        }
        for name, days in MONTHS
    ]
    moon = {
        "name": "Pale",
        "cycleLength": 12,
        "cycleDayAdjust": 0,
        "firstNewMoon": {"yearReset": "none", "yearX": 0, "year": 3, "month": 3, "day": 3},
        "phases": [{"name": name, "length": 1 + index % 2} for index, name in enumerate(PHASES)],
    }
    calendar = {
        "currentDate": {"year": 3, "month": 3, "day": 3},
        "leapYear": {"rule": "custom", "customMod": 2, "startingYear": 0},
        "months": months,
        "weekdays": [{"name": name} for name in WEEK],
        "moons": [moon],
        "seasons": [{"name": name, "startingMonth": month, "startingDay": 0} for name, month in SEASONS],
        "year": {"prefix": "", "postfix": " AF", "firstWeekday": 1, "yearZero": 2},
    }
    return {"exportVersion": 2, "calendars": [calendar]}


def calendaria():
    months = {name: {"name": name, "days": days} for name, days in MONTHS}
    months["Feast"] |= {"type": "intercalary", "leapDays": 2}
    seasons = {
        name: {"name": f"CALENDARIA.Season.{name}", "seasonalType": name.lower(), "dayStart": start}
        for (name, _), start in zip(SEASONS, (0, 10, 21, 31), strict=True)
    }
    moon = {
        "name": "Pale",
        "cycleLength": 12,
        "referencePhase": 0,
        "referenceDate": {"year": 3, "month": 3, "dayOfMonth": 3},
        "phases": {name: {"name": name, "start": n / 8, "end": (n + 1) / 8} for n, name in enumerate(PHASES)},
    }
    return {
        "years": {"yearZero": 2, "firstWeekday": 1, "leapYear": {"leapStart": 0, "leapInterval": 2}},
        "months": {"values": months},
        "days": {"values": {name: {"name": name} for name in WEEK}, "daysPerYear": 41},
        "festivals": {
            "a": {"name": "Wake", "month": 4, "dayOfMonth": 1, "duration": 1, "countsForWeekday": True}
        },
        "seasons": {"values": seasons},
        "moons": {"a": moon},
        "eras": {"a": {"name": "After Fall", "abbreviation": "AF", "startYear": 1}},
        "currentDate": {"year": 3, "month": 3, "dayOfMonth": 3},
    }


def donjon():
    return {
        "year_len": 41,
        "n_months": 5,
        "months": [name for name, _ in MONTHS],
        "month_len": dict(sorted(MONTHS)),
        "week_len": 3,
        "weekdays": list(WEEK),
        "n_moons": 1,
        "moons": ["Pale"],
        "lunar_cyc": {"Pale": 16},
        "lunar_shf": {"Pale": 12},
        "year": 3,
        "first_day": 1,
    }


def calendarium():
    months = [
        {
            "name": name,
            "type": "month" if days > 1 else "intercalary",
            "length": days,
            "interval": 1,
            "offset": 0,
        }
        for name, days in MONTHS
    ]
    leap_day = {
        "name": "Extra",
        "timespan": 0,
        "offset": 0,
        "intercalary": False,
        "interval": [{"interval": 2}],
    }
    seasons = [{"name": name, "kind": name, "month": month, "day": 1} for name, month in SEASONS]
    return {
        "id": "small",
        "name": "Small",
        "static": {
            "firstWeekDay": 1,
            "overflow": True,
            "weekdays": [{"name": name} for name in WEEK],
            "months": months,
            "leapDays": [leap_day],
            "moons": [{"name": "Pale", "cycle": 8, "offset": 2}],
            "eras": [
                {"name": "Dawn", "isStartingEra": True},
                {"name": "Noon", "date": {"year": 2, "month": 0, "day": 1}},
            ],
        },
        "seasonal": {"type": "Dated", "offset": 0, "seasons": seasons},
        "current": {"year": 3, "month": 3, "day": 4},
    }


def calendarium_data():
    other = calendarium() | {"id": "other", "name": "Other", "current": {"year": 9, "month": 0, "day": 1}}
    return {"calendars": [other, calendarium()], "defaultCalendar": "small"}


def seasons_and_stars():
    moon = {
        "name": "Pale",
        "cycleLength": 12,
        "firstNewMoon": {"year": 2, "month": 4, "day": 10},
        "phases": [{"name": name, "length": 1 + index % 2} for index, name in enumerate(PHASES)],
    }
    later = {
        "name": "Late",
        "config": {"yearOffset": 102},
        "overrides": {"months": {"Cedar": {"name": "Pine"}}},
    }
    return {
        "id": "small",
        "translations": {"en": {"label": "Small"}},
        "year": {"epoch": 2, "currentYear": 3, "suffix": " AF", "startDay": 1},
        "leapYear": {"rule": "custom", "interval": 2, "month": "Ash", "extraDays": 1},
        "months": [{"name": name, "days": days} for name, days in MONTHS if days > 1],
        "weekdays": [{"name": name} for name in WEEK],
        "intercalary": [{"name": "Feast", "after": "Birch", "countsForWeekdays": False}],
        "seasons": [
            {"name": name, "startMonth": month, "endMonth": month}
            for month, (name, _) in enumerate(SEASONS, 1)
        ],
        "moons": [moon],
        "variants": {"late": later},
    }


def calendaria_settings():
    data = calendaria() | {"currentDate": {"year": 1, "month": 3, "dayOfMonth": 3}}
    return {
        "version": "1.1.2",
        "exportedAt": "2026",
        "settings": {"customCalendars": {}},
        "calendarData": data,
    }


ALL = [
    *(fantasy_calendar, simple_calendar, calendaria, donjon),
    *(calendarium, calendarium_data, seasons_and_stars, calendaria_settings),
]


def eighths(calendar, days):
    return "".join(str(calendar.moons(day)[0].eighth) for day in range(1, days + 1))


def warned(result, text):
    return any(text in warning for warning in result.warnings)
