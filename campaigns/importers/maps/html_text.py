"""Turns a note written in HTML into plain text with line breaks."""

import re
from html import unescape

from campaigns.importers.text import tidy

_HEAD = re.compile(r"\A.*?<body\b[^<>]*>", re.DOTALL | re.IGNORECASE)
_ITEM = re.compile(r"<li\b[^<>]*>", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:p|div|br|hr|h[1-6]|tr|ul|ol|blockquote)\b[^<>]*>", re.IGNORECASE)
_CELL_END = re.compile(r"</t[dh]>", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z!][^<>]*>")


def text_of(html: str) -> str:
    body = _CELL_END.sub(" ", _HEAD.sub("", html, count=1))
    if _TAG.search(body):
        body = " ".join(body.split())
    lines = _TAG.sub("", _BREAK.sub("\n", _ITEM.sub("\n- ", body))).split("\n")
    # `unescape` fails on a number of thousands of digits.
    return "\n".join(filter(None, (tidy(unescape(re.sub(r"&#[0-9]{9,}", "", line))) for line in lines)))
