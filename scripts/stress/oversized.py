"""Files that each exceed one stated limit, keyed by the words that their refusal must hold."""

import gzip
import io
import json
import struct
import zipfile
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from campaigns.importers import picture, tables
from campaigns.importers.maps import worldographer
from campaigns.importers.text import MAX_UNPACKED_BYTES, MAX_UPLOAD_BYTES, MEGABYTE
from campaigns.models.own_effects import MAX_OWN_EFFECTS
from campaigns.play.days import LONGEST_SKIP
from campaigns.play.regions import MAX_REGIONS
from scripts.stress.staging import map_file
from weather import grid
from weather.calendar import limits

UPLOAD_LIMIT = f"{MAX_UPLOAD_BYTES // MEGABYTE} MB"
UNPACKED_LIMIT = f"{MAX_UNPACKED_BYTES // MEGABYTE} MB"


class Oversized(NamedTuple):
    what: str
    limit: int | str
    content: bytes


def too_large() -> bytes:
    return b"a" * (MAX_UPLOAD_BYTES + 1)


def maps() -> Iterator[Oversized]:
    yield Oversized("map size", UPLOAD_LIMIT, too_large())
    yield Oversized("gzipped size", UNPACKED_LIMIT, gzip.compress(b" " * 64 * MEGABYTE) * 32)
    yield Oversized("zipped size", UNPACKED_LIMIT, zipped(b" " * (MAX_UNPACKED_BYTES + 1)))
    yield Oversized("hexes", grid.MAX_HEXES, map_file(grid.MAX_HEXES + 1))
    yield Oversized("rows", tables.MAX_ROWS, b"column,row,terrain\n" + b"1,1,sea\n" * 2_000_000)
    yield Oversized("column number", grid.MAX_INDEX, b"column,row,terrain\n%d,1,sea\n" % (grid.MAX_INDEX + 1))
    elements = b"<a/>" * 20 * worldographer.MAX_ELEMENTS
    yield Oversized("XML elements", worldographer.MAX_ELEMENTS, gzip.compress(b"<map>%s</map>" % elements))
    regions = (b"%d,1,sea,Region %d\n" % (number, number) for number in range(1, MAX_REGIONS + 2))
    yield Oversized("regions", MAX_REGIONS, b"column,row,terrain,region\n" + b"".join(regions))


def zipped(sheet: bytes) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
        archive.writestr("xl/worksheets/sheet1.xml", sheet)
    return buffer.getvalue()


def pictures() -> Iterator[Oversized]:
    megabytes, pixels = picture.MAX_PICTURE_BYTES // MEGABYTE, f"{picture.MAX_PIXELS // 10**6} million"
    yield Oversized("picture size", f"{megabytes} MB", png(1, 1) + bytes(picture.MAX_PICTURE_BYTES))
    yield Oversized("picture pixels", pixels, png(picture.MAX_SIDE, picture.MAX_SIDE))
    yield Oversized("picture side", picture.MAX_SIDE, png(picture.MAX_SIDE + 1, 1))


def png(width: int, height: int) -> bytes:
    """One pixel, under a header that claims this size."""
    Image.new("RGB", (1, 1)).save(file := io.BytesIO(), "PNG")
    data = file.getvalue()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def logs() -> Iterator[Oversized]:
    yield Oversized("log size", UPLOAD_LIMIT, too_large())
    yield Oversized("log gap", LONGEST_SKIP, b"Date,Weather\n1 May 800,Rain\n1 May 1000,Fog\n")
    days = b"".join(b"%d,Rain\n" % day for day in range(1, LONGEST_SKIP + 10))
    yield Oversized("log days", LONGEST_SKIP, b"Day,Weather\n" + days)


def effects() -> Iterator[Oversized]:
    yield Oversized("effects file size", UPLOAD_LIMIT, too_large())
    rows = b"".join(b"Effect %d,rainy\n" % number for number in range(MAX_OWN_EFFECTS + 1))
    yield Oversized("effects", MAX_OWN_EFFECTS, b"Effect,Sky\n" + rows)


def calendars() -> Iterator[Oversized]:
    yield Oversized("calendar size", UPLOAD_LIMIT, too_large())
    yield Oversized("months", limits.MAX_MONTHS, donjon([30], n_months=10**9))
    yield Oversized("days in a month", limits.MAX_MONTH_DAYS, donjon([10**9]))
    yield Oversized(
        "days in a year", limits.MAX_YEAR_DAYS, donjon([limits.MAX_MONTH_DAYS] * limits.MAX_MONTHS)
    )
    yield Oversized("weekdays", limits.MAX_WEEKDAYS, donjon([30], week_len=10**9))
    yield Oversized("moons", limits.MAX_MOONS, donjon([30], n_moons=10**9))
    yield Oversized("seasons", limits.MAX_SEASONS, simple_calendar(seasons=[{}] * (limits.MAX_SEASONS + 1)))
    leap_years = {"rule": "custom", "customMod": 10**9}
    yield Oversized("leap cycle", limits.MAX_CYCLE_YEARS, simple_calendar(leapYear=leap_years))


def donjon(lengths: list[int], **more: int) -> bytes:
    months = {f"Month {number}": days for number, days in enumerate(lengths)}
    return json.dumps({"months": list(months), "month_len": months, **more}).encode()


def simple_calendar(**more: object) -> bytes:
    month = {"name": "Only", "numberOfDays": 30, "numberOfLeapYearDays": 31}
    return json.dumps({"calendar": {"months": [month], **more}}).encode()
