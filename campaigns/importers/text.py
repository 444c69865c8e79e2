"""What importers share: size limits, decoding bytes to text, and reading numbers as people write them."""

import re
import unicodedata
from pathlib import Path

import chardet

from weather.errors import InputError
from weather.matching import simplify

MEGABYTE = 1024 * 1024
MAX_UPLOAD_BYTES = 20 * MEGABYTE
MAX_UNPACKED_BYTES = 100 * MEGABYTE

_UNICODE = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
)
_LEGACY = ("cp1252", "cp1250", "cp1251", "cp1253", "cp932", "gb18030", "cp949", "mac_roman")
_NOT_TEXT = "The file is not text, or is damaged. Check that it is the right one, and save it as UTF-8."
_INVISIBLE = re.compile("[\u200b\ufeff\x00-\x08\x0e-\x1b]")
# A terminal's colour code goes whole.
_CONTROLS = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f]")


def check_size(size: int) -> None:
    if size > MAX_UPLOAD_BYTES:
        raise InputError(
            f"The file is over the limit of {MAX_UPLOAD_BYTES // MEGABYTE} MB. Use a smaller one."
        )


def check_unpacked_size(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        limit = MAX_UNPACKED_BYTES // MEGABYTE
        raise InputError(f"The file unpacks to more than the limit of {limit} MB. Use a smaller one.")


def read_file(path: Path) -> bytes:
    """A file named on the command line."""
    data = read_start(path)
    check_size(len(data))
    return data


def read_start(path: Path) -> bytes:
    """As much of a file as `check_size` allows, and a byte more if it has one."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_UPLOAD_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the file's name.") from error


def decode(data: bytes) -> str:
    """Text with Unix line ends, and no byte order mark or control characters."""
    if not (encoding := _encoding(data)):
        raise InputError(_NOT_TEXT)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise InputError(_NOT_TEXT) from error
    text = text.lstrip("\ufeff").rstrip("\x00")
    if "\x00\x00" in text:
        raise InputError(_NOT_TEXT)
    text = _CONTROLS.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text)


def encoding_warnings(data: bytes) -> list[str]:
    """A warning if the file is not Unicode, since any other encoding is a guess."""
    encoding = _encoding(data)
    if not encoding or data.isascii() or encoding.lower() in _UNICODE:
        return []
    return [f"The file was read as {encoding}. If names look wrong, save it as UTF-8 and try again."]


def _encoding(data: bytes) -> str | None:
    """None if chardet takes the file for binary, by its share of control characters."""
    return chardet.detect(data, include_encodings=_UNICODE + _LEGACY, max_bytes=len(data) + 1)["encoding"]


def tidy(text: str) -> str:
    """One line, with single plain spaces and nothing invisible."""
    return " ".join(visible(text).split())


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def fold(text: str) -> str:
    """Text as lower-case words, for comparing: `Köppen_Code` gives `koppen code`."""
    # An apostrophe parts words here, so that `l’été` holds `ete`.
    return " ".join(re.findall(r"[^\W_]+", simplify(re.sub("['’]", " ", text))))


_PLAIN = re.compile(r"[0-9]+(?:[.,][0-9]*)?(?:[eE][-+]?[0-9]{1,2})?|[.,][0-9]+")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([., '’])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]*))?")
_EITHER = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")


def parse_number(text: str, *, decimal_mark: str | None = None) -> float:
    """`−3,5`, `1 200` and `1,200.5` are numbers. `1,200` is refused unless the decimal mark is known."""
    typed = re.sub("[−\u2010-\u2014]", "-", unicodedata.normalize("NFKC", tidy(text)))
    sign = -1 if typed.startswith("-") else 1
    digits = typed[1:].lstrip() if typed.startswith(("-", "+")) else typed
    either = _EITHER.fullmatch(digits)
    if either and decimal_mark is None:
        whole = digits.replace(either[1], "")
        raise InputError(f"“{typed}” could be thousands or a decimal. Write {whole}, or use fewer decimals.")
    if len(digits) < 40:
        grouped = _GROUPED.fullmatch(digits)
        if grouped and not (either and either[1] == decimal_mark):
            return sign * float(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
        if _PLAIN.fullmatch(digits):
            return sign * float(digits.replace(",", "."))
    raise InputError(f"“{typed[:40]}” is not a number. Write it in digits, such as 120 or −3.5.")


def parse_decimal(text: str) -> float:
    """For numbers that are never written with thousands, so that either mark is the decimal one."""
    return parse_number(text, decimal_mark="," if "," in text else ".")


def decimal_mark(cells: list[str]) -> str | None:
    """The mark that these numbers show to be the decimal one, if they show it and agree."""
    shown = r"[0-9]([.,])(?:[0-9]{1,2}|[0-9]{4,})$|(?:[0-9]{4}|\b0)([.,])[0-9]+$"
    marks = {found[1] or found[2] for cell in cells if (found := re.search(shown, cell))}
    return marks.pop() if len(marks) == 1 else None
