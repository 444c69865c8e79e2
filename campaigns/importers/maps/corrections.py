"""Works out which of a file's terrain words the GM has corrected, at this import or an earlier one."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from campaigns.importers.examples import first_few
from campaigns.importers.maps.values import LEAVE_OUT, Choices, Correction
from weather.matching import named


class Corrected(NamedTuple):
    words: dict[str, Correction]
    """The corrections to apply, new and remembered."""
    forgotten: frozenset[str]
    """The words whose remembered corrections the GM has withdrawn."""
    warnings: list[str]


def corrected(words: Collection[str], choices: Choices, *, is_export: bool) -> Corrected:
    """`words` are the file's, in lower case."""
    given = {word: to for typed, to in choices.corrections.items() for word in _matching([typed], words)}
    # An export's words are our own terrains, and a table without terrains has no word to correct.
    earlier = choices.earlier.corrections if any(words) and not is_export else {}
    forgotten = frozenset(_matching(choices.as_read, words)).intersection(earlier)
    recalled = {word: earlier[word] for word in words if word in earlier and word not in forgotten}
    if all((recalled | given).get(word) == LEAVE_OUT for word in words):
        recalled = {}  # They would leave nothing to import.
    applied = recalled | given
    again = [_in_words(word, to) for word, to in recalled.items() if applied[word] == to]
    unmatched = [f"“{typed[:40]}”" for typed in choices.corrections if not _matching([typed], words)]
    warnings = {
        f"Corrected as at an earlier import: {first_few(again)}.": again,
        f"The file has no such terrain word to correct: {first_few(unmatched)}.": unmatched,
    }
    return Corrected(applied, forgotten, [warning for warning, applies in warnings.items() if applies])


def _matching(typed: Iterable[str], words: Collection[str]) -> list[str]:
    return [
        word for text in typed for word in ([text] if text in words else named(text, words, lambda w: [w]))
    ]


def _in_words(word: str, to: Correction) -> str:
    return f"{f'“{word}”' if word else 'blank hexes'} {'left out' if to == LEAVE_OUT else f'as {to}'}"
