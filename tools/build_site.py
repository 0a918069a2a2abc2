"""Writes the whole game as static files. Run it through `scripts/site`.

Everything but the page's address and the service worker lies in a folder named after its content,
so that no cache can mix two versions.
"""

import argparse
import base64
import hashlib
import json
import lzma
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from pyramid_solitaire._languages import catalogue_script, languages, messages_in
from pyramid_solitaire._page import ALL_STYLES, PAGE, page_html, style_sheets
from pyramid_solitaire._solver.runtime import WASM_FILE
from tools.site_licences import licences
from tools.site_openings import openings

ROOT = Path(__file__).parent.parent
_SITE = ROOT / "site"
_PYODIDE = ROOT / "node_modules/pyodide"

_VERSION_FOLDER = re.compile("v-[0-9a-f]{12}")
# Code has no alignment for the coder to make use of.
_XZ = [{"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0}]
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {inline};"
    " style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'self'; object-src 'none'"
)
_HEAD = f"""<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
  <link rel="manifest" href="manifest.webmanifest">
  <link rel="apple-touch-icon" href="icon-192.png">"""


def build(target: Path, *, mark: str = "", like: Path | None = None) -> None:
    """Write the site into `target`, in place of any other version.

    `mark` makes another version out of the same sources. `like` is a site that has been built
    from them already: taking its large files saves most of the time.
    """
    version = _version(mark)
    with tempfile.TemporaryDirectory() as scratch:
        site, assets = Path(scratch), Path(scratch, version)
        assets.mkdir()
        _gather(site, assets)
        for packed in like.glob("v-*/*.xz") if like else ():
            shutil.copyfile(packed, assets / packed.name)
        if not like:
            _pack_large_files(assets)
        _bundle(assets, version)
        page = _page(assets)
        _write_service_worker(site, version)
        (site / "index.html").write_text(page, encoding="utf-8")
        (site / "licences.txt").write_text(licences(), encoding="utf-8")
        shutil.copytree(site, target, dirs_exist_ok=True)
        target.chmod(0o755)
    for folder in target.iterdir():
        if _VERSION_FOLDER.fullmatch(folder.name) and folder.name != version:
            shutil.rmtree(folder)


def _version(mark: str) -> str:
    digest = hashlib.sha256(mark.encode())
    tools = Path(__file__).parent.glob("*site*.py")
    for path in sorted(
        [*(ROOT / "src").rglob("*"), *_SITE.rglob("*"), ROOT / "package.json", *tools]
    ):
        if path.is_file() and path.suffix != ".pyc":
            digest.update(path.read_bytes())
    return f"v-{digest.hexdigest()[:12]}"


def _gather(site: Path, assets: Path) -> None:
    # Not every file server calls .mjs a script.
    for name in ("pyodide", "pyodide.asm"):
        shutil.copyfile(_PYODIDE / f"{name}.mjs", assets / f"{name}.js")
    shutil.copytree(PAGE / "art", assets / "art", ignore=shutil.ignore_patterns("cards.*", "hor*"))
    (assets / "locale").mkdir()
    for language in languages():
        script = catalogue_script(language)
        (assets / f"locale/{language}.js").write_text(script, encoding="utf-8")
    (site / "manifest.webmanifest").write_text(_manifest(), encoding="utf-8")
    _in_node("icons", folder=str(site), sizes=[192, 512])


def _manifest() -> str:
    manifest = json.loads((_SITE / "manifest.webmanifest").read_bytes())
    for key in ("name", "short_name"):
        names = {tag: messages_in(tag).get(manifest[key], manifest[key]) for tag in languages()}
        manifest[f"{key}_localized"] = names
    return json.dumps(manifest)


def _pack_large_files(assets: Path) -> None:
    """xz makes them over a quarter smaller than a host's gzip would."""

    def pack(source: Path, name: str) -> None:
        packed = lzma.compress(source.read_bytes(), check=lzma.CHECK_CRC32, filters=_XZ)
        (assets / f"{name}.xz").write_bytes(packed)

    with ThreadPoolExecutor() as aside, tempfile.TemporaryDirectory() as scratch:
        largest = aside.submit(pack, _PYODIDE / "pyodide.asm.wasm", "pyodide.wasm")
        library = Path(scratch, "python.zip")
        _in_node("library", target=str(library))
        for source in (library, WASM_FILE):
            pack(source, source.name)
        largest.result()


def _bundle(assets: Path, version: str) -> None:
    lock = json.loads((_PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    constants = {
        "version": version,
        "protocol": _integrity(PAGE / "host/protocol.js", _SITE / "python/sketch.py"),
        "sizes": {path.stem: path.stat().st_size for path in sorted(assets.glob("*.xz"))},
        "lockFile": json.dumps(lock),
    }
    workers = {path.stem: str(path) for path in _SITE.glob("workers/*-worker.js")}
    _in_node("bundle", entries=workers, folder=str(assets), build=constants)
    constants["scripts"] = {path.name: _integrity(path) for path in sorted(assets.glob("*.js"))}
    _in_node("bundle", entries={"page": str(PAGE / "main.js")}, folder=str(assets), build=constants)


def _write_service_worker(site: Path, version: str) -> None:
    # What lies outside the version's folder has no hash, since a host may edit or shrink it.
    files = {
        name: _integrity(site / name) if name.startswith(version) else "" for name in _names(site)
    }
    entries = {"service-worker": str(_SITE / "service-worker.js")}
    _in_node(
        "bundle", entries=entries, folder=str(site), build={"version": version, "files": files}
    )


def _page(assets: Path) -> str:
    """It holds all that it can of the first screen, which comes while its script is asked for."""
    sheets = [str(sheet) for sheet in (*style_sheets(), _SITE / "page/site.css")]
    styles = _in_node("styles", sheets=sheets, folder=str(assets))
    guard = _in_node("inline", source=str(_SITE / "page/head-start.js"))
    language = _in_node("inline", source=str(PAGE / "language.js"))
    hashes = " ".join(f"'{_hash(script.encode())}'" for script in (language, guard))
    data = json.dumps(openings(), separators=(",", ":")).replace("<", "\\u003c")
    changes = {
        f'<link rel="stylesheet" href="{ALL_STYLES}">': "",
        "static/main.js": "static/page.js",
        '<script src="static/guard.js">': f"<script>{guard}",
        '<script src="static/language.js">': f"<script>{language}",
        '"static/': f'"{assets.name}/',
        "<title>": f"{_HEAD.format(inline=hashes)}\n  <title>",
        "</head>": f"<style>{styles}</style></head>",
        "</body>": f'<script type="application/json" id="openings">{data}</script>'
        f'<template id="end-of-{assets.name}"></template></body>',
    }
    page = page_html()
    for old, new in changes.items():
        assert old in page, old
        page = page.replace(old, new)
    return page


def _names(folder: Path) -> list[str]:
    return sorted(
        path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()
    )


def _integrity(*paths: Path) -> str:
    return _hash(b"".join(path.read_bytes() for path in paths))


def _hash(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _in_node(step: str, **job: object) -> str:
    command = [str(ROOT / "scripts/node"), "node", str(_SITE / "build/build.mjs"), step]
    return subprocess.check_output(command, input=json.dumps(job), encoding="utf-8").strip()


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="scripts/site", description="Write the game as a web site."
    )
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--serve", action="store_true", help="then serve it to this computer")
    parser.add_argument("--port", type=int, default=8714, help="for --serve; 0 takes any free one")
    options = parser.parse_args()
    try:
        build(options.folder)
        print(f"The site is in {options.folder}.", file=sys.stderr)
        if options.serve:
            handler = partial(SimpleHTTPRequestHandler, directory=options.folder)
            with (
                ThreadingHTTPServer(("127.0.0.1", options.port), handler) as server,
                suppress(KeyboardInterrupt),
            ):
                print(f"Pyramid is at http://127.0.0.1:{server.server_port}/", flush=True)
                server.serve_forever()
    except OSError as error:
        sys.exit(f"scripts/site: {error}")


if __name__ == "__main__":
    main()
