"""Every button that sends a form, found in the templates' source and named "template: its words"."""

import re
from collections import Counter
from pathlib import Path

from bs4 import BeautifulSoup

TEMPLATES = Path(__file__).resolve().parents[3] / "templates"
SUBMITS = "button:not([type=button], [type=reset]), input[type=submit]"


def every_button(folder=TEMPLATES):
    sources = {
        path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in folder.rglob("*.html")
    }
    own = {template: list(_buttons_in(source)) for template, source in sources.items()}
    # A partial of one button that is included with some words is another form wherever it is included.
    uses = [
        (template, partial, words)
        for template, source in sources.items()
        for partial, words in re.findall(r'{% include "([^"]+)" with[^%]*? \w+="([^"]+)"', source)
        if len(own.get(partial, [])) == 1
    ]
    shared = {partial for _, partial, _ in uses}
    named = [f"{template}: {words}" for template in own.keys() - shared for words in own[template]]
    named += [f"{template}: {words}" for template, _, words in uses]
    return {
        f"{name} ({number})" if number > 1 else name
        for name, count in Counter(named).items()
        for number in range(1, count + 1)
    }


def _buttons_in(source):
    html = BeautifulSoup(re.sub(r"{%.*?%}|{#.*?#}", " ", source), "html.parser")
    for aside in html.select("button kbd, button small"):
        aside.decompose()
    for button in html.select(SUBMITS):
        words = button.get("aria-label") or button.get_text() or button.get("value", "")
        yield " ".join(re.sub(r"\|[^}]*}}", " }}", words).split())
    for form in html.select("form"):
        if not form.select(SUBMITS):
            yield "a form with no button of its own"
