from argparse import ArgumentTypeError
from collections.abc import Callable


def between(lowest: int, highest: int) -> Callable[[str], int]:
    """An argument's `type`."""

    def whole_number(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            number = None
        if number is None or not lowest <= number <= highest:
            raise ArgumentTypeError(f"give a whole number from {lowest:,} to {highest:,}, not {text!r}")
        return number

    return whole_number
