"""Reading one month of a typed list, such as "3. Thaw (30 days)" or "February 28, or 29 in leap years"."""

import re
from typing import NamedTuple

from weather.calendar import YearRule
from weather.errors import InputError

EXAMPLE = "Write each month with its days, such as “Thaw 30, Seedfeast 1, Bloom 30”."

_LEAD = re.compile(
    r"(?:[-*•·–—+#>]+ ?|and )?"
    r"(?:\(?\d{1,4}(?:st|nd|rd|th)?[.):] ?(?!\d)|[IVX]{1,5}[.)] |Month \d{1,4}(?::| [-–—]) (?=[^\W\d]))?"
)
# As in "February 28 (29)". With a smaller first number it is more likely "Month 2 (29)".
_LEAP_IN_BRACKETS = re.compile(r"(?<!\d)([2-9]\d) ?\( ?([2-9]\d) ?\)$")
_BARE_NUMBERING = re.compile(r"\d{1,4} (?:[-–—] )?(?!days?\b|d\b)(?=\D.*\d)", re.IGNORECASE)
_FIGURES = r"(?<![^\W_])(\d{1,9}(?:[.,]\d+)?)(?: ?(?:/|or|-|–) ?(\d{1,9}))?"
_WITH_DAYS = re.compile(rf"{_FIGURES}[ -]?(?:days?|d)\b", re.IGNORECASE)
_ALONE = re.compile(rf"{_FIGURES}(?![^\W_])")
_JOINED = re.compile(r"(?<=[^\W\d_])(\d{1,9})()$")
_IN_LEAP_YEARS = re.compile(
    r"(?:or )?(\d{1,9})(?: days?)? (?:in|on|during) (?:a )?leap years?", re.IGNORECASE
)
_EVERY = re.compile(r"(?:(\d{1,9})(?: days?)? )?(every [^()]+)", re.IGNORECASE)
_ONLY_LEAP_YEARS = re.compile(r"\bleap (?:years?|day)\b", re.IGNORECASE)
_FESTIVAL = re.compile(r"\b(?:festival|feast|holiday|intercalary)\b", re.IGNORECASE)
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_REMARK = re.compile(r" ?[(\[]| [-–—] |: ")
_COUNTS = {
    word: str(number)
    for number, words in enumerate(
        (
            "two second other",
            "three third",
            "four fourth",
            "five fifth",
            "six sixth",
            "seven seventh",
            "eight eighth",
        ),
        2,
    )
    for word in words.split()
}


class ListedMonth(NamedTuple):
    """`days` is None if the list gives none. `leap_days` is its length in leap years, if that differs."""

    name: str
    days: int | None
    is_festival: bool = False
    leap_days: int | None = None
    leap_years: YearRule | None = None
    season: str = ""


def read_entry(text: str) -> ListedMonth:
    text = re.sub(r"[*_`\"“”]|\[\w{1,2}\]", "", _LEAD.sub("", text, count=1)).strip()
    if numbering := _BARE_NUMBERING.match(text):
        text = text[numbering.end() :]
    text = _LEAP_IN_BRACKETS.sub(r"\1/\2", text)
    every, in_leap_years = _EVERY.search(text), _IN_LEAP_YEARS.search(text)
    if every and every[1] and not re.search(r"\d", text[: every.start()]):
        every = _EVERY.search(text, every.start(2))
    plain = _blanked(text, every, in_leap_years)
    length = _length_in(plain)
    before, after = (plain[: length.start()], plain[length.end() :]) if length else (plain, "")
    if not re.search(r"\w", before):
        before, after = re.sub(r"^\W*(?:(?:of|in) )?", "", after), ""
    name, *remarks = _REMARK.split(before.strip(), maxsplit=1)
    name = re.sub(r" (?:has|lasts|with)$", "", name.strip(" .…:=-–—,"))
    remark = " ".join([*remarks, after])
    if not name:
        raise InputError(f"“{text[:40]}” names no month. {EXAMPLE}")
    if length and not length[1].isdigit():
        raise InputError(f"{name[:40]} has {length[1][:12]} days; give a whole number.")
    if length and length[2] and re.search("[-–]", length[0]) and int(length[2]) != int(length[1]) + 1:
        raise InputError(f"“{text[:40]}” gives a range of days, and not how many. {EXAMPLE}")
    is_described = length and length.re is _WITH_DAYS and re.match(r"\)?(?:[.:] | [-–—] )", after)
    if length and re.search(r"\d ?days?\b" if is_described else r"\d", _BRACKETS.sub("", after)):
        raise InputError(f"“{text[:40]}” has several numbers. {EXAMPLE}")

    is_festival = bool(_FESTIVAL.search(remark))
    days = (
        int(length[1]) if length else 1 if is_festival or every or _ONLY_LEAP_YEARS.search(remark) else None
    )
    leap_length = (length and length[2]) or (in_leap_years and in_leap_years[1]) or (every and every[1])
    years = _years(every[2]) if every else None
    if leap_length:
        return ListedMonth(name, days, is_festival, int(leap_length), years)
    if years or _ONLY_LEAP_YEARS.search(remark):
        return ListedMonth(name, 0, is_festival, days, years)
    return ListedMonth(name, days, is_festival)


def _blanked(text: str, *matches: re.Match[str] | None) -> str:
    for match in filter(None, matches):
        text = text[: match.start()] + " " * len(match[0]) + text[match.end() :]
    return text


def _length_in(text: str) -> re.Match[str] | None:
    """The number that "days" follows or, since a name may hold a number, the last one."""
    if found := _WITH_DAYS.search(text):
        return found
    alone = list(_ALONE.finditer(text))
    brackets = [match.span() for match in _BRACKETS.finditer(text)]
    outside = [each for each in alone if not any(start < each.start() < end for start, end in brackets)]
    if len(alone) > 1 and len(outside) == 1 and re.search(r"\( ?\d+ ?\)$", text.strip()):
        raise InputError(f"In “{text[:40]}”, write “days” after the month’s length, or “in leap years”.")
    return outside[-1] if outside else alone[0] if alone else _JOINED.search(text.strip())


def _years(text: str) -> YearRule:
    return YearRule.parse(" ".join(_COUNTS.get(word, word) for word in text.lower().split()))
