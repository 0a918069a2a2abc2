"""Runs in Pyodide at build time: packs the modules that the game uses, compiled by that Python.

The whole standard library is source, which would be a third of the download and of the start.
"""

import marshal
import pkgutil
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER

# Python loads these by name, when they are first needed.
_LOADED_LATE = ("encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.utf_8_sig")
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)


def pack(target: str) -> None:
    for name in ("browser_host", *_LOADED_LATE):
        import_module(name)
    for package in ("pyodide", "_pyodide"):
        for found in pkgutil.iter_modules(sys.modules[package].__path__):
            if found.name in ("_core_docs", "_importhook", "code", "webloop"):
                import_module(f"{package}.{found.name}")
    with zipfile.ZipFile(target, "w") as packed:
        for name, module in sorted(sys.modules.items()):
            spec = getattr(module, "__spec__", None)
            if name == __name__ or not (spec and spec.has_location and spec.name == name):
                continue
            path = name.replace(".", "/") + ("/__init__" if hasattr(module, "__path__") else "")
            code = compile(spec.loader.get_source(name), f"{path}.py", "exec", optimize=2)
            content = MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
            # Not deflated: packing the whole archive makes it a third smaller.
            packed.writestr(zipfile.ZipInfo(f"{path}.pyc"), content)
