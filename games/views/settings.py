"""The settings page."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods

from games.catalog import GAMES
from games.player import Player
from games.preferences import OPTIONS, SECTIONS
from games.views.responses import SeeOther, is_htmx, private_page

SAVED = "Saved."


@require_http_methods(["GET", "HEAD", "POST"])
def settings_page(request: HttpRequest) -> HttpResponse:
    player = Player(request)
    back = _table_address(request.GET.get("back", ""))
    if request.method == "POST":
        # A switch posts a hidden "off", then "on" if it is ticked; the last value counts.
        chosen = {key: request.POST[key] for key in OPTIONS if key in request.POST}
        wrong = [OPTIONS[key].label for key in chosen if chosen[key] not in OPTIONS[key].values]
        if wrong:
            return _page(
                request, back, f"“{wrong[0]}” has no such choice. Nothing was changed.", 400
            )
        player.store_preferences(player.preferences.updated(chosen))
        return HttpResponse(SAVED) if is_htmx(request) else SeeOther(back or "/settings/?saved")
    return _page(request, back, SAVED if "saved" in request.GET else "")


def _page(request: HttpRequest, back: str, message: str, status: int = 200) -> HttpResponse:
    preferences = Player(request).preferences
    sections = {
        heading: [(option, preferences[option.key]) for option in options]
        for heading, options in SECTIONS.items()
    }
    context = {"sections": sections, "back": back, "message": message}
    return private_page(request, "settings.html", context, status)


def _table_address(address: str) -> str:
    """The way back, if it leads to one of our own tables."""
    ours = address.startswith(tuple(game.address for game in GAMES.values()))
    return address if ours and address.isprintable() else ""
