"""Finding the era that a typed date names."""

from collections import Counter
from collections.abc import Collection, Iterator

from weather.calendar.eras import Count
from weather.calendar.names import Names
from weather.calendar.words import Words, is_number


class EraNames:
    """`taken` are words that mean something else in a date, and so cannot stand for an era."""

    def __init__(self, counts: list[Count], names: Names, taken: Collection[str]) -> None:
        whole = [(names.split(count.name), count) for count in counts]
        self._whole = sorted(whole, key=lambda each: -len(each[0]))
        short = [
            (form, count)
            for name, count in whole
            if len(name) > 1 and len(counts) > 1
            for form in {name[:1], ("".join(word[0] for word in name),), tuple(word[0] for word in name)}
        ]
        uses = Counter(form for form, _ in (*whole, *short))
        self._short = [
            (form, count)
            for form, count in short
            if uses[form] == 1
            and not (len(form) == 1 and (form[0] in taken or is_number(form[0])))
            and not names.abbreviated(form)
        ]

    def endings(self, text: Words) -> Iterator[tuple[Words, Count]]:
        """Each era whose whole name ends the text, longest first, and the words before it."""
        for name, count in self._whole:
            if text[len(text) - len(name) :] == name:
                yield text[: len(text) - len(name)], count

    def taken_from(self, text: Words) -> tuple[Words, Count | None]:
        """The text without the era that stands after its year or just before it, and that era.

        Among several eras, one may go by its first word or its initials.
        """
        for name, count in (*self._whole, *self._short):
            if name and text[-len(name) :] == name:
                return text[: -len(name)], count
            if name and len(self._whole) > 1 and text[-len(name) - 1 : -1] == name and is_number(text[-1]):
                return text[: -len(name) - 1] + text[-1:], count
        return text, None
