"""The site as the service worker calls it: a request in, a response out."""

import io
import json
import os
from functools import cache
from typing import Any
from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.core.files.storage import Storage
from django.core.handlers.wsgi import WSGIHandler
from django.core.wsgi import get_wsgi_application
from django.http import HttpRequest


class PackedNames(Storage):
    def url(self, name: str | None) -> str:
        return f"{settings.STATIC_URL}{settings.HASHED_STATIC_NAMES[name]}"


def availability(request: HttpRequest) -> dict[str, bool]:
    return {"plays_offline": True}


@cache
def application() -> WSGIHandler:
    os.environ["DJANGO_SETTINGS_MODULE"] = "cardtable.offline.browser_settings"
    return get_wsgi_application()


def answer(request_json: str, body: bytes = b"") -> str:
    """Takes `method`, `url` and `headers`; gives `status`, `headers`, `cookies` and `text`."""
    request = json.loads(request_json)
    address = urlsplit(request["url"])
    headers = {name.upper().replace("-", "_"): value for name, value in request["headers"].items()}
    environ = {
        **{f"HTTP_{name}": value for name, value in headers.items()},
        "HTTP_HOST": address.netloc,
        "HTTP_ORIGIN": f"{address.scheme}://{address.netloc}",
        "REQUEST_METHOD": request["method"],
        "PATH_INFO": unquote(address.path, "latin-1"),
        "QUERY_STRING": address.query,
        "CONTENT_TYPE": headers.get("CONTENT_TYPE", ""),
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.input": io.BytesIO(body),
        "wsgi.url_scheme": address.scheme,
    }
    response: Any = application()(environ, lambda *_: lambda _: None)
    return json.dumps(
        {
            "status": response.status_code,
            "headers": dict(response.headers),
            "cookies": [cookie.OutputString() for cookie in response.cookies.values()],
            "text": response.content.decode(),
        }
    )
