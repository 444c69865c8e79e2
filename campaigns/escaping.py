"""Users' text stays text in a spreadsheet and in Markdown."""

import re

TEXT_MARK = "'"
"""Before a cell, it tells a spreadsheet, and us, to take the rest as it stands."""

# Obsidian adds #tags, $maths$, ^blocks, ==highlights== and %%comments%% to Markdown's own marks.
_MARKDOWN_MARK = re.compile(r"[\\`*_\[\]<>|#~$^]|&(?=#?\w+;)|(?<==)=|=(?==)|(?<=%)%|%(?=%)")


def is_formula(text: str) -> bool:
    """Whether a spreadsheet would run this cell of a CSV file."""
    return text.lstrip().startswith(("=", "+", "-", "@"))


def as_markdown(text: str) -> str:
    """One line that Markdown shows just as it was typed."""
    return _MARKDOWN_MARK.sub(r"\\\g<0>", " ".join(text.split()))
