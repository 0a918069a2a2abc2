"""Puts the page's HTML together from its features' markup, for both hosts."""

import html
import re
from collections.abc import Iterator
from pathlib import Path

from ._languages import languages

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
_WRAPPED = re.compile("<(?:b|kbd)>([^<]*)</(?:b|kbd)>")
_CONTEXT = re.compile(r"(?<=>)[a-z]+\|")
_LABELS_CONTEXT = re.compile(r'( aria-label=")([a-z]+\|)')
_WORD = re.compile("[A-Za-z]{2}")


def page_html() -> str:
    """Return the whole page, in English. Its files are named as lying under `static/`."""
    page = _INCLUDE.sub(lambda found: _read(found[1]), _read("index.html"))
    page = _STYLE_SHEET.sub("", page).replace("</title>", f"</title>{_STYLES_LINK}", 1)
    page = page.replace('data-languages=""', f'data-languages="{" ".join(languages())}"')
    # A text's context goes where it is not shown, and `language.js` can still find it.
    page = _CONTEXT.sub(r"<!--\g<0>-->", page)
    page = _LABELS_CONTEXT.sub(r' data-context="\2"\1', page)
    # From a file of its own, browsers would fetch the art again for each card turned up.
    return page.replace("<!--card art-->", _read("art/cards.svg"))


def style_sheets() -> list[Path]:
    """Return the style sheets that `index.html` lists, for a host to join into `ALL_STYLES`."""
    return [PAGE / name for name in _STYLE_SHEET.findall(_read("index.html"))]


def markup_texts() -> Iterator[tuple[str, str]]:
    """Yield each text in the markup that a player sees or hears, after the name of its file."""
    for path in sorted(PAGE.rglob("*.html")):
        markup = path.read_text(encoding="utf-8")
        for found in (*_TEXT.finditer(markup), *_LABEL.finditer(markup)):
            if text := _message_in(found[0]):
                yield path.relative_to(PAGE.parent).as_posix(), text


def _read(name: str) -> str:
    return (PAGE / name).read_text(encoding="utf-8")


def _message_in(run: str) -> str:
    """Return the message in a run of text, without the spaces or the tags that surround it."""
    text = wrapped[1] if (wrapped := _WRAPPED.fullmatch(run.strip())) else run.strip()
    return html.unescape(text) if _WORD.search(_EMPHASIS.sub("", text)) else ""
