import re
from pathlib import Path

from django.conf import settings
from django.template import Context, Template


def rendered(tag, **context):
    return Template("{% load icons %}" + tag).render(Context(context))


def test_an_icon_is_decoration_by_default():
    assert rendered('{% icon "rainy" class="large" %}') == (
        '<svg class="icon large" aria-hidden="true"><use href="/static/icons.svg#rainy"></use></svg>'
    )


def test_a_label_names_the_icon_and_stays_text():
    html = rendered('{% icon "moon-4" label=moon %}', moon='"Old" <Eye>')
    assert 'role="img" aria-label="&quot;Old&quot; &lt;Eye&gt;"' in html


def test_every_icon_that_a_template_names_is_drawn():
    assets = Path(settings.ASSETS_DIR)
    drawn = set(re.findall(r'<symbol id="(.+?)"', (assets / "static/icons.svg").read_text("utf-8")))
    templates = "".join(path.read_text("utf-8") for path in (assets / "templates").rglob("*.html"))
    named = set(re.findall(r'{% icon "([^"]+)" ', templates))
    assert "logo" in named
    assert named <= drawn
