"""The warnings of one import: what it had to change or leave out."""

from collections import Counter
from collections.abc import Iterable

from campaigns.importers.calendars.document import Node
from campaigns.importers.examples import first_few
from weather.calendar.limits import MAX_NAME
from weather.calendar.words import Words, spelling


class Report:
    def __init__(self) -> None:
        self._warnings: dict[str, None] = {}

    @property
    def warnings(self) -> list[str]:
        return list(self._warnings)

    def warn(self, message: str) -> None:
        self._warnings[message] = None

    def left_out(self, what: str, count: int) -> None:
        if count:
            self.warn(f"The file’s {what} ({count:,}) are not imported.")

    def other_eras(self, kept: str, others: list[str]) -> None:
        if others:
            every_year = f"Every year is given the era {kept}" if kept else "Years are given no era"
            self.warn(f"{every_year}; these are not imported: {listed(others)}.")

    def name(self, text: str, fallback: str = "") -> str:
        if len(text) <= MAX_NAME:
            return text or fallback
        self.warn(f"The name “{text[:30]}…” is cut to {MAX_NAME} characters.")
        return text[:MAX_NAME].strip()

    def names(self, texts: Iterable[str], kind: str) -> tuple[str, ...]:
        """One without a name is called by its number, as in "Weekday 3"."""
        return tuple(self.name(text, f"{kind} {number}") for number, text in enumerate(texts, 1))

    def month_names(self, texts: Iterable[str]) -> list[str]:
        return self.distinct(self.names(texts, "Month"), "months")

    def named(self, entries: list[Node], kind: str) -> list[tuple[str, Node]]:
        """Each entry after its own "name", as `names` gives it."""
        return list(zip(self.names((entry["name"].text() for entry in entries), kind), entries, strict=True))

    def distinct(self, names: Iterable[str], what: str) -> list[str]:
        uses: Counter[Words] = Counter()
        numbered = []
        for name in names:
            uses[spelling(name)] += 1
            count = uses[spelling(name)]
            numbered.append(name if count == 1 else f"{name[: MAX_NAME - 6]} #{count}")
            if count > 1:
                self.warn(f"Several {what} are called {name}; the later ones are numbered, as in {name} #2.")
        return numbered


def era_around_year(prefix: str, suffix: str, report: Report) -> str:
    if prefix:
        report.warn(f"“{prefix[:40]}” is written after the year, not before it as in the file.")
    return report.name(f"{prefix} {suffix}".strip())


def listed(names: Iterable[str]) -> str:
    return first_few([Node(name).text()[:MAX_NAME] for name in names])
