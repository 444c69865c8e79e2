"""A browser without JavaScript: it reads a page, and sends a form with what the page put in it."""

from urllib.parse import urljoin

from bs4 import BeautifulSoup
from django.apps import apps
from django.test import Client


class Browser:
    def __init__(self, user=None, units=None):
        self.client = Client(enforce_csrf_checks=True)
        if user:
            self.client.force_login(user)
        if units:
            self.open("/login/").press(units)

    def open(self, path):
        return Page(self.client, self.client.get(path, follow=True))


class Page:
    def __init__(self, client, response):
        self.client, self.status = client, response.status_code
        self.path = response.wsgi_request.get_full_path()
        self.html = BeautifulSoup(response.content, "html.parser")
        for shortcut in self.html.select("kbd"):
            shortcut.decompose()

    @property
    def text(self):
        return words_of(self.html)

    def words(self, selector):
        return " ".join(map(words_of, self.html.select(selector)))

    def follow(self, words):
        link = next(link for link in self.html.select("a") if words_of(link).startswith(words))
        return Page(self.client, self.client.get(urljoin(self.path, link["href"]), follow=True))

    def button(self, words):
        return next(one for one in self.html.select("form button") if words_of(one).startswith(words))

    def press(self, words, **typed):
        """True ticks a box, and False clears it."""
        button = self.button(words)
        form = button.find_parent("form")
        values = values_in(form)
        assert typed.keys() <= values.keys()
        values |= {name: [] if value is False else value for name, value in typed.items()}
        if button.get("name"):
            values[button["name"]] = button.get("value", "")
        send = self.client.post if form.get("method") == "post" else self.client.get
        return Page(self.client, send(urljoin(self.path, form.get("action", "")), values, follow=True))

    def value_of(self, name):
        field = self.html.find(id=f"id_{name}") or self.html.select_one(f"[name='{name}']")
        return values_in(field.find_parent("form"))[name]

    def error_at(self, name):
        """The message that a screen reader ties to the field."""
        field = self.html.select_one(f"[name='{name}'][aria-invalid=true]")
        described = field if field.has_attr("aria-describedby") else field.find_parent("fieldset")
        ids = described["aria-describedby"].split()
        return " ".join(words_of(self.html.find(id=one)) for one in ids if one.endswith("error"))


def words_of(element):
    return " ".join(element.get_text().split())


def values_in(form):
    values = {}
    for field in form.select("input[name], select[name], textarea[name]"):
        sent = values.setdefault(field["name"], [])
        if field.name == "select":
            sent.append((field.select_one("[selected]") or field.option)["value"])
        elif field.name == "textarea":
            sent.append(field.get_text().removeprefix("\n"))
        elif field.get("type") not in ("checkbox", "radio"):
            sent.append(field.get("value", ""))
        elif field.has_attr("checked"):
            sent.append(field.get("value", "on"))
    return values


def everything_stored():
    models = apps.get_app_config("campaigns").get_models()
    return {model.__name__: list(model.objects.order_by("pk").values()) for model in models}
