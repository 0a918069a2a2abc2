"""Puts the page's HTML together from its features' markup, for both hosts."""

import html
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path

from ._engine.messages import split_context

PAGE = Path(__file__).parent / "page"
# It stands for all the style sheets, and lies as deep as each, so that their `url()`s hold.
ALL_STYLES = "static/ui/all.css"

_STYLE_SHEET = re.compile(r'<link rel="stylesheet" href="static/(.+?)">\s*')
_STYLES_LINK = f'<link rel="stylesheet" href="{ALL_STYLES}">'
_INCLUDE = re.compile("<!--include (.+?)-->")
_TEXT = re.compile(r"(?<=>)(?:[^<>]|</?(?:b|kbd)>)+(?=<)")
_LABEL = re.compile(r'(?:(?<= aria-label=")|(?<= title=")|(?<= placeholder="))[^"]+')
# The only tags that a message may hold, so that a sentence with one in it stays whole.
_EMPHASIS = re.compile("(</?(?:b|kbd)>)")
_WRAPPED = re.compile(r"(\s*<(?:b|kbd)>)([^<]*)(</(?:b|kbd)>\s*)|(\s*)(.*?)(\s*)", re.DOTALL)
_WORD = re.compile("[A-Za-z]{2}")


@dataclass(frozen=True)
class Catalogue:
    """A language's messages, by their English templates. One that it lacks is shown in English."""

    # For `Intl`, which writes dates, numbers and lists.
    locale: str = "en-GB"
    # A message with plural forms has one for each of the locale's categories, such as "few".
    messages: dict[str, str | dict[str, str]] = field(default_factory=dict)


ENGLISH = Catalogue()


def page_html(catalogue: Catalogue = ENGLISH) -> str:
    """Return the whole page. Its files are named as lying under `static/`."""
    page = _INCLUDE.sub(lambda found: _read(found[1]), _read("index.html"))
    page = _STYLE_SHEET.sub("", page).replace("</title>", f"</title>{_STYLES_LINK}", 1)
    page = _rewritten(page, lambda text: str(catalogue.messages.get(text, split_context(text)[1])))
    data = json.dumps(asdict(catalogue)).replace("<", "\\u003c")
    script = f'<script type="application/json" id="catalogue">{data}</script>'
    # From a file of its own, browsers would fetch the art again for each card turned up.
    page = page.replace("<!--card art-->", _read("art/cards.svg"))
    return page.replace("<!--catalogue-->", script)


def style_sheets() -> list[Path]:
    """Return the style sheets that `index.html` lists, for a host to join into `ALL_STYLES`."""
    return [PAGE / name for name in _STYLE_SHEET.findall(_read("index.html"))]


def markup_texts() -> Iterator[tuple[str, str]]:
    """Yield each text in the markup that a player sees or hears, after the name of its file."""
    for path in sorted(PAGE.rglob("*.html")):
        markup = path.read_text(encoding="utf-8")
        for found in (*_TEXT.finditer(markup), *_LABEL.finditer(markup)):
            if text := _split(found[0])[1]:
                yield path.relative_to(PAGE.parent).as_posix(), text


def _read(name: str) -> str:
    return (PAGE / name).read_text(encoding="utf-8")


def _rewritten(markup: str, translate: Callable[[str], str]) -> str:
    def rewrite(found: re.Match[str]) -> str:
        before, text, after = _split(found[0])
        parts = _EMPHASIS.split(translate(text) if text else "")
        parts[::2] = map(html.escape, parts[::2])
        return before + "".join(parts) + after

    return _LABEL.sub(rewrite, _TEXT.sub(rewrite, markup))


def _split(run: str) -> tuple[str, str, str]:
    """Return the message in a run of text, between the spaces or the tags that surround it."""
    found = _WRAPPED.fullmatch(run)
    assert found, "The second form fits any text."
    before, text, after = (part for part in found.groups() if part is not None)
    has_words = _WORD.search(_EMPHASIS.sub("", text))
    return (before, html.unescape(text), after) if has_words else (run, "", "")
