"""Lists a warning's examples, and shortens a long list of them."""

from collections.abc import Sequence

_MAX_NAMED = 5


def first_few(examples: Sequence[object]) -> str:
    """The first few examples, and a count of the rest."""
    shown = ", ".join(str(example) for example in examples[:_MAX_NAMED])
    rest = len(examples) - _MAX_NAMED
    return f"{shown} and {rest:,} more" if rest > 0 else shown


class GroupedWarnings:
    """Gives each message once, with its examples in the place of `{}`."""

    def __init__(self) -> None:
        self._examples: dict[str, dict[str, None]] = {}

    def add(self, message: str, example: object = "") -> None:
        self._examples.setdefault(message, {})[str(example)] = None

    def examples_of(self, message: str) -> list[str]:
        return list(self._examples.get(message, ()))

    def messages(self) -> list[str]:
        return [message.format(first_few(list(examples))) for message, examples in self._examples.items()]
