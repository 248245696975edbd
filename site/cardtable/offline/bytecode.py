"""Compiles the pack in the browser, once. The server cannot: bytecode is tied to one Python."""

import json
import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER

UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""Tells `zipimport` to trust the bytecode without looking at the source."""
REHEARSED = ("/", "/freecell/", "/crazy-eights/", "/stats/", "/no-such-page/")


def build_library(standard_library: str, site: str, output: str) -> None:
    """One zip of the standard library and the site, with bytecode for all that a page imports."""
    browser = import_module("cardtable.offline.browser")
    for path in REHEARSED:
        request = {"method": "GET", "url": f"http://localhost{path}", "headers": {}}
        if json.loads(browser.answer(json.dumps(request)))["status"] >= 500:
            raise RuntimeError(f"The pack cannot draw {path}")
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(output, "w") as library:
        for source in (standard_library, site):
            with zipfile.ZipFile(source) as archive:
                for name in archive.namelist():
                    data = archive.read(name)
                    if name.endswith(".py") and f"{source}/{name}" in imported:
                        code = compile(data, name, "exec", dont_inherit=True)
                        name, data = f"{name}c", UNCHECKED_HEADER + marshal.dumps(code)
                    library.writestr(name, data)
