"""Recognises files that cannot be read as maps, and tells the GM another way to import that map."""

import re
import zlib

from campaigns.importers.picture_formats import JPEG, PDF, PNG, SVG, WEBP, picture_format
from campaigns.importers.text import MAX_UPLOAD_BYTES
from weather.errors import InputError

GZIP = b"\x1f\x8b"
AZGAAR_WAY = "In that program, choose Export, then “cells” under “Export to GeoJSON”, and import that file."
OTHER_WAY = "List the hexes in a table with the headings Hex and Terrain, or paint them on the map page."

_OPENING_BYTES = 4096
_AZGAAR = "Azgaar’s Fantasy Map Generator"
_PICTURE = "This is a picture, and terrain cannot be read from one."
_PICTURE_PLACE = "choose “Picture” on the map page, and it will lie under the weather."
_PICTURE_WAY = f"{OTHER_WAY} If Worldographer, Text Mapper or Azgaar drew it, import that program’s data."
_OTHER_PICTURE = f"{_PICTURE} To show it, save it as PNG, JPEG or WebP, then {_PICTURE_PLACE} {_PICTURE_WAY}"
_XML = rb"(?:<\?xml[^>]*>\s*)?(?:<!DOCTYPE[^>]*>\s*|<!--[^>]*>\s*)*"
_AZGAAR_TABLES = rb"Id,(?:Burg,Province|Biome,Color|River,Type|Route,Group|State,Full Name|Province,Full Name"
_AZGAAR_TABLES += (
    rb"|Type,Icon,Name|Name,Color,(?:Cells|Type,Form)|Color,Description)|State,Id,(?:Icon,)?Name,"
)


class PictureError(InputError):
    """The file is a picture of a kind that can lie under the map."""


def _unread(what: str) -> str:
    return f"This is {what}, which Hexcast does not read. {OTHER_WAY}"


# What a file starts with.
_OPENINGS = {
    rb"[01]\.[0-9]+(?:\.[0-9]+|b)?\|[^|\n]*\|[0-9]{4}-[0-9]+-[0-9]+\|": (
        f"This is a map saved by {_AZGAAR}, which Hexcast reads only as an export. {AZGAAR_WAY}"
    ),
    _AZGAAR_TABLES: f"This is a list from {_AZGAAR}, and holds no map. {AZGAAR_WAY}",
    rb"GCPF": _unread("a Wonderdraft map"),
    rb"FCW \(FastCAD": _unread("a Campaign Cartographer drawing"),
    _XML + rb"<map\s[^>]*\btilewidth=": _unread("a Tiled map"),
    _XML + rb"<svg\b": _OTHER_PICTURE,
    _XML + rb"(?i:<!doctype html|<html\b)": _unread("a web page, such as a map that HexTML saves"),
    rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis\.opendocument\.spreadsheet": (
        "This is an OpenDocument spreadsheet. Save it as XLSX or CSV."
    ),
}
# What a JSON file holds, anywhere.
_JSON_MARKS = {
    rb'"description"\s*:\s*"Azgaar': f"This is the JSON of {_AZGAAR}, and not its GeoJSON. {AZGAAR_WAY}",
    rb'"infoLayer"\s*:': _unread("a Hex Kit map"),
    rb'"TerrainField"\s*:': _unread("a Hexfriend map"),
    rb'"normSceneSize"\s*:': _unread("an Inkarnate map"),
    rb'"creation_build"\s*:': _unread("a Dungeondraft map"),
    rb'"tiledversion"\s*:': _unread("a Tiled map"),
    rb'"format"\s*:\s*"hexcast-backup"': "This is a Hexcast backup. Use “Restore a backup” on the home page.",
}


def refuse_other_programs(data: bytes) -> None:
    """Raises InputError for such a file. Its start is enough, so this works on one that is too large."""
    data = _start_unpacked(data).removeprefix(b"\xef\xbb\xbf").lstrip()
    _refuse_pictures(data)
    for opening, message in _OPENINGS.items():
        if re.match(opening, data[:_OPENING_BYTES], re.DOTALL):
            raise InputError(message)
    if data.startswith(b"{"):
        for mark, message in _JSON_MARKS.items():
            if re.search(mark, data):
                raise InputError(message)


def _refuse_pictures(data: bytes) -> None:
    """Except SVG, since a Text Mapper file may have some among its lines."""
    name = picture_format(data)
    if name in (PNG, JPEG, WEBP):
        raise PictureError(f"{_PICTURE} To show it, {_PICTURE_PLACE} {_PICTURE_WAY}")
    if name == PDF:
        raise InputError(f"This is a PDF, and terrain cannot be read from one. {OTHER_WAY}")
    if name and name != SVG:
        raise InputError(_OTHER_PICTURE)


def _start_unpacked(data: bytes) -> bytes:
    if not data.startswith(GZIP):
        return data
    try:
        return zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(data, MAX_UPLOAD_BYTES)
    except zlib.error:
        return b""
