"""What happens round every request: the health check, headers, and a failing database."""

import logging
from collections.abc import Callable
from urllib.parse import urlsplit

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import BadRequest
from django.db import Error as DatabaseError
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.cache import patch_vary_headers
from django_htmx.http import HttpResponseClientRedirect

from campaigns.database_failures import Failure, failure_of
from campaigns.management.database import describe_failure, sqlite_file
from campaigns.reader import htmx_of
from config.health import damage_watch

Handler = Callable[[HttpRequest], HttpResponse]
TRY_AGAIN = {"Retry-After": "5"}

logger = logging.getLogger(__name__)


def health_check(get_response: Handler) -> Handler:
    """Answers ahead of the host check and the HTTPS redirect, as a load balancer calls by plain address."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path.rstrip("/") != "/healthz":
            return get_response(request)
        try:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1")
        except DatabaseError as error:
            return _in_plain_text(failure_of(error) or Failure.DOWN)
        if connection.vendor == "sqlite" and damage_watch.finds_damage(sqlite_file()):
            return _in_plain_text(Failure.DAMAGED)
        return HttpResponse("ok\n", content_type="text/plain")

    return middleware


def private_pages(get_response: Handler) -> Handler:
    """Every page is behind a password or a secret link, so none is for search engines or shared caches."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers["X-Robots-Tag"] = "noindex, nofollow"
        # Back must not show a stored page, which play has outdated. A preview has no address to fetch again.
        keeping = "no-cache" if request.method == "POST" else "no-store"
        response.headers.setdefault("Cache-Control", f"private, {keeping}")
        return response

    return middleware


def forecast_for_any_site(get_response: Handler) -> Handler:
    """A virtual tabletop's macro runs on another site, and must be able to read a refusal too.

    The link is the only key, so no cookie is at stake.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.path.endswith("/forecast.json"):
            response.headers["Access-Control-Allow-Origin"] = "*"
        return response

    return middleware


def refuse_nul(get_response: Handler) -> Handler:
    """PostgreSQL raises an error when asked to look up text that holds NUL."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if "\0" in request.path:
            raise Http404
        if "%00" in request.META.get("QUERY_STRING", ""):
            raise BadRequest("The address holds a NUL character.")
        return get_response(request)

    return middleware


def htmx_responses(get_response: Handler) -> Handler:
    """Makes caches keep fragments apart from pages, and makes htmx open the sign-in page as a whole page."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        htmx = htmx_of(request)
        if htmx and urlsplit(response.get("Location", "")).path == reverse("login"):
            page = htmx.current_url_abs_path or reverse("home")
            response = HttpResponseClientRedirect(redirect_to_login(page).url)
        patch_vary_headers(response, ["HX-Request"])
        return response

    return middleware


class DatabaseOutage:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not (failure := failure_of(exception)):
            return None
        logger.error(describe_failure(exception))
        damage_watch.is_damaged |= failure is Failure.DAMAGED
        if htmx_of(request):
            return _in_plain_text(failure)
        # Rendered without the request, whose user would have to be read from the database.
        page = render_to_string("503.html", {"failure": failure, "was_sent": request.method == "POST"})
        return HttpResponse(page, status=503, headers=TRY_AGAIN)


def _in_plain_text(failure: Failure) -> HttpResponse:
    return HttpResponse(
        f"{failure.value}\n", content_type="text/plain; charset=utf-8", status=503, headers=TRY_AGAIN
    )
