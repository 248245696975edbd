"""The addresses that show a table."""

from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRedirect, replace_url

from games import clock
from games.catalog import GAMES, Listing, NoSuchPage, listing
from games.player import Player
from games.saves.origin import Origin, read_deal_number
from games.tables import advice
from games.tables.eights import EightsTable
from games.tables.reply import Reply
from games.tables.sharing import shareables
from games.tables.solitaire import SolitaireTable
from games.tables.solitaire_display import builds_on
from games.tables.table import Table, Visit
from games.views.responses import SeeOther, is_htmx, private_page


def game_in_progress(request: HttpRequest, key: str) -> HttpResponse:
    game = listing(key)
    return serve_table(request, game, Visit(game.address))


def origin_or_404(number: str) -> Origin:
    try:
        return Origin(read_deal_number(number))
    except ValueError as why:
        raise NoSuchPage(str(why)) from None


def numbered_deal(request: HttpRequest, key: str, number: str) -> HttpResponse:
    game, origin = listing(key), origin_or_404(number)
    moves = request.GET.get("moves", "").strip() if game.variant else ""
    address = origin.address(game) + (f"?{urlencode({'moves': moves})}" if moves else "")
    if number != str(origin.deal):
        return HttpResponsePermanentRedirect(address)
    return serve_table(request, game, Visit(address, origin, moves))


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def serve_table(request: HttpRequest, game: Listing, visit: Visit) -> HttpResponse:
    form = {name: str(request.POST[name]) for name in request.POST}
    table_type = SolitaireTable if game.variant else EightsTable
    table = table_type(Player(request), game, visit, form)
    if request.method != "POST":
        reply = Reply.from_query(request.GET, _reply_key(request, table))
        if not reply.message:
            reply = table.greeting()
        return (
            _fragment(request, table, reply) if is_htmx(request) else _page(request, table, reply)
        )
    if "watch" in form and isinstance(table, SolitaireTable):
        return _warning(table)
    reply = table.answer()
    if is_htmx(request):
        if reply.leave_for:
            return HttpResponseClientRedirect(reply.leave_for)
        return _fragment(request, table, reply)
    query = reply.as_query(_reply_key(request, table))
    joint = "&" if "?" in table.address else "?"
    return SeeOther(reply.leave_for or table.address + (joint + query if query else ""))


def _page(request: HttpRequest, table: Table[Any], reply: Reply) -> HttpResponse:
    game = table.game
    context = _context(request, table, reply) | {
        "title": _title(table),
        "canonical": table.visit.origin.address(game) if table.visit.origin else game.address,
        "games": GAMES.values(),
        "guide": f"guides/{game.key}.html",
        "builds_on": builds_on(game.variant) if game.variant else "",
        "time_left": clock.time_to_midnight(),
        "pick": table.player.preferences.is_on("pick"),
    }
    return private_page(request, "table.html", context)


def _fragment(request: HttpRequest, table: Table[Any], reply: Reply) -> HttpResponse:
    context = _context(request, table, reply)
    if table.address == table.visit.address:
        return HttpResponse(render_to_string(table.template, context))
    html = render_to_string(table.template, context | {"new_title": _title(table)})
    return replace_url(HttpResponse(html), table.address)


def _warning(table: SolitaireTable) -> HttpResponse:
    reply = advice.warning(table) if table.form.get("seen") == str(table.revision) else None
    if reply is None:
        return HttpResponse(status=204)
    return HttpResponse(render_to_string("tables/notice.html", {"reply": reply}))


def _context(request: HttpRequest, table: Table[Any], reply: Reply) -> dict[str, Any]:
    context = {
        "table": table,
        "address": table.address,
        # Named even when empty: a template is slow to find that a name is missing.
        "new_title": "",
        "pick": False,
        "game": table.game,
        "save": table.save,
        "reply": reply,
        "release": settings.RELEASE,
        "now": str(clock.now()),
        # A token that has just passed the check is still good, and minting one is slow.
        "token": request.POST.get("csrfmiddlewaretoken") or get_token(request),
        **table.display(reply),
    }
    if reply.panel == "share":
        context["shareables"] = shareables(table.game, table.save, request.build_absolute_uri)
    return context


def _title(table: Table[Any]) -> str:
    if table.address == table.game.address:
        return table.game.name
    return f"{table.game.name} {table.save.origin.label}"


def _reply_key(request: HttpRequest, table: Table[Any]) -> str:
    secret = request.META.get("CSRF_COOKIE")
    return f"{secret or get_token(request)}:{table.address}:{table.revision}"
