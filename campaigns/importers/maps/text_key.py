"""Reads a hex key kept as plain text or Markdown, in which each entry starts with its hex's number.

0412 Thornmoor: a ruined mill.

## Hex 0413: The Weir
Eels, and a toll.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from campaigns.importers.maps import table_keys
from campaigns.importers.maps.collecting import Collector
from campaigns.importers.maps.terrain_words import meaning_of
from campaigns.importers.maps.values import Choices, FileHex, FileMap
from campaigns.importers.tables import check_rows
from campaigns.importers.text import tidy, visible

FORMAT = "hex key"

_ENTRY = re.compile(
    r"(?:(?P<heading>#{1,6}) *|(?P<bullet>[-*+•]) +)?(?P<bold>\*\*|__)?(?P<bracket>\[{1,2}|\()?"
    r"(?P<named>(?i:hex) *#?)?"
    r"(?P<number>[0-9]{4}|[0-9]{6}|[0-9]{2,3}\.[0-9]{2,3}|(?(named)|(?(heading)|(?!)))[A-Z]{1,2}[0-9]{1,3})"
    r"(?(bracket)[\])]{1,2})(?![,;|\t]|[-–.:/]?\w)(?P<rest>[ :.)*_–—].*|)"
)
_SEPARATOR = re.compile(r"[ *_]*[:.)–—-]+[ *_]*")
_HEADING = re.compile(r"(#{1,6}) ")
_RULE = re.compile(r" *([-=*_])(?: ?\1){2,} *")
_TITLE = re.compile(r"(?P<title>[^:.!?–—]{1,50}?)(?:[:.](?: +|$)| +[-–—] +|—)(?P<text>.*)")
_TABLE_ROW = re.compile(r'^"?-?[A-Z]{0,2}[0-9.]+"? *[,;\t]|[,;\t|] *"?[0-9]{3,6}"? *[,;\t|]')
_LAYERS = re.compile(r"[0-9.]{4,7} +[a-z][-a-z0-9_ ]*")
_LABELS = re.compile(r'(?:\b\w+=)?["“„][^"“„”]*["“”]|\b\w+\([^()]*\)|#.*')
_PROSE = re.compile(r"[:;!?,–—]|\.(?: |$)|(?:^| )(?i:an?|the|of|in|is|are|has|with|by|on|to) ")
_OPENING = 200_000


@dataclass
class _Entry:
    number: str
    opening: str
    """What follows the number on its line."""
    depth: int
    """Of its Markdown heading; 0 if it is none."""
    more: list[str] = field(default_factory=list)


def looks_like(text: str) -> bool:
    """Whether its entries are prose, and not a table's rows or Text Mapper's lists of layers."""
    lines = _lines(text[:_OPENING])
    entries = list(_entries(lines, Collector()))
    prose = sum(map(_is_prose, entries))
    return 2 * prose > len(entries) and prose > sum(map(_is_of_another_format, lines))


def holds_prose(words: str) -> bool:
    """Whether more than layers, labels and a comment follow a hex's number."""
    before, *after = _LABELS.split(words)
    trailing = re.findall(r"[^\W\d][-\w]*", " ".join(after))
    has_marks = _PROSE.search("".join([before, *after]).strip(" ,;:.–—"))
    return bool(has_marks) or not all(map(meaning_of, trailing))


def _lines(text: str) -> list[str]:
    """A word processor may have made any space a no-break one."""
    return re.sub("[\u00a0\u202f]", " ", visible(text)).split("\n")


def _is_of_another_format(line: str) -> bool:
    """Whether it is a table's row or a Text Mapper hex, once its labels and comments are removed."""
    bare = _LABELS.sub("", line)
    return bool(_TABLE_ROW.search(line) or (_LAYERS.fullmatch(bare) and not _PROSE.search(bare)))


def _is_prose(entry: _Entry) -> bool:
    words = _LABELS.sub("", entry.opening).strip()
    if entry.depth or any(_PROSE.search(line) for line in entry.more[:3] if line[:1] not in "#<"):
        return True
    if 0 < len(words.split()) <= 3 and not re.search("[:.]", words) and meaning_of(words.split()[-1]):
        return False
    return bool(_PROSE.search(words)) or (words[:1].isupper() and " " in words)


def read(text: str, choices: Choices) -> FileMap:
    check_rows(text.count("\n"))
    collector = Collector()
    for entry in _entries(_lines(text), collector):
        if position := table_keys.position_of(entry.number):
            name, opening = _titled(entry) if choices.titles_as_names else (None, entry.opening)
            description = "\n".join([opening, *entry.more]).strip()
            label = table_keys.label_of(entry.number, position)
            collector.add(FileHex(position, label, name=name, description=description or None))
    return collector.finish(FORMAT, None, is_key=True)


def _entries(lines: list[str], collector: Collector) -> Iterator[_Entry]:
    starts = _starts(lines)
    entry = None
    for index, line in enumerate(lines):
        heading = _HEADING.match(line)
        if index in starts or (heading and entry and len(heading[1]) <= (entry.depth or len(heading[1]))):
            if entry:
                yield entry
            entry = _entry(starts[index]) if index in starts else None
        elif _RULE.fullmatch(line):
            continue
        elif entry:
            entry.more.append(line.rstrip())
        elif line.strip() and not heading:
            collector.warn("Skipped, as belonging to no hex: {}.", f"line {index + 1}")
    if entry:
        yield entry


def _starts(lines: list[str]) -> dict[int, re.Match[str]]:
    """The lines that start an entry. Within one, a line may start with a year, a price or another hex.

    So where entries are marked, as by headings, only lines with that mark count.
    """
    found = {index: match for index, line in enumerate(lines) if (match := _ENTRY.fullmatch(line.strip()))}
    found = {index: match for index, match in found.items() if not _is_within_a_sentence(lines, index, match)}
    for mark in ("heading", "bold", "named"):
        marked = {index: match for index, match in found.items() if match[mark]}
        leads = mark == "heading" and len(marked) > 1
        if marked and (leads or 2 * len(marked) >= len(found)):
            return marked
    unlisted = {index: match for index, match in found.items() if not match["bullet"]}
    return unlisted if unlisted and min(unlisted) == min(found) else found


def _is_within_a_sentence(lines: list[str], index: int, match: re.Match[str]) -> bool:
    """As where a paragraph is wrapped before `1200 gold pieces`."""
    if any(match[mark] for mark in ("heading", "bullet", "bold", "named", "bracket")) or not index:
        return False
    above = lines[index - 1].strip()
    if match["number"].startswith("0") and _ENTRY.fullmatch(above):
        return False
    if re.match(r" *(?:[gscp]p|gold|silver|coins|feet|ft|years|miles)\b", match["rest"]):
        return True
    is_unfinished = bool(re.search(r"[a-z,]$", above)) and not (_ENTRY.fullmatch(above) or above[0] == "#")
    return is_unfinished and not re.match(r" *[:–—-]| +[A-Z]", match["rest"])


def _entry(match: re.Match[str]) -> _Entry:
    rest = match["rest"].replace(match["bold"], "", 1) if match["bold"] else match["rest"]
    opening = rest[separator.end() :] if (separator := _SEPARATOR.match(rest)) else rest
    return _Entry(match["number"], opening.replace("**", "").strip(), len(match["heading"] or ""))


def _titled(entry: _Entry) -> tuple[str | None, str]:
    """The entry's title, if it has one, and the rest of its first line."""
    found = _TITLE.fullmatch(entry.opening)
    title, text = (found["title"], found["text"]) if found else (entry.opening, "")
    stands_alone = entry.depth or (not found and any(entry.more))
    if 0 < len(title.split()) <= 5 and (stands_alone or text):
        return tidy(title), text
    return None, entry.opening
