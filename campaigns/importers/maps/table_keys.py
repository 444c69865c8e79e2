"""Reads hex numbers ("keys") such as 0104, undoing what spreadsheets do to them, such as dropping zeros."""

import re

from campaigns.escaping import TEXT_MARK, unmarked_text
from weather.grid import Position, label_for, parse_label
from weather.numbering import parse_lettered

_DECIMAL = re.compile(r"([0-9]{1,4})(?:[.,]([0-9]{1,4}))?")


def unmarked(cell: str) -> str:
    """As `unmarked_text`, and also without the marks that keep a spreadsheet from making 0104 a number."""
    if found := re.fullmatch(r'="(.*)"', cell):
        return found[1]
    return cell[1:] if re.match(r"'['0-9]", cell) else unmarked_text(cell)


def repaired(keys: list[str]) -> list[str]:
    """The keys with a spreadsheet's changes undone, where only the whole column shows them."""
    keys = [re.sub(r"^(?:hex\s+|#\s*)", "", key, flags=re.IGNORECASE) for key in keys]
    filled = [key for key in keys if re.match(r"-?[0-9]", key)]
    if all(re.fullmatch(r"[0-9]+[.,]0+", key) for key in filled) and any(len(key) > 4 for key in filled):
        keys = filled = [re.sub(r"[.,]0+$", "", key) for key in keys]
    if _are_grouped_in_thousands(filled):
        return [re.sub("[., ]", "", key) for key in keys]
    if all(re.fullmatch(r"[0-9]+-[0-9]+", key) for key in filled):
        return [re.sub(r"^([0-9]+)-", r"\1.", key) for key in keys]
    if any(re.fullmatch(r"[0-9]{5,6}", key) for key in filled) and _has_three_digit_rows(filled):
        return [key.zfill(6) if key.isdecimal() and len(key) > 3 else key for key in keys]
    return _with_trailing_zeros(keys)


def _are_grouped_in_thousands(keys: list[str]) -> bool:
    """Among keys such as `101`, `1,001` is 10.01."""
    plain = [key for key in keys if not re.fullmatch(r"[1-9][., ][0-9]{3}", key)]
    return 0 < len(plain) < len(keys) and all(re.fullmatch(r"[1-9][0-9]{2}", key) for key in plain)


def _has_three_digit_rows(keys: list[str]) -> bool:
    """`10001` is 010.001 among keys such as `1001`, but 100.01 among keys such as `101`."""
    return not any(re.fullmatch(r"[0-9]{1,3}|0[0-9]{3}", key) for key in keys)


def _with_trailing_zeros(keys: list[str]) -> list[str]:
    """Read as a number, `01.10` comes back as `1.1`, and `01.00` as `1`."""
    parts = [_DECIMAL.fullmatch(key) for key in keys]
    rows = [found[2] for found in parts if found and found[2]]
    width = max((len(row) for row in rows if row.startswith("0")), default=0)
    if not width or any(row.endswith("0") for row in rows):
        return keys
    return [
        f"{found[1]}.{(found[2] or '').ljust(width, '0')}" if found and (found[2] or len(key) < 3) else key
        for key, found in zip(keys, parts, strict=True)
    ]


def position_of(key: str) -> Position | None:
    """As `parse_label`, and also `B7`, whose letter is the column."""
    return parse_lettered(key) or parse_label(unmarked(key))


def label_of(key: str, position: Position) -> str:
    """The usual spelling of a number such as `101` or `01.01`; any other label stays as it is."""
    if key.startswith(TEXT_MARK):
        return key[1:] or label_for(position)
    key = unmarked(key)
    for spelled in (position, Position(position.row, position.column)):
        if not key or parse_label(key) == spelled or _is_shortened(key, spelled):
            return label_for(spelled)
    return key


def _is_shortened(key: str, position: Position) -> bool:
    """As a spreadsheet turns `100.10` into `100.1`."""
    return key.replace(",", ".") == f"{position.column}.{position.row:02}".rstrip("0").rstrip(".")
