"""Pieces that the stored formats share. Everything read here came from a browser: trust none."""

import base64
import string

DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-_"
"""URL-safe Base64: characters that a cookie holds without quoting."""


class NewerFormat(Exception):
    """Written by a later release, and so not ours to overwrite."""


def fields(text: str, version: int) -> list[str]:
    """The dot-separated fields that follow a format's version. Raises `ValueError` if damaged."""
    written_as, *rest = text.split(".")
    if whole_number(written_as, most=999) > version and rest:
        raise NewerFormat
    if int(written_as) != version:
        raise ValueError("unknown format")
    return rest


def joined(*parts: object) -> str:
    return ".".join(map(str, parts))


def whole_number(text: str, most: int = 10**10) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 12 and int(text) <= most):
        raise ValueError("not a number in range")
    return int(text)


def pack_bytes(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def unpack_bytes(text: str) -> bytes:
    return base64.b64decode(text + "=" * (-len(text) % 4), altchars="-_", validate=True)
