"""What the server builds once and keeps in the user's cache folder, named after its contents."""

import hashlib
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardtable.folders import files_under


def fingerprint(*sources: Path | bytes) -> str:
    digest = hashlib.sha256()
    for source in sources:
        if isinstance(source, bytes):
            digest.update(source)
        else:
            for name, file in files_under(source).items():
                digest.update(name.encode() + file.read_bytes())
    return digest.hexdigest()[:12]


@contextmanager
def draft_of(folder: Path) -> Iterator[Path]:
    """Build aside, then rename, so that servers starting together never see half a folder."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(dir=folder.parent, prefix=".draft-"))
    try:
        yield draft
        draft.chmod(0o755)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
