"""Bytes and typed values as people really save them."""

import codecs
import re
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from weather.errors import InputError

MEGABYTE = 1024 * 1024
MAX_UPLOAD_BYTES = 20 * MEGABYTE
MAX_UNPACKED_BYTES = 100 * MEGABYTE

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY_ENCODINGS = [
    "cp1252",
    "cp1250",
    "cp1251",
    "cp1253",
    "cp932",
    "gb18030",
    "cp949",
    "mac_roman",
]
_NOT_TEXT = "The file is not text, or is damaged. Check that it is the right one, and save it as UTF-8."
_SAMPLE_BYTES = 20_000
_INVISIBLE = re.compile("[\u200b\ufeff\x00-\x08\x0e-\x1b]")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")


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
    try:
        with path.open("rb") as file:
            data = file.read(MAX_UPLOAD_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the file's name.") from error
    check_size(len(data))
    return data


def decode(data: bytes) -> str:
    """Text with Unix line ends, and no byte order mark or control characters."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        raise InputError(_NOT_TEXT) from error
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if _CONTROLS.search(text):
        raise InputError(_NOT_TEXT)
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:200]
    if start.count(0) > len(start) / 4:
        return "utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return _legacy_encoding(data)
    return "utf-8"


def _legacy_encoding(data: bytes) -> str:
    """Detection goes wrong on a few accented names, so the commonest encoding gets the first try."""
    words = b" ".join(word for word in re.findall(rb"[A-Za-z\x80-\xff]+", data) if not word.isascii())
    if _looks_western(words[:_SAMPLE_BYTES].decode("cp1252", errors="replace")):
        return "cp1252"
    lines = b"\n".join([line for line in data.splitlines() if not line.isascii()][:500])
    guess = from_bytes(lines, cp_isolation=_LEGACY_ENCODINGS).best()
    return guess.encoding if guess else "cp1252"


def _looks_western(text: str) -> bool:
    """No undefined byte, long run of accents, or symbol inside a word."""
    return not re.search(r"\ufffd|[À-ÿ]{4}|[a-zA-Z][\xa1-\xac\xae\xaf\xb1\xb3\xb5-\xbf‡†ƒŸŽŠ‰][a-z]", text)


def tidy(text: str) -> str:
    """One line, with single plain spaces and nothing invisible."""
    return " ".join(_INVISIBLE.sub("", text).split())


def fold(text: str) -> str:
    """For comparing words: `Köppen_Code` gives `koppen code`."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))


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
