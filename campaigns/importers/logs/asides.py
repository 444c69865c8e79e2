"""Takes what is marked as the GM's own, such as "(GM: an omen)", out of text that players will read."""

import re

from campaigns.importers.cell_words import SECRET_WORDS

_SECRET = "|".join(SECRET_WORDS)
_ASIDE = re.compile(
    rf"[(\[] ?(?:{_SECRET})\b[^)\]]*[)\]]?|\b(?:{_SECRET})(?: notes?| only)?:.*", re.IGNORECASE | re.DOTALL
)


def split_asides(text: str) -> tuple[str, list[str]]:
    """The rest of the text, and the asides. The punctuation that set them off goes, but not a minus sign."""
    if not (asides := _ASIDE.findall(text)):
        return text, []
    rest = re.sub(r"^(?:[\s,;]|[-–—](?![0-9]))+", "", _ASIDE.sub("", text)).rstrip(" \n,;-–—")
    return rest, [aside.strip("()[] ") for aside in asides]
