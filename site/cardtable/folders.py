"""Where the project's own files lie, in a checkout or in an installed wheel."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent.parent
TEMPLATES = HOME / "templates"
STATIC = HOME / "static"


def files_under(folder: Path, pattern: str = "*") -> dict[str, Path]:
    """By relative name, in an order that is the same on every machine."""
    found = (file for file in folder.rglob(pattern) if file.is_file())
    return dict(sorted((file.relative_to(folder).as_posix(), file) for file in found))
