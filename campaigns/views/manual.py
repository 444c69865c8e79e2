"""The manual's pages. They hold no secret, and players need them too, so they ask for no account."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.manual.pages import FRONT_PAGE, page_named, page_names


@require_safe
def manual_page(request: HttpRequest, name: str = FRONT_PAGE) -> HttpResponse:
    if name not in page_names():
        raise Http404
    return render(request, "manual/page.html", {"page": page_named(name), "is_front": name == FRONT_PAGE})
