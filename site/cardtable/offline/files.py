"""Writing the large files that a browser downloads."""

import gzip
from pathlib import Path

import brotli

BROTLI_QUALITY = 9
"""The top quality takes twenty times as long, which a first start would have to wait for."""


def write_compressed(file: Path, data: bytes) -> None:
    """With the `.br` and `.gz` twins that WhiteNoise looks for."""
    file.write_bytes(data)
    Path(f"{file}.br").write_bytes(brotli.compress(data, quality=BROTLI_QUALITY, lgwin=24))
    Path(f"{file}.gz").write_bytes(gzip.compress(data, compresslevel=6, mtime=0))
