"""Shortens a long list of examples for a warning."""

from collections.abc import Sequence

_MAX_NAMED = 5


def first_few(examples: Sequence[object]) -> str:
    """The first few examples, and a count of the rest."""
    shown = ", ".join(str(example) for example in examples[:_MAX_NAMED])
    rest = len(examples) - _MAX_NAMED
    return f"{shown} and {rest:,} more" if rest > 0 else shown
