"""The stats page, with backing up, restoring and erasing."""

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.views.decorators.http import require_http_methods, require_safe

from games import clock, cookies
from games.catalog import GAMES
from games.player import Player
from games.stats.backup import LARGEST_FILE, Backup, NotABackup, read_backup, write_backup
from games.stats.calendar import Month
from games.views.responses import SeeOther, private_page

DONE = {"restored": "Your backup is restored.", "erased": "Everything is erased."}
COOKIE_ATTRIBUTES = 70
"""What a Set-Cookie header spends besides the cookie itself."""


@require_safe
def stats_page(request: HttpRequest) -> HttpResponse:
    return _page(request, DONE.get(request.GET.get("done", ""), ""))


@require_safe
def download(request: HttpRequest) -> HttpResponse:
    player = Player(request)
    backup = Backup(player.preferences, {game: player.stats(game) for game in GAMES.values()})
    disposition = f'attachment; filename="card-table-{clock.today()}.json"'
    return HttpResponse(
        write_backup(backup), "application/json", headers={"Content-Disposition": disposition}
    )


@require_http_methods(["GET", "POST"])
def restore(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return SeeOther("/stats/#backup")
    upload = request.FILES.get("backup")
    if not isinstance(upload, UploadedFile):
        return _page(request, "Choose a backup file first.", status=400)
    try:
        backup = read_backup(upload.read(LARGEST_FILE + 1), clock.today())
    except NotABackup as why:
        return _page(request, f"That file was not restored: {why}", status=400)
    player, games = Player(request), list(backup.stats)
    resume_at = GAMES.get(request.GET.get("from", ""))
    start = games.index(resume_at) if resume_at in games else 0
    player.store_preferences(backup.preferences)
    room = cookies.RESPONSE_BUDGET - len(backup.preferences.pack()) - COOKIE_ATTRIBUTES
    for game in games[start:]:
        merged = player.stats(game).merged(backup.stats[game])
        room -= len(merged.pack(cookies.STATS_BUDGET)) + len(game.key) + COOKIE_ATTRIBUTES
        if room < 0:
            # Years of dailies overfill one response, so the browser posts the file again.
            return HttpResponseRedirect(f"/stats/restore/?from={game.key}", preserve_request=True)
        player.store_stats(game, merged)
    return SeeOther("/stats/?done=restored")


@require_http_methods(["GET", "POST"])
def erase(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return private_page(request, "erase.html")
    Player(request).erase()
    return SeeOther("/stats/?done=erased")


def _page(request: HttpRequest, message: str, status: int = 200) -> HttpResponse:
    player, today = Player(request), clock.today()
    month = Month.named(request.GET.get("month", ""), today)
    games = []
    for game in GAMES.values():
        stats = player.stats(game)
        games.append(
            {
                "game": game,
                "stats": stats,
                "trouble": player.stats_trouble(game),
                "streak": stats.dailies.streak_on(today),
                "weeks": month.weeks(stats.dailies),
            }
        )
    context = {"games": games, "month": month, "message": message, "refused": status != 200}
    return private_page(request, "stats.html", context, status)
