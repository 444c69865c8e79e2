"""Takes what is marked as the GM's own, such as "(GM: an omen)", out of text that players will read."""

import re

from campaigns.importers.cell_words import SECRET_WORDS

# The bounds are those of a word, except that Markdown's _ is no part of one.
_TAG = rf"[*_]{{0,3}}(?<![^\W_])(?:{'|'.join(SECRET_WORDS)})(?![^\W_])(?: notes?| only| eyes only)?+[*_]*+"
_IN_BRACKETS = rf"[(\[] ?{_TAG}(?!:? ?[)\]])[^()\[\]]*[)\]]"
_AFTER_A_TAG = rf"(?:[(\[] ?{_TAG}:? ?[)\]]|[(\[]? ?{_TAG}:)\W*\w.*"
_ASIDE = re.compile(f" ?(?:{_IN_BRACKETS}|{_AFTER_A_TAG})", re.IGNORECASE | re.DOTALL)
# These show that something is the GM's, but not where it begins or ends.
_LOOSE_MARKS = (
    r"(?-i:\b(?:GM|DM|OOC|SECRET|PRIVATE|SPOILER)\b)",
    rf"[(\[] ?{_TAG}",
    rf"{_TAG} ?(?::|[-–—] )",
    r"\b(?:ref|judge):",
    r"\bnote to self\b",
    r"\b(?:don.?t tell|not tell|not for) (?:the )?players\b",
    # Discord's spoiler, and Obsidian's and HTML's comments.
    r"\|\|.*\|\||%%|<!--",
)
_LOOSE_MARK = re.compile("|".join(_LOOSE_MARKS), re.IGNORECASE | re.DOTALL)
_OPEN_BRACKET = re.compile(r"[(\[][^()\[\]]*$")


def split_asides(text: str) -> tuple[str, list[str]]:
    """The rest of the text, and the asides. Where an aside's extent is unclear, all the text is one."""
    asides, rest = _ASIDE.findall(text), _ASIDE.sub("", text)
    began_earlier = asides and _OPEN_BRACKET.search(rest)
    if began_earlier or _LOOSE_MARK.search(rest):
        return "", [text]
    if not asides:
        return text, []
    # The punctuation that set them off goes too, but not a minus sign.
    rest = re.sub(r"^(?:[\s,;]|[-–—](?![0-9]))+", "", rest).rstrip(" \n,;-–—")
    return rest, [re.sub(r"^[(\[]([^()\[\]]*)[)\]]$", r"\1", aside.strip()) for aside in asides]
