"""Gathers every text that the page can show into `pyramid.pot`: `python -m tools.write_catalogue`.

Each translation is then given the same messages. Babel holds and writes the catalogue. Its
extractors drop a call that is inside another, so the calls are found here: by `ast` in Python,
and by a pattern in JavaScript.
"""

import ast
import io
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_javascript
from babel.messages.pofile import write_po

from pyramid_solitaire._engine.messages import split_context
from pyramid_solitaire._languages import LOCALE, languages
from pyramid_solitaire._page import markup_texts
from tools import translations

ROOT = Path(__file__).parent.parent
_PACKAGE = "src/pyramid_solitaire"
CATALOGUE_FILE = LOCALE / "pyramid.pot"

_SOURCES = ("src/**/*.py", "site/python/*.py", f"{_PACKAGE}/page/**/*.js", "site/**/*.js")
# Babel's own header has dates in it, and places for people's names.
_HEADER = """\
# Written by tools/write_catalogue.py from the sources, which are the place to change it.
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

"""

# How many templates each function takes.
_PYTHON_FUNCTIONS = {"message": 1, "plural": 2}
_SCRIPT_FUNCTIONS = {"t": 1, "tn": 2}

_SCRIPT_CALL = re.compile(r"(?<!function )(?:(?<![\w$.#])|(?<=\.\.\.))(tn?)\(")
_SCRIPT_COMMENT = re.compile(r"^[ \t]*(?://.*|/\*(?s:.*?)\*/)", re.MULTILINE)
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\$]|\\.)*`)"""
_SCRIPT_LITERAL = re.compile(rf"\s*({_STRING}(?:\s*\+\s*{_STRING})*)\s*[,)]")
_NOTE = re.compile(r"(#|//) (Translators:.*(?:\n[ \t]*\1 (?!Translators:).*)*)")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class CatalogueError(Exception):
    """A source has a text that could not be translated as it is written."""


@dataclass(frozen=True)
class Use:
    """One place where a text is used."""

    path: str
    line: int
    # The template, and then its plural if it has one.
    templates: tuple[str, ...]
    # The comment for translators that stands before it.
    note: str = ""


def placeholders(template: str) -> set[str]:
    return set(_PLACEHOLDER.findall(template))


def uses_in(path: str, source: str) -> list[Use]:
    """Find the calls in a Python or JavaScript file. A note belongs to the next call after it."""
    find = _python_uses if path.endswith(".py") else _script_uses
    uses = sorted(find(path, source), key=lambda use: use.line)
    for note in _NOTE.finditer(source):
        line = _line_at(source, note.start())
        index = next((index for index, use in enumerate(uses) if use.line > line), None)
        if index is None:
            raise CatalogueError(f"{path}:{line}: No text follows this note for translators.")
        uses[index] = replace(uses[index], note=re.sub(rf"\n\s*{note[1]}", "", note[2]))
    return uses


def _python_uses(path: str, source: str) -> Iterator[Use]:
    calls = (node for node in ast.walk(ast.parse(source, path)) if isinstance(node, ast.Call))
    for call in calls:
        if not isinstance(call.func, ast.Name) or call.func.id not in _PYTHON_FUNCTIONS:
            continue
        wanted = _PYTHON_FUNCTIONS[call.func.id]
        constants = (each.value for each in call.args[:wanted] if isinstance(each, ast.Constant))
        templates = tuple(each for each in constants if isinstance(each, str))
        if len(templates) < wanted:
            raise _not_literal(path, call.lineno)
        # Left to itself, a missing parameter would show only when a player met that message.
        given = {keyword.arg for keyword in call.keywords} | ({"count"} if wanted > 1 else set())
        if None not in given and (missing := placeholders(" ".join(templates)) - given):
            raise CatalogueError(f"{path}:{call.lineno}: Nothing is given for {{{min(missing)}}}.")
        yield Use(path, call.lineno, templates)


def _script_uses(path: str, source: str) -> Iterator[Use]:
    code = _SCRIPT_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)
    for call in _SCRIPT_CALL.finditer(code):
        line, start, templates = _line_at(code, call.start()), call.end(), []
        for _ in range(_SCRIPT_FUNCTIONS[call[1]]):
            if not (literal := _SCRIPT_LITERAL.match(code, start)):
                raise _not_literal(path, line)
            templates.append(_value_of(literal[1]))
            start = literal.end()
        yield Use(path, line, tuple(templates))


def _value_of(literal: str) -> str:
    """Have Babel read the quotes and escapes of JavaScript strings that are joined by +."""
    call = io.BytesIO(f"t({literal})".encode())
    ((_, _, value, _),) = extract_javascript(call, {"t": None}, (), {})
    return str(value)


def _line_at(source: str, offset: int) -> int:
    return source.count("\n", 0, offset) + 1


def _not_literal(path: str, line: int) -> CatalogueError:
    return CatalogueError(f"{path}:{line}: The template is not a literal.")


def _all_uses() -> Iterator[Use]:
    for file in sorted(file for pattern in _SOURCES for file in ROOT.glob(pattern)):
        is_ours = "node_modules" not in file.parts
        if is_ours and file.name != "protocol.js" and not file.name.endswith(".test.js"):
            yield from uses_in(file.relative_to(ROOT).as_posix(), file.read_text(encoding="utf-8"))
    for path, text in markup_texts():
        yield Use(f"{_PACKAGE}/{path}", 0, (text,))


def catalogue_of(uses: Iterable[Use]) -> Catalog:
    """Gather the uses of each template. Raises CatalogueError if they disagree on its plural."""
    gathered = Catalog()
    first_uses: dict[str, Use] = {}
    for use in sorted(uses, key=lambda use: (use.templates, use.path)):
        first = first_uses.setdefault(use.templates[0], use)
        if first.templates != use.templates:
            raise CatalogueError(
                f"{use.path}:{use.line}: {use.templates[0]!r} has another plural, or none, at"
                f" {first.path}:{first.line}."
            )
        context, english = split_context(use.templates[0])
        gathered.add(
            (english, use.templates[1]) if len(use.templates) > 1 else english,
            context=context,
            locations=[(use.path.removeprefix(f"{_PACKAGE}/"), 0)],
            auto_comments=[use.note] if use.note else [],
        )
    # Babel takes "50% of" for a format, and translators' tools would then insist on it.
    for each in gathered:
        each.flags.discard("python-format")
    return gathered


def catalogue() -> Catalog:
    return catalogue_of(_all_uses())


def as_text(gathered: Catalog) -> str:
    written = io.BytesIO()
    write_po(written, gathered, width=100, omit_header=True, include_lineno=False)
    return _HEADER + written.getvalue().decode().rstrip() + "\n"


if __name__ == "__main__":
    try:
        text = as_text(catalogue())
    except CatalogueError as error:
        sys.exit(str(error))
    CATALOGUE_FILE.write_text(text, encoding="utf-8", newline="\n")
    for path in languages().values():
        translations.update(path, CATALOGUE_FILE)
