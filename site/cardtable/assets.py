"""Static files: hashed, compressed, and collected into the user's cache folder when needed."""

import shutil
import tempfile
from pathlib import Path

import django
from django.conf import settings
from django.contrib.staticfiles.management.commands.collectstatic import Command as Collect
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

UNUSED = ["ext", "htmax-*", "htmx-2*", "htmx-4.js", "*.d.ts"]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True


def collect_if_needed() -> None:
    """`STATIC_ROOT` is named after its contents, so one that exists is up to date."""
    root = Path(settings.STATIC_ROOT)
    if settings.DEBUG or root.is_dir():
        return
    django.setup()
    root.parent.mkdir(parents=True, exist_ok=True)
    # Built aside and renamed, so that servers starting together never see half of it.
    draft = Path(tempfile.mkdtemp(dir=root.parent, prefix="draft-"))
    try:
        command = Collect()
        command.storage = Storage(location=draft)
        call_command(command, interactive=False, verbosity=0, ignore_patterns=list(UNUSED))
        draft.chmod(0o755)
        draft.rename(root)
    except OSError:
        if not root.is_dir():
            raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
