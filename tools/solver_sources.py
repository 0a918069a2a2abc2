"""What `solver.wasm` is built from. The file carries this fingerprint, and a test compares them."""

import hashlib
from pathlib import Path

ROOT = Path(__file__).parent.parent
_PACKAGE = "src/pyramid_solitaire"
_SOURCES = (
    f"{_PACKAGE}/_solver/kernels/*.py",
    f"{_PACKAGE}/_engine/layout.py",
    "tools/build_solver.py",
    "scripts/build-solver",
)


def fingerprint(root: Path = ROOT) -> bytes:
    digest = hashlib.sha256()
    for source in (path for pattern in _SOURCES for path in sorted(root.glob(pattern))):
        digest.update(source.read_text(encoding="utf-8").encode())
    return digest.hexdigest().encode()
