"""The JSON download, a day to a line. It has the °F and mph keys in any units, for scripts to rely on."""

import json
from collections.abc import Iterator

from campaigns.journal.columns import columns_of, rows_of
from campaigns.journal.journal import Journal
from campaigns.journal.writers.chunks import encoded

_dumps = json.JSONEncoder(ensure_ascii=False).encode


def write(journal: Journal) -> Iterator[bytes]:
    return encoded(_lines(journal))


def _lines(journal: Journal) -> Iterator[str]:
    columns, edition = columns_of(journal, keep_imperial=True), "gm" if journal.for_gm else "players"
    yield f'{{"campaign": {_dumps(journal.title)}, "edition": "{edition}", "days": ['
    for index, row in enumerate(rows_of(journal, columns)):
        yield f"{',' if index else ''}\n{_dumps(dict(zip(columns, row, strict=True)))}"
    yield "\n]}\n"
