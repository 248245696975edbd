"""Static files: hashed, compressed, and collected when needed."""

from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.management.commands.collectstatic import Command as Collect
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from cardtable.cache_folder import draft_of

UNUSED = ["ext", "htmax-*", "htmx-2*", "htmx-4.js"]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Django's own patterns for modules also take types in comments for imports.
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("*.js", ((r"""(?P<matched>(?<=import |} from )"(?P<url>\./[^"]+)")""", '"%(url)s"'),)),
    )


def collect_if_needed() -> None:
    """`STATIC_ROOT` is named after its contents, so one that exists is up to date."""
    root = Path(settings.STATIC_ROOT)
    if settings.DEBUG or root.is_dir():
        return
    with draft_of(root) as draft:
        command = Collect()
        command.storage = Storage(location=draft)
        call_command(command, interactive=False, verbosity=0, ignore_patterns=list(UNUSED))
