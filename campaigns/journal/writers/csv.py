"""The CSV download, as Excel wants it: a byte order mark, CRLF, and no text that runs as a formula."""

import csv
from collections.abc import Iterator
from itertools import chain

from campaigns.escaping import marked_text
from campaigns.journal.columns import columns_of, rows_of
from campaigns.journal.journal import Journal
from campaigns.journal.writers.chunks import encoded


class _Echo:
    def write(self, line: str) -> str:
        return line


def write(journal: Journal) -> Iterator[bytes]:
    columns, line = columns_of(journal), csv.writer(_Echo()).writerow
    rows = (
        line([marked_text(cell) if cell and type(cell) is str else cell for cell in row])
        for row in rows_of(journal, columns)
    )
    return encoded(chain(["\ufeff", line(columns)], rows))
