"""Keeps users' text from being read as a spreadsheet's formula or as Markdown."""

import re

TEXT_MARK = "'"
"""At the start of a cell, it tells spreadsheets and our importers that the rest is plain text."""

# Obsidian adds #tags, $maths$, ^blocks, ==highlights== and %%comments%% to Markdown's own marks.
_MARKDOWN_MARK = re.compile(r"[\\`*_\[\]<>|#~$^]|&(?=#?\w+;)|(?<==)=|=(?==)|(?<=%)%|%(?=%)")


def is_formula(text: str) -> bool:
    """Whether a spreadsheet would run this cell of a CSV file."""
    return text.lstrip().startswith(("=", "+", "-", "@"))


def marked_text(text: str) -> str:
    """As a CSV cell that no spreadsheet runs, and that `unmarked_text` turns back."""
    return TEXT_MARK + text if is_formula(text.lstrip(TEXT_MARK)) else text


def unmarked_text(cell: str) -> str:
    """Without the mark that kept a spreadsheet from running it."""
    return cell[1:] if cell.startswith(TEXT_MARK) and is_formula(cell.lstrip(TEXT_MARK)) else cell


def as_markdown(text: str) -> str:
    """One line that Markdown shows just as it was typed."""
    return _MARKDOWN_MARK.sub(r"\\\g<0>", " ".join(text.split()))
