"""What a phone needs to put a players' page on its home screen."""

from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns.access.campaigns import party_or_town_for_link

PAPER = "#f5efe1"
ICON_SIZES = (192, 512)


@require_safe
def manifest(request: HttpRequest, token: str) -> JsonResponse:
    """Each link is an app of its own, so a player in two parties can have both."""
    name, home = str(party_or_town_for_link(token)), reverse("player", args=[token])
    icons = [
        {"src": static(f"icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in ICON_SIZES
    ]
    app = {"id": home, "start_url": home, "scope": home, "name": f"{name}: weather", "short_name": name}
    look = {"display": "standalone", "background_color": PAPER, "theme_color": PAPER, "icons": icons}
    return JsonResponse(app | look, content_type="application/manifest+json")
