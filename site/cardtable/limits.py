"""Refuses an oversized request before anything reads it."""

from collections.abc import Callable

from django.http import HttpRequest
from django.http.response import HttpResponseBase

from games.stats.backup import LARGEST_FILE
from games.views.errors import too_large

LONGEST_QUERY = 8000
LARGEST_FORM = 64_000
LARGEST_UPLOAD = LARGEST_FILE + LARGEST_FORM


class SizeLimitMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if len(request.path) + len(request.META.get("QUERY_STRING", "")) > LONGEST_QUERY:
            return too_large(request, status=414)
        length = str(request.META.get("CONTENT_LENGTH") or 0)
        largest = LARGEST_UPLOAD if request.path == "/stats/restore/" else LARGEST_FORM
        if length.isdecimal() and (len(length) > 9 or int(length) > largest):
            return too_large(request)
        return self.get_response(request)
