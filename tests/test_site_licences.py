import json
import re

from tests.support import ROOT
from tools.site_licences import BUNDLED, PARTS, PUBLIC_DOMAIN, licences

# A string that each library leaves in Pyodide's files.
TRACES = {
    "Python": "Py_GetCopyright",
    "hiwire": "hiwire_incref",
    "Emscripten": "emscripten_stack_get_current",
    "MiniLZ4": "MiniLZ4",
    "musl": "__crypt_blowfish",
    "LLVM": "_ZNSt3__2",
    "Expat": "expat_2.",
    "libffi": "ffi_prep_cif",
    "mpdecimal": "libmpdec",
    "Zstandard": "ZSTD_compress",
    "libdivsufsort": "divsufsort",
    "xxHash": "XXH64",
    "zlib": "inflate_copyright",
    "bzip2": "BZ2_bzCompress",
    "liblzma": "lzma_code",
    "SQLite": "sqlite3_open",
    "HACL*": "Hacl_",
    "mimalloc": "mimalloc: error",
    "error-stack-parser and stackframe": "ErrorStackParser",
    "@arrowood.dev/socket": "startTls",
    # Python or Emscripten can be built with these too.
    "OpenSSL": "EVP_DigestInit",
    "libuuid": "uuid_generate_time",
    "Readline": "rl_initialize",
    "ncurses": "setupterm",
    "gdbm": "gdbm_open",
    "Tcl": "Tcl_CreateInterp",
    "zlib-ng": "zlib-ng",
    "Brotli": "BrotliDecoder",
    "libpng": "png_create_read_struct",
    "libjpeg": "jpeg_read_header",
    "FreeType": "FT_Init_FreeType",
    "ICU": "u_errorName",
}
# The notices were gathered for these. Look over Pyodide's build again for any others.
REVIEWED = {"python": "3.14", "platform": "emscripten_5"}
PYODIDE = ROOT / "node_modules/pyodide"


def test_the_libraries_that_are_named_are_those_in_pyodide():
    files = ("pyodide.asm.wasm", "pyodide.asm.mjs", "pyodide.mjs")
    shipped = b"".join((PYODIDE / name).read_bytes() for name in files)
    named = {*PUBLIC_DOMAIN}.union(*PARTS.values())
    linked = {name for name, trace in TRACES.items() if trace.encode() in shipped}
    assert linked == named & TRACES.keys()
    built = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    assert all(built[key].startswith(start) for key, start in REVIEWED.items()), built


def test_each_notice_comes_with_its_terms_and_no_blank_is_left():
    text = licences()
    assert re.findall(r"(?i)<(?:year|owner|copyright|related).*?>|Consortium", text) == []
    assert re.search(r"(?s)under BSD-2-Clause\n[^=]*=+[^=]*Stefan Krah[^=]*in binary form", text)
    for name in BUNDLED:
        own = (ROOT / "node_modules" / name / "LICENSE").read_text(encoding="utf-8")
        assert own.strip() in text
