"""Where the project's own files lie, in a checkout or in an installed wheel."""

import hashlib
from importlib.metadata import version
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent.parent
TEMPLATES = HOME / "templates"
STATIC = HOME / "static"


def static_fingerprint() -> str:
    """Changes whenever the collected static files would."""
    digest = hashlib.sha256(f"{version('django-htmx')} {version('whitenoise')}".encode())
    for file in sorted(STATIC.rglob("*")):
        if file.is_file():
            digest.update(file.relative_to(STATIC).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:16]
