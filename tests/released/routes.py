"""Each route's address and methods, and the fields that it is seen to read when it is asked."""

import re
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from itertools import product
from unittest.mock import patch

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.forms import BaseForm, ChoiceField
from django.http import QueryDict
from django.test import Client

from campaigns.models import Battle, DiseaseCheck, Invitation
from campaigns.models.clock import time_zones
from campaigns.play import battles
from scripts.full_campaign.battles import finish_turn, play_turn
from scripts.full_campaign.world import MAP_FILE
from scripts.small_campaign import small_campaign
from tests.campaigns.views.routes import every_route, values_for
from tests.factories import UserFactory

ROWS = ["months-0-name", "leaps-0-month", "festivals-0-name", "seasons-0-name", "satellites-0-name"]
VARY_WITH_THE_BATTLE = ["battle", "battle-answer", "battle-marker", "battle-marker-add", "battle-trace"]
# What a route must be sent before it reads the rest of its fields.
FURTHER = {
    "POST units": {"units": "metric"},
    "POST ruling-new": {"first_day": "day 3", "days": 1, "reach": "climate", "hex": "0102", "wind_mph": 70},
    "POST roll-checks": {"day": 8},
    "POST calendar": dict.fromkeys([*ROWS, "save"], "1"),
    "POST calendar-preview": dict.fromkeys(ROWS, "1"),
    "POST map-import": {"file": "MAP"},
    "POST battle-answer": {"value-0": 1},
    "POST climate-import": {"text": "Cfb,winter,1,1,1,1"},
    "POST map-paint": {"what": "terrain", "tool": "brush", "terrain": "hills", "hexes": "0102"},
    "POST clock": {"step": "save"},
    "POST log-import": {"pasted": "Day,Weather\n1,Rain"},
    "POST effects-import": {"pasted": "Effect,Sky\nForage,rainy"},
    "GET journey": {"to": "0101"},
    "GET battle-new": {"campaign": "SLUG"},
    "GET battle": {"aid": "squall", "heading": 90},
    "GET journal": {"format": "csv"},
}


def route_facts():
    campaign = small_campaign(UserFactory())
    DiseaseCheck.objects.all().delete()
    Invitation.objects.create(campaign=campaign)
    campaign.co_gms.add(UserFactory())
    battles.share(campaign.battles.get())
    usual, facts = values_for(campaign), defaultdict(set)
    more_battles = [{"battles": battle.pk} for battle in _battles(campaign.owner)]
    others = dict.fromkeys(VARY_WITH_THE_BATTLE, more_battles) | {"journal": [{"journal": "download"}]}
    for route in every_route():
        facts[route.name].add(route.pattern)
        for values, method in product([{}, *others.get(route.name, [])], ("GET", "POST")):
            subject = f"{method} {route.name}"
            for data in [{}, *filter(None, [FURTHER.get(subject)])]:
                for aspect, seen in _ask(campaign, method, route.path(usual | values), data).items():
                    facts[subject + aspect] |= seen
        # A page that only reads does not offer POST, though it may answer one.
        if facts.get(f"GET {route.name}", "no GET") == facts.get(f"POST {route.name}"):
            del facts[f"POST {route.name}"], facts[f"POST {route.name} needs"]
    return {subject: sorted(seen) for subject, seen in facts.items()}


def _battles(owner):
    """One with markers and aids, one with a path to trace, and one that waits for dice."""
    at_sea, tornado, waiting = (
        Battle.objects.create(owner=owner, game=game, opening=opening, seed="released", width=48, depth=48)
        for game, opening in (("dystopian-wars", 11), ("middle-earth", 3), ("warhammer-fantasy", None))
    )
    play_turn(at_sea)
    for dice in ([5, 2], [3, 3]):
        battles.play_turn(tornado, tornado.revision, real_dice=True)
        battles.answer(tornado, tornado.revision, dice)
    finish_turn(tornado)
    battles.play_turn(waiting, waiting.revision, real_dice=True)
    return at_sea, tornado, waiting


def _ask(campaign, method, path, data):
    """Nothing, if the route does not take the method. What it writes is rolled back."""
    client = Client()
    stand_ins = {"SLUG": campaign.slug, "MAP": SimpleUploadedFile(MAP_FILE.name, MAP_FILE.read_bytes())}
    data = {name: stand_ins.get(value, value) for name, value in data.items()}
    with transaction.atomic():
        if not path.startswith(("/join/", "/login/")):
            client.force_login(campaign.owner)
        with _watching() as (lookups, forms):
            send = client.get if method == "GET" else client.post
            response = send(path, data | {"revision": campaign.revision} if method == "POST" else data)
        transaction.set_rollback(True)
    if response.status_code == 405:
        return {}
    request = response.wsgi_request
    sent, other = (request.GET, request.POST) if method == "GET" else (request.POST, request.GET)
    # A form may be bound to a copy of a query; one that is bound to anything else is only being shown.
    read = [form for form in forms if form.data is sent or (method == "GET" and data and form.is_bound)]
    fields = [field for form in read for field in form]
    names = {name for source, name in lookups if source is not other and not name.endswith("-clear")}
    names |= {field.html_name for field in fields}
    names |= {f"{field.html_name}={value}" for field in fields for value in _choices(field.field)}
    required = {field.html_name for field in fields if field.field.required}
    return {"": set(map(_without_keys, names)), " needs": required}


def _choices(field):
    """Numbers are left out, since most are the ids of rows. So are time zones, which vary by machine."""
    options = field.choices if isinstance(field, ChoiceField) else ()
    flat = (
        pair for value, label in options for pair in (label if isinstance(label, list) else [(value, label)])
    )
    return [value for value, _ in flat if value and not str(value).isdigit() and value not in time_zones()]


def _without_keys(name):
    return re.sub("[0-9a-f]{16}", "<key>", name)


@contextmanager
def _watching():
    """Collects the names that are looked up in a request's data, and the forms that are made."""
    lookups, forms = [], []

    def note_lookup(source, name, *_):
        # While it is being parsed, it looks up each name that was sent.
        if not source._mutable:
            lookups.append((source, name))

    def spy(owner, method, note):
        real = getattr(owner, method)

        def watched(*arguments, **named):
            note(*arguments)
            return real(*arguments, **named)

        return patch.object(owner, method, watched)

    with ExitStack() as stack:
        stack.enter_context(spy(BaseForm, "__init__", lambda form, *_: forms.append(form)))
        for method in ("get", "getlist", "__contains__"):
            stack.enter_context(spy(QueryDict, method, note_lookup))
        yield lookups, forms
